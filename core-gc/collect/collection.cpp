#include "core-gc/collect/collection.h"

#include "core-gc/collect/collector.h"
#include "core-gc/collect/verifier.h"
#include "core-gc/journal/history/journal.h"
#include "core-gc/journal/recording/program_trace.h"
#include "core-gc/machine/machine.h"
#include "core-gc/statistics/ledger.h"

namespace gclab {
namespace {

constexpr Actor leader = Actor::of(WorkerId(0));

Activity activityIn(Phase phase) {
    switch (phase) {
    case Phase::Roots: return Activity::Roots;
    case Phase::RememberedSets:
    case Phase::Cards: return Activity::Cards;
    case Phase::Copy: return Activity::Copying;
    case Phase::Mark: return Activity::Marking;
    case Phase::Plan:
    case Phase::Summary: return Activity::Planning;
    case Phase::Adjust: return Activity::Adjusting;
    case Phase::Move:
    case Phase::Compact: return Activity::Moving;
    case Phase::Sweep: return Activity::Sweeping;
    default: return Activity::Finishing;
    }
}

} // namespace

Collection::Collection(Machine& machine, CollectionKind kind, Cause cause)
    : machine_(machine), recorder_(machine.recorder()), kind_(kind), cause_(cause), start_(machine.takePauseStart()) {
    ++machine.counters().collections;
    machine.counters().lastCause = cause;
    if (machine.log().detailed()) processorAtStart_ = processorTime();
    if (recorder_) stopTheWorld();
    for (Strand* strand : machine.world().threads()) strand->mutator.retireBuffer();
    if (machine.options().verify && machine.collector().heapIsSound()) verifyHeap(machine);
    roots_.gather(machine);
    entry_.metaspaceBefore = machine.metaspace().state().used;
    usageBefore_ = machine.collector().usage();
    workBefore_ = machine.work();
}

void Collection::stopTheWorld() {
    World& world = machine_.world();
    const auto stop = [&](const Strand& strand) {
        const SceneThread* thread = recorder_->scene().thread(strand.mutator.id());
        if (thread && thread->activity == Activity::Running)
            recorder_->setActivity(Actor::of(thread->id), Activity::Stopped);
    };
    Strand& requester = machine_.requester();
    stop(requester);
    ProgramTrace(*recorder_, requester)
        .step(event::CollectionBegan{machine_.counters().collections, kind_, cause_, world.threadsToStop()});
    world.stopOthers([&](Strand& strand, uint32_t stillRunning) {
        stop(strand);
        recorder_->setLine(strand.body ? strand.body->line() : 0);
        recorder_->step(strand.actor, event::ThreadArrived{stillRunning});
    });
    for (const Strand* strand : world.threads()) stop(*strand);
    recorder_->setLine(requester.body->line());
}

void Collection::addRoot(RootGroup& group, Ref& slot) {
    roots_.addStrong({&slot, {.root = recorder_ ? recorder_->appendRoot(machine_.idOf(group), slot) : RootId()}});
}

Duration Collection::elapsed() const {
    return machine_.now() - start_;
}

void Collection::note(const event::Headline& headline) const {
    if (recorder_) recorder_->step(leader, headline);
}

void Collection::beginPhase(Phase phase, size_t count, size_t total) const {
    const std::span<const Phase> own = phasesOf(kind_); // a shared part may announce one that this collector lacks
    if (recorder_ == nullptr || std::ranges::find(own, phase) == own.end()) return;
    recorder_->setActivity(leader, activityIn(phase));
    note(event::PhaseBegan{phase, uint32_t(count), uint32_t(total)});
}

void Collection::collectWholeHeap(const event::FullCollectionChosen& why) {
    kind_ = why.kind;
    entry_.collectedOld = true;
    clearsSoftReferences_ = why.reason == event::FullReason::LastAttempt;
    note(why);
}

void Collection::noteResized(SpaceId space, event::ResizeReason reason, Bytes before, Bytes after, double measured,
                             double goal) const {
    if (recorder_ == nullptr || before == after) return;
    recorder_->syncSpaces();
    note(event::SpaceResized{space, reason, before, after, measured, goal});
}

void Collection::measureHeap() {
    const Collector& collector = machine_.collector();
    entry_.heap = {usageBefore_.used(), collector.usage().used(), collector.capacity()};
}

void Collection::addCopies(const Copies& copies) const {
    machine_.work().bytesCopied += copies.all;
    machine_.ledger().addPromotion(copies.promotedEarly + copies.promotedAged, copies.promotedEarly);
}

void Collection::end() {
    const Duration end = machine_.now();
    machine_.counters().addPause(kind_, end - start_);
    machine_.ledger().addPause({kind_, cause_, end - start_, usageBefore_, workBefore_});
    PendingReferences& pending = machine_.pendingReferences();
    pending.softClock = std::chrono::duration_cast<std::chrono::milliseconds>(end).count();
    if (entry_.collectedOld || machine_.plan().region != 0_B) pending.usedAfterOldCollection = entry_.heap.after;
    if (entry_.collectedOld) machine_.metaspace().moveThreshold();

    entry_.number = machine_.counters().collections;
    entry_.cause = cause_;
    entry_.start = start_;
    entry_.end = end;
    if (recorder_) {
        entry_.processor.user = end - start_;
    } else if (machine_.log().detailed()) {
        const ProcessorTime now = processorTime();
        entry_.processor = {now.user - processorAtStart_.user, now.system - processorAtStart_.system};
    }
    entry_.kind = kind_;
    machine_.log().write(entry_);
    if (machine_.options().verify && machine_.collector().heapIsSound()) verifyHeap(machine_);

    if (recorder_) {
        recorder_->syncSpaces();
        recorder_->syncTenuring();
        for (uint32_t i = 0; i < machine_.plan().workers; ++i)
            recorder_->setActivity(Actor::of(WorkerId(i)), Activity::Idle);
        note(event::CollectionEnded{entry_.heap.before, entry_.heap.after, promoted_, end - start_});
    } else if (Journal* journal = machine_.journal()) {
        journal->addUnrecordedCollection({machine_.counters().collections, kind_, cause_, 0, 0, start_, end, true},
                                         usageBefore_, machine_.collector().usage(), machine_.metaspace().state());
    }
}

} // namespace gclab
