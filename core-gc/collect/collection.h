#pragma once

#include "core-gc/collect/root_slots.h"
#include "core-gc/heap/usage.h"
#include "core-gc/journal/events/event.h"
#include "core-gc/log/gc_log.h"
#include "core-gc/statistics/work_counts.h"

namespace gclab {

class Mutator;
class Recorder;
class RootGroup;
struct Scene;

/// One collection, which is one entry of the log. It stops the world, and keeps the books: counters, log and history.
class Collection {
public:
    Collection(Machine& machine, CollectionKind kind, Cause cause);

    Machine& machine() const { return machine_; }
    Recorder* recorder() const { return recorder_; }
    Cause cause() const { return cause_; }
    CollectionKind kind() const { return kind_; }
    bool clearsSoftReferences() const { return clearsSoftReferences_; }

    /// The span lasts until the next call that follows addRoot().
    std::span<const RootSlot> roots(RootStrength strength) { return roots_.strong(strength); }
    std::span<const RootSlot> weakRoots(RootStrength strength) const { return roots_.weak(strength); }
    /// A slot that has been added at the end of a group during this collection.
    void addRoot(RootGroup& group, Ref& slot);

    Duration elapsed() const;

    /// Makes a step of a decision, if the run is recorded.
    void note(const event::Headline& headline) const;
    void beginPhase(Phase phase, size_t count = 0, size_t total = 0) const;
    /// From here on it is a collection of the whole heap.
    void collectWholeHeap(const event::FullCollectionChosen& why);
    /// Reports that a space's capacity has been changed, unless it has not.
    void noteResized(SpaceId space, event::ResizeReason reason, Bytes before, Bytes after, double measured,
                     double goal) const;

    /// What the log will say. The heap's use before, and its capacity and use after, are filled in by measureHeap().
    PauseEntry& entry() { return entry_; }
    /// HotSpot logs the capacity from before the generations are resized, so call this first.
    void measureHeap();
    void addPromoted(Bytes bytes) { promoted_ += bytes; }
    /// What one worker has evacuated.
    struct Copies {
        Bytes all;
        Bytes promotedEarly; ///< because the to-space was full, or at an age under 2
        Bytes promotedAged;
    };
    void addCopies(const Copies& copies) const;

    void end();

private:
    void stopTheWorld();

    Machine& machine_;
    Recorder* recorder_;
    CollectionKind kind_;
    Cause cause_;
    Duration start_;
    ProcessorTime processorAtStart_;
    HeapUsage usageBefore_;
    WorkCounts workBefore_;
    Bytes promoted_;
    bool clearsSoftReferences_ = false;
    RootSlots roots_;
    PauseEntry entry_;
};

} // namespace gclab
