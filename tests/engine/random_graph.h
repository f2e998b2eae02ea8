#pragma once

#include "core-gc/machine/experiment.h"

#include <atomic>

namespace gclab::test {

struct GraphRecipe {
    uint64_t seed = 1;
    uint32_t operations = 2000; ///< for each thread
    uint32_t threads = 1;
    uint32_t roots = 12;
    uint32_t longestArray = 12;
    uint32_t collectEvery = 400; ///< System.gc() about once in this many operations; 0 for never
};

struct GraphReport {
    std::atomic<uint32_t> comparisons = 0;
    std::atomic<uint32_t> mismatches = 0;
    std::atomic<uint32_t> outOfMemory = 0;
};

/// Threads that allocate and rewire random object graphs with no interpreter, keep a model of each graph outside the
/// heap, and compare the two: shape, sharing, contents and hashes.
std::unique_ptr<Workload> randomGraph(const GraphRecipe& recipe, GraphReport& report);

} // namespace gclab::test
