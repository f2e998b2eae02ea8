#pragma once

#include "core-gc/collect/collector.h"
#include "core-gc/collect/concurrent/concurrent_marking.h"
#include "core-gc/collectors/g1/remembered_sets.h"

#include <deque>

namespace gclab {

/// G1's two write barriers, and the queues behind them.
///
/// Before a store, while marking runs: save the value that is about to be overwritten (SATB, "snapshot at the
/// beginning"), so that all that was reachable when marking began gets marked.
///
/// After a store from an old region to another region: dirty the card and queue it. A refinement thread, or the next
/// pause, turns queued cards into entries of remembered sets.
class Barriers {
public:
    Barriers(Machine& machine, Regions& regions, RememberedSets& remembered, ConcurrentMarking& marking);

    void startRefinementThread();

    BarrierReport store(Strand& thread, Address slot, Ref value);
    event::MarkingEffect save(Strand& thread, Ref overwritten);
    void takeBuffersOf(Strand& thread);

    /// For the marker: a full SATB buffer, or nothing.
    std::vector<Ref> takeSavedValues();

    // With the world stopped:
    void setSaving(bool saving) { saving_ = saving; }
    /// Returns how many cards are queued, now that the threads have handed theirs over.
    size_t gatherCards();
    void refineAll();
    /// Returns how many values are saved.
    size_t gatherSavedValues();
    /// For a full collection.
    void discardAll();
    void describe(Scene& scene) const;

private:
    void handOver(std::vector<Ref>& values);
    void handOver(std::vector<Address>& cards);
    bool refineNext(WorkerId worker);

    Machine& machine_;
    Regions& regions_;
    RememberedSets& remembered_;
    ConcurrentMarking& marking_;
    ObjectMemory memory_;
    CardTable& cards_;
    BarrierOff off_;
    bool saving_ = false;
    Mutator* refiner_ = nullptr;

    std::mutex mutex_;
    std::vector<std::vector<Ref>> savedValues_;
    std::deque<Address> queuedCards_;
};

} // namespace gclab
