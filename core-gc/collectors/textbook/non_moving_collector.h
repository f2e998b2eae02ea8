#pragma once

#include "core-gc/collect/compacting/live_map.h"
#include "core-gc/collect/sweeping/free_lists.h"
#include "core-gc/collectors/textbook/plain_collector.h"

#include <mutex>

namespace gclab {

/// One space in which nothing moves, so that its free memory lies in holes between the objects.
class NonMovingCollector : public PlainCollector {
public:
    Allocation allocate(Bytes size) override;
    std::vector<SpaceState> spaces() const override;
    Bytes capacity() const override { return space_.capacity(); }
    Bytes largestHole() const override { return holes_.largest(); }
    void forEachObject(FunctionRef<void(Ref, Bytes)> visit) const override;

protected:
    explicit NonMovingCollector(Machine& machine);

    Range whole() const { return space_.committed(); }
    Bytes used() const { return used_.load(std::memory_order_relaxed); }
    Bytes blockSizeOf(Ref block) const;

    // With the world stopped:

    /// Makes a hole of the blocks, and merges it with the holes on either side.
    event::RunSwept release(Range blocks);
    /// Looks at every block that starts in `part`, and frees the unmarked objects. Returns where to go on.
    Address sweep(Collection& collection, const LiveMap& live, Range part);

private:
    void addHole(Range hole);
    void removeHole(Range hole);
    Ref& holeEndingAt(Address end) const { return holeStarts_.data<Ref>()[(end - heapStart) / minObjectSize]; }

    Space space_;
    std::mutex mutex_; // for threads that allocate at the same time
    FreeLists holes_;
    ReservedMemory holeStarts_; // boundary tags: they let a freed block find the hole below it
    std::atomic<Bytes> used_{};
};

} // namespace gclab
