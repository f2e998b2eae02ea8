#include "core-gc/statistics/comparison.h"

#include "core-gc/collectors/registry.h"

#include <gtest/gtest.h>

namespace gclab {
namespace {

Comparison::Row rowOfRuns(std::initializer_list<int> milliseconds, Trial::End end = Trial::End::Finished) {
    Comparison::Row row{&collectors().front()};
    for (const int each : milliseconds) {
        row.trials.push_back({end});
        row.trials.back().statistics.elapsed = std::chrono::milliseconds(each);
    }
    return row;
}

TEST(Comparison, CollectorsWhoseRunsOverlapAreNotRanked) {
    const Comparison comparison{
        {rowOfRuns({150, 160, 170}), rowOfRuns({100, 105, 130}), rowOfRuns({120, 125, 140})}, {}, 3};
    EXPECT_EQ(comparison.bestFor(Goal::Throughput), (std::vector{&comparison.rows[1], &comparison.rows[2]}));
}

TEST(Comparison, OneRealRunNeedsAWideLeadAndAModelledOneDoesNot) {
    Comparison comparison{{rowOfRuns({100}), rowOfRuns({120})}, {}, 1};
    EXPECT_EQ(comparison.bestFor(Goal::Throughput).size(), 2U);
    comparison.rules.modelled = true;
    EXPECT_EQ(comparison.bestFor(Goal::Throughput).size(), 1U);
}

TEST(Comparison, ARunThatWasCutShortNeverWins) {
    const Comparison comparison{{rowOfRuns({1}, Trial::End::OutOfMemory), rowOfRuns({100})}, {}, 1};
    EXPECT_EQ(comparison.bestFor(Goal::Throughput), std::vector{&comparison.rows[1]});
}

} // namespace
} // namespace gclab
