#include "core-gc/collect/concurrent/concurrent_marking.h"

#include "core-gc/collect/verifier.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/journal/scene/scene_editor.h"
#include "core-gc/machine/machine.h"

namespace gclab {

/// A stretch of marking at full speed on ConcGCThreads workers, which ends early when a safepoint is asked for.
class ConcurrentMarking::Slice final : public ParallelWork {
public:
    Slice(ConcurrentMarking& marking, const Mutator* interruptedBy)
        : stacks_(marking.stacks_), interruptedBy_(interruptedBy) {
        markers_.reserve(stacks_.size());
        for (WorkQueue<MarkTask>& stack : stacks_)
            markers_.emplace_back(marking.machine_.heap(), *marking.live_, marking.scope_, stack, *marking.references_,
                                  true, Unobserved(nullptr, {}));
    }

    bool advance(WorkerId id, uint32_t budget) override {
        if (interruptedBy_ && interruptedBy_->pollRequested()) return false;
        if (!markers_[number(id)].drain(budget)) return steal<MarkTask>(stacks_, id).has_value();
        if (stacks_.size() > 1) stacks_[number(id)].offerHalf();
        return true;
    }

    void gatherWhatIsLeft(WorkCounts& work) {
        for (auto& marker : markers_) {
            marker.putBack();
            work.objectsMarked += marker.objectsMarked();
        }
        for (WorkQueue<MarkTask>& stack : stacks_) stacks_[0].absorb(stack);
    }

private:
    std::span<WorkQueue<MarkTask>> stacks_;
    const Mutator* interruptedBy_;
    std::vector<Marker<BelowLimit, Unobserved>> markers_;
};

ConcurrentMarking::ConcurrentMarking(Machine& machine, Bytes granule, WorkerId actsAs)
    : machine_(machine), actsAs_(actsAs),
      limits_(Bytes(sizeof(Ref)) * (machine.heap().reserved().end.offset() / granule.count() + 1)),
      scope_{limits_.data<Ref>(), unsigned(std::countr_zero(granule / wordSize))},
      stacks_(machine.plan().concurrentThreads) {}

void ConcurrentMarking::begin(LiveMap& live) {
    live_ = &live;
    references_.emplace(machine_, false);
}

void ConcurrentMarking::abandon() {
    for (MarkTask task; stacks_[0].pop(task);) {
    }
    references_.reset();
}

void ConcurrentMarking::setLimit(Range range, Address limit) {
    Ref* const limits = limits_.data<Ref>();
    std::fill(limits + (number(range.start.ref()) >> scope_.shift),
              limits + (number((range.end - wordSize).ref()) >> scope_.shift) + 1, limit.ref());
}

void ConcurrentMarking::withMarker(const auto& use) {
    withObserver(machine_.recorder(), [&]<typename Observer>() {
        Marker<BelowLimit, Observer> marker(machine_.heap(), *live_, scope_, stacks_[0], *references_, true,
                                            Observer(machine_.recorder(), actsAs_));
        use(marker);
        machine_.work().objectsMarked += marker.objectsMarked();
    });
}

void ConcurrentMarking::reach(Ref object, const Referrer& referrer) {
    withMarker([&](auto& marker) {
        marker.observe([&](WorkerTrace& trace) { trace.follows(referrer); });
        marker.reach(object);
    });
}

void ConcurrentMarking::follow(Address slot) {
    withMarker([&](auto& marker) { marker.follow(slot); });
}

void ConcurrentMarking::followAllIn(Range range) {
    const ObjectMemory memory = machine_.memory();
    withMarker([&](auto& marker) {
        memory.forEachObject(
            range, [&](Ref object, Bytes) { memory.forEachSlot(object, [&](Address slot) { marker.follow(slot); }); });
    });
}

void ConcurrentMarking::rescan(Ref holder, Address slot) {
    if (isLive(machine_.memory().reference(slot))) return;
    withMarker([&](auto& marker) {
        if (slot != holder + referentOffset || !marker.leavesReferent(holder, machine_.memory().layoutOf(holder)))
            marker.follow(slot);
    });
}

void ConcurrentMarking::shade(Ref object) {
    if (!live_->claim(object, true)) return;
    stacks_[0].push({object, 0});
    if (Recorder* recorder = machine_.recorder()) recorder->add(event::ObjectShaded{recorder->idOf(object)});
}

void ConcurrentMarking::markSome(uint32_t objects) {
    withMarker([&](auto& marker) { marker.drain(objects), marker.putBack(); });
}

bool ConcurrentMarking::markInParallel(const Mutator* interruptedBy) {
    Slice slice(*this, interruptedBy);
    machine_.workers().run(slice, uint32_t(stacks_.size()));
    slice.gatherWhatIsLeft(machine_.work());
    return greyObjects() != 0;
}

bool ConcurrentMarking::advance(const Mutator& self) {
    if (machine_.recorder() == nullptr) return markInParallel(&self);
    markSome(1);
    return greyObjects() != 0;
}

void ConcurrentMarking::drain() {
    if (machine_.recorder() == nullptr)
        markInParallel(nullptr);
    else
        markSome(UINT32_MAX);
}

void ConcurrentMarking::finish(Collection& collection) {
    drain();
    references_->process(collection, *this, RootStrength::TablesAreWeak);
    checkNothingIsLost(collection, [&](Ref object) { return !isLive(object); });
    machine_.metaspace().moveThreshold();

    Recorder* recorder = collection.recorder();
    if (recorder == nullptr) return;
    const Scene& scene = recorder->scene();
    const Reachability reachability(scene);
    event::CycleMarkingEnded tally{};
    scene.objects.forEach([&](const SceneObject& object) {
        if (!scene.inCycleScope(object.at)) return;
        const bool dead = !isLive(object.at), floating = !dead && reachability.isGarbage(object.id);
        ++(dead ? tally.deadObjects : floating ? tally.floatingObjects : tally.liveObjects);
        (dead ? tally.dead : floating ? tally.floating : tally.live) += object.size();
    });
    recorder->step(Actor::of(actsAs_), tally);
}

void ConcurrentMarking::describe(Scene& scene) const {
    SceneEditor editor(scene);
    scene.blocks.forEach([&](const Block& block) {
        if (block.kind == Block::Kind::Object && covers(block.at) && live_->isLive(block.at))
            editor.mark(block.object, Colour::Black);
    });
    for (const MarkTask& task : stacks_[0].own()) {
        const ObjectId grey = scene.blockAt(task.object)->object;
        editor.mark(grey, Colour::Grey);
        editor.pushWork(actsAs_, grey);
    }
}

} // namespace gclab
