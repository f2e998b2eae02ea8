#pragma once

#include "core-gc/collect/compacting/live_map.h"
#include "core-gc/collect/sweeping/free_lists.h"
#include "core-gc/collectors/cms/batch_sizes.h"
#include "core-gc/collectors/generational/old_generation.h"
#include "core-gc/journal/events/cycle_events.h"

#include <memory>

namespace gclab {

/// CMS's Old. Nothing in it moves, short of a full collection, so its free memory lies in holes between the objects.
class FreeListOld final : public OldGeneration {
public:
    FreeListOld(Machine& machine, Address bottom);
    ~FreeListOld() override;

    Bytes used() const override { return used_.load(std::memory_order_relaxed); }
    Address allocate(Bytes size, Growth growth) override;
    void setCapacity(Bytes capacity) override;
    void takeDirtyCards(EvacuationPlan& plan) override;
    Destination& forWorker(WorkerId worker) override;
    void afterEvacuation() override;
    void afterCompaction() override;

    /// Held while blocks are split, merged or formatted, so whoever holds it can walk from block to block.
    std::mutex& mutex() { return mutex_; }

    /// What a cycle needs of new objects: from its initial mark until its sweep ends they are marked at once, and until
    /// the sweep begins, cards that a young collection cleans are saved in the mod-union table.
    enum class Watch : uint8_t { None, Marking, Sweeping };
    void setWatch(Watch watch);
    LiveMap& live() { return live_; }
    CardTable& modUnion() { return modUnion_; }

    /// Frees the next run of unmarked blocks from `from` on, and merges it with the holes in it. Empty at the end.
    event::RunSwept sweepNextRun(Address from);

    /// At a safepoint.
    Bytes largestHole() const { return holes_.largest(); }
    bool takeGrewForAllocation() { return grewForAllocation_.exchange(false); }

private:
    class WorkerLists;

    // With the mutex held:
    enum class Reserve : uint8_t { Untouched, LastResort };
    Range take(Bytes size, Growth growth, Reserve reserve);
    Range findHole(Bytes size, Reserve reserve) const;
    Range split(Range hole, Bytes size);
    void setReserveAside();
    void resize(Bytes capacity);
    void makeHole(Range hole);
    void updateUsed() { used_.store(capacity() - holes_.total(), std::memory_order_relaxed); }
    void markIfWatched(Range block);

    void addRunsBetweenHoles(EvacuationPlan& plan, const DirtyRun& run) const;
    void showModUnion();

    std::mutex mutex_;
    FreeLists holes_;
    std::atomic<Bytes> used_{}; // never shows a hole that is off the lists only to be split or merged
    Range lastHole_;            // the one that reaches the end, if any
    LiveMap live_;
    CardTable modUnion_;
    Watch watch_ = Watch::None;
    std::atomic<bool> grewForAllocation_ = false;
    std::atomic<bool> refusesPromotions_ = false; // until the young collection ends
    BatchSizes batchSizes_;
    std::vector<std::unique_ptr<WorkerLists>> workers_;
};

} // namespace gclab
