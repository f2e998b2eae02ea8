#pragma once

#include "core-gc/collectors/g1/regions.h"
#include "core-gc/machine/machine.h"

namespace gclab {

struct Scene;

/// For each region, the cards of other old regions that may point into it: who points in, not where it points. That is
/// what lets G1 evacuate any region without scanning the rest of the heap. Young regions are always evacuated, so
/// references from them are not kept.
///
/// A set has one small bitmap for each region that points in, made on first use.
class RememberedSets {
public:
    RememberedSets(Machine& machine, Regions& regions);
    ~RememberedSets();

    /// For a slot in an old region. False if the reference stays within that region, and so needs no entry.
    /// `shared` says that another thread may be adding slots of the same region.
    bool remember(Address slot, Ref target, bool shared) {
        if (((slot.offset() ^ Address(target).offset()) >> regions_.shift()) == 0 || target < heapStart.ref())
            return false;
        const size_t card = (slot.offset() >> cardShift_) & (cardsPerRegion_ - 1);
        uint64_t* bits = __atomic_load_n(&table(regions_.indexOf(target), regions_.indexOf(slot)), __ATOMIC_ACQUIRE);
        if (bits && !shared && !isRecorded())
            bits[card / 64] |= uint64_t(1) << card % 64; // quicker than asking, since the answer is hard to guess
        else if (bits == nullptr || (__atomic_load_n(bits + card / 64, __ATOMIC_RELAXED) >> card % 64 & 1) == 0)
            add(slot, target, card);
        return true;
    }
    /// For every slot of the object, whose regions no other thread is working on.
    void rememberAllOf(Ref object);
    /// For every object of every old region. The world is stopped.
    void rebuild();

    // With the world stopped:
    void forEachCard(const Region& region, FunctionRef<void(Address card)> visit) const;
    size_t cardCount(const Region& region) const;
    bool contains(const Region& region, Address slot) const;
    /// For a region that is about to be freed: its own set, and its cards in the sets of others.
    void forget(const Region& region);
    void describe(Scene& scene) const;

private:
    uint64_t*& table(size_t target, size_t source) const {
        return tables_.data<uint64_t*>()[source * regions_.size() + target]; // a scan stays within one source
    }
    size_t wordsPerTable() const { return (cardsPerRegion_ + 63) / 64; }
    bool isRecorded() const { return machine_.recorder() != nullptr; }
    void add(Address slot, Ref target, size_t card);
    void drop(size_t target, size_t source);

    Machine& machine_;
    Regions& regions_;
    unsigned cardShift_;
    size_t cardsPerRegion_;
    ReservedMemory tables_;
    std::vector<std::atomic<bool>> hasTables_; // by target
};

} // namespace gclab
