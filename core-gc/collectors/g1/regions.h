#pragma once

#include "core-gc/collect/card_scan.h"
#include "core-gc/collect/compacting/live_map.h"
#include "core-gc/heap/heap.h"
#include "core-gc/heap/space.h"
#include "core-gc/journal/events/vocabulary.h"

#include <memory>

namespace gclab {

class Machine;

struct Region : Space {
    Region(SpaceId id, Address bottom, Bytes size)
        : Space(bottom, 0_B, size), id(id), tams(bottom), markedTop(bottom) {}

    SpaceKind kind() const { return kind_.load(std::memory_order_relaxed); }
    void setKind(SpaceKind kind) { kind_.store(kind, std::memory_order_relaxed); }
    bool isYoung() const { return kind() <= SpaceKind::Survivor; }
    bool isOld() const { return gclab::isOld(kind()); }
    bool isFree() const { return kind() == SpaceKind::Free && capacity() != 0_B; }

    /// As far as the last marking knows.
    Bytes live() const { return markedLive + (top() - markedTop); }

    const SpaceId id;
    Address tams;      ///< the top at the start of the marking under way
    Address markedTop; ///< the same for the last finished marking: an unmarked object below it is dead
    Bytes markedLive;
    bool counted = false; ///< a cleanup has seen it
    bool inCollectionSet = false;

private:
    std::atomic<SpaceKind> kind_ = SpaceKind::Free;
};

/// G1's heap: regions of one size, each of which is Eden, survivor, old, part of a humongous object, or free.
class Regions {
public:
    explicit Regions(Machine& machine);

    Bytes regionSize() const { return size_; }
    unsigned shift() const { return shift_; }
    size_t size() const { return all_.size(); }
    size_t indexOf(Address address) const { return (address - heapStart).count() >> shift_; }
    Region& at(Address address) const { return *all_[indexOf(address)]; }
    Region& operator[](size_t index) const { return *all_[index]; }

    std::vector<Region*> where(FunctionRef<bool(const Region&)> wanted) const;
    uint32_t count(SpaceKind kind) const;
    uint32_t committed() const { return committed_; }
    Bytes capacity() const { return size_ * committed_; }
    bool isHumongous(Bytes size) const { return size > size_ / 2; }
    uint32_t regionsFor(Bytes size) const { return uint32_t(size.roundedUp(size_) / size_); }

    // Whoever calls these holds mutex(), or has stopped the world and works alone:
    std::mutex& mutex() { return mutex_; }
    /// Young regions come from the high end of the heap, old ones from the low end. Null if none is free.
    Region* take(SpaceKind kind, bool mayGrow);
    /// The lowest run of regions that holds the object, committed if need be. Address() if there is none.
    Address takeHumongous(Bytes size);
    void release(Region& region);
    /// Commits regions, or gives free ones back, as far as it can.
    void resize(uint32_t regions);

    /// Marking fills one bitmap while the other still tells which old objects are dead.
    LiveMap& nextMarks() { return marks_[1 - finished_]; }
    void finishMarks() { finished_ = 1 - finished_; }
    /// Such an object may point to regions that have been freed since.
    bool isKnownDead(Ref object) const { return object < at(object).markedTop && !marks_[finished_].isLive(object); }

    DirtyRun runOf(Range cards) const;

private:
    void commit(Region& region, bool committed);

    Heap& heap_;
    Bytes size_;
    unsigned shift_;
    std::vector<std::unique_ptr<Region>> all_;
    std::atomic<uint32_t> committed_ = 0;
    std::mutex mutex_;
    std::array<LiveMap, 2> marks_;
    size_t finished_ = 0;
};

} // namespace gclab
