#pragma once

#include "core-gc/collectors/cms/free_list_old.h"

namespace gclab {

/// One worker's blocks of the small sizes, taken from the lists a batch at a time so that it seldom needs the lock.
class FreeListOld::WorkerLists final : public Destination {
public:
    explicit WorkerLists(FreeListOld& old);

    Range claim(Bytes size, Bytes) override;
    void waste(Range block) override { old_.waste(block); }
    void giveBack(Range) override {}

    /// Makes holes of the blocks of that size that are left, and returns how many were used.
    size_t retire(size_t words);

private:
    /// A recorded run takes each block by itself, so that the holes that it shows are the ones that there are.
    bool batched() const;
    Range takeOne(Bytes size);
    bool refill(size_t words);

    FreeListOld& old_;
    bool isParNew_;
    std::array<std::vector<Ref>, FreeLists::smallSizes> blocks_;
    std::array<size_t, FreeLists::smallSizes> taken_{}; // in this collection
};

} // namespace gclab
