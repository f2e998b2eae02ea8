#pragma once

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/recording/heap_walk.h"
#include "core-gc/journal/recording/scene_index.h"
#include "core-gc/journal/recording/store_trail.h"
#include "core-gc/journal/recording/work_model.h"
#include "core-gc/threads/mutator.h"

namespace gclab {

class Gate;
class Journal;
struct Strand;

/// Turns what the machine does, at addresses, into events about objects, and holds the run at the gate after each step.
/// ProgramTrace and WorkerTrace are its two faces. Only the thread whose turn it is may use it.
class Recorder {
public:
    Recorder(Machine& machine, Journal& journal, Gate& gate);

    Machine& machine() const { return machine_; }
    const Scene& scene() const { return scene_; }
    const WorkModel& workModel() const { return workModel_; }
    const StoreTrail& storeTrail() const { return storeTrail_; }

    void add(const event::Quiet& change);
    /// May wait for the user, and may throw RunEnded.
    void step(Actor actor, const event::Headline& headline);
    /// A step that the run does not stop after.
    void stepAndGoOn(Actor actor, const event::Headline& headline);
    /// Waits for the user if the goal has been reached, and lets in what they have done by hand meanwhile.
    void passGate();
    /// The line that the steps from now on belong to.
    void setLine(uint32_t line) { line_ = line; }

    /// Counts one loop iteration or call, and says how many there have been since the last step.
    uint64_t countPoll();

    /// None for null.
    ObjectId idOf(Ref object) const { return index_.idOf(object); }
    /// The same as the catalog gives, without its lock.
    const TypeInfo& typeOf(Ref object);
    event::Allocated describeNew(Ref object, Placement placement, Bytes limit = {});

    /// Brings the scene's copy of a group of roots up to date. `newest` is an object that no root holds yet.
    void syncRoots(RootGroupId id, RootGroup& group, ObjectId newest = ObjectId::None);
    void dropRoots(RootGroupId id);
    /// A root of the runtime's that has been added at the end of its group.
    RootId appendRoot(RootGroupId id, Ref target);
    std::optional<RootId> findRoot(RootGroupId id, const RootName& name) const;

    void syncSpaces();
    /// Only the end of one space: in the middle of a collection the scene's top is ahead of, or behind, the real one.
    void syncCapacity(SpaceId space);
    void syncTenuring();
    /// Reports the state of Old's cards in the range, and returns how many have turned dirty.
    uint32_t syncCards(Range range);
    void threadAdded(const Strand& strand);
    void syncThreads();
    void setActivity(Actor actor, Activity activity);
    /// `rest` has become a filler.
    void bufferClosed(Actor owner, BufferKind kind, Range rest);

    /// Rewrites the scene from the machine's totals alone, or from a walk of the whole heap. The world is stopped.
    void rewriteScene(bool detailed);

    /// Copies whose workers have let another take a turn before their compare-and-swap.
    struct OpenCopy {
        WorkerId worker;
        Ref object, copy;
    };
    std::vector<OpenCopy>& openCopies() { return openCopies_; }

private:
    /// True if it completed a step.
    bool record(const Happening& happening);

    Machine& machine_;
    ObjectMemory memory_;
    Journal& journal_;
    const Scene& scene_;
    SceneIndex index_;
    std::vector<const TypeInfo*> types_; // by TypeId, as far as they have been asked for
    Gate& gate_;
    WorkModel workModel_;
    StoreTrail storeTrail_;
    uint32_t line_ = 0;
    ObjectNumbering numbering_;
    uint64_t pollsSinceStep_ = 0;
    std::vector<OpenCopy> openCopies_;
};

Activity activityOf(Wait wait);

} // namespace gclab
