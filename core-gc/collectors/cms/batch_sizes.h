#pragma once

#include "core-gc/collect/averages.h"
#include "core-gc/collect/sweeping/free_lists.h"
#include "core-gc/options/options.h"

#include <vector>

namespace gclab {

/// How many blocks of a small size a young collection takes from CMS's free lists at a time. Those that it does not use
/// go back as small holes, so Old fragments even if it is never swept.
class BatchSizes {
public:
    /// Under CMS, OldPLABSize counts blocks.
    explicit BatchSizes(const Options& options)
        : adapts_(options.collector == CollectorId::Cms), first_(options.oldPlabSize.value_or(fewest)) {}

    /// Unlike HotSpot's, they grow within a collection that has `taken` thousands, which would mostly wait for the
    /// lock.
    size_t of(size_t words, size_t taken) const { return std::max(usual(words), std::min(taken / 256, most)); }

    /// ParNew aims at four batches for each worker and collection.
    void learn(size_t words, size_t usedByEachWorker) {
        averages_[words].sample(double(std::clamp(usedByEachWorker / 4, fewest, most)));
    }

private:
    static constexpr size_t fewest = 16, most = 1024;

    size_t usual(size_t words) const {
        if (adapts_) return averages_[words].count() == 0 ? first_ : size_t(averages_[words].value());
        size_t blocks = 4; // DefNew splits a hole in four, and again, starting from one that is not small
        while (blocks * words < FreeLists::smallSizes) blocks *= 4;
        return blocks;
    }

    bool adapts_;
    size_t first_;
    std::vector<WeightedAverage> averages_{FreeLists::smallSizes, WeightedAverage(50)};
};

} // namespace gclab
