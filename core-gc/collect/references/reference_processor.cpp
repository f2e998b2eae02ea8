#include "core-gc/collect/references/reference_processor.h"

#include "core-gc/journal/recording/recorder.h"
#include "core-gc/journal/recording/worker_trace.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using event::ReferenceFate;

namespace {

constexpr Bytes nextOffset = 20_B, timestampOffset = 32_B;

/// A soft referent may go unused for a second for each free megabyte. A classroom heap counts as the one it models.
Duration softLifetime(Machine& machine) {
    const Bytes free = machine.plan().maxHeap.less(machine.pendingReferences().usedAfterOldCollection);
    const auto megabytes = int64_t(free.scaled(machine.plan().scale.slowdown) / 1_MB);
    return std::chrono::milliseconds(megabytes * std::min(machine.options().softRefLruPolicyMsPerMb, 100'000'000U));
}

/// With no repeats the order of discovery stays, which makes a batch of objects be finalized newest first, as on a JVM.
void dropRepeats(std::vector<Ref>& references) {
    std::vector<Ref> sorted = references;
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() != references.size()) references = std::move(sorted);
}

} // namespace

ReferenceProcessor::ReferenceProcessor(Machine& machine, bool clearAllSoft)
    : machine_(machine), memory_(machine.memory()), clearAllSoft_(clearAllSoft) {}

bool ReferenceProcessor::isActive(Ref reference) const {
    return memory_.reference(reference + nextOffset) == Ref::Null;
}

bool ReferenceProcessor::discover(Ref reference, WorkerTrace* trace) {
    if (!discovering_ || !isActive(reference)) return false;
    const Ref referent = memory_.reference(reference + referentOffset);
    if (kindOf(reference) == ReferenceKind::Soft && !clearAllSoft_) {
        const std::chrono::milliseconds idle(machine_.pendingReferences().softClock -
                                             memory_.read<int64_t>(reference + timestampOffset));
        if (const Duration allowed = softLifetime(machine_); idle <= allowed) {
            if (trace) trace->keptSoftly(reference, referent, idle, allowed);
            return false;
        }
    }
    {
        const std::scoped_lock lock(mutex_);
        discovered_.push_back(reference);
    }
    if (trace) trace->discovered(reference, referent, kindOf(reference));
    return true;
}

void ReferenceProcessor::process(Collection& collection, Tracer& tracer, RootStrength strength) {
    discovering_ = false;
    // CMS meets a Reference again each time that it rescans its card.
    if (isCyclePause(collection.kind())) dropRepeats(discovered_);
    if (!discovered_.empty()) collection.beginPhase(Phase::References, discovered_.size());
    for (const ReferenceKind kind :
         {ReferenceKind::Soft, ReferenceKind::Weak, ReferenceKind::Final, ReferenceKind::Phantom})
        processKind(collection, tracer, kind);
    pruneWeakRoots(collection, tracer, strength);
}

void ReferenceProcessor::processKind(Collection& collection, Tracer& tracer, ReferenceKind kind) {
    // All are judged before any is revived, so objects that only one another keep alive are finalized together.
    std::vector<Address> toFollow;
    bool anyHandedOver = false;
    for (const Ref reference : discovered_) {
        const Address slot = reference + referentOffset;
        const Ref referent = memory_.reference(slot);
        if (kindOf(reference) != kind || referent == Ref::Null) continue;

        ReferenceFate fate =
            kind == ReferenceKind::Soft && clearAllSoft_ ? ReferenceFate::ClearedForRoom : ReferenceFate::Cleared;
        if (kind == ReferenceKind::Final) fate = ReferenceFate::Revived;
        if (tracer.isLive(referent) || !isActive(reference)) fate = ReferenceFate::ReferentIsLive;

        if (fate == ReferenceFate::ReferentIsLive || fate == ReferenceFate::Revived)
            toFollow.push_back(slot);
        else
            memory_.setReference(slot, Ref::Null);
        if (fate != ReferenceFate::ReferentIsLive) {
            handOver(collection, reference);
            anyHandedOver = true;
        }
        if (const Recorder* recorder = collection.recorder())
            collection.note(event::ReferenceProcessed{recorder->idOf(reference), recorder->idOf(referent), kind, fate});
    }
    if (Mutator* handler = machine_.pendingReferences().handler; handler && anyHandedOver) handler->unpark();
    for (const Address slot : toFollow) tracer.follow(slot);
    if (!toFollow.empty()) tracer.drain();
}

void ReferenceProcessor::handOver(Collection& collection, Ref reference) {
    memory_.setReference(reference + nextOffset, reference); // no longer active; a reference to itself needs no barrier
    PendingReferences& pending = machine_.pendingReferences();
    collection.addRoot(pending, pending.add(reference));
    if (Recorder* recorder = collection.recorder())
        recorder->add(
            event::SlotChanged{recorder->idOf(reference), uint32_t(nextOffset.count()), recorder->idOf(reference)});
}

void ReferenceProcessor::pruneWeakRoots(Collection& collection, Tracer& tracer, RootStrength strength) {
    const std::span<const RootSlot> weak = collection.weakRoots(strength);
    if (weak.empty()) return;
    event::StringTablePruned strings{};
    for (const RootSlot& root : weak) {
        if (*root.slot == Ref::Null) continue;
        const bool live = tracer.isLive(*root.slot);
        if (root.isInternedString) ++(live ? strings.kept : strings.removed);
        if (live)
            tracer.follow(root);
        else
            *root.slot = Ref::Null;
    }

    const MetaspaceState before = machine_.metaspace().state();
    machine_.forEachRootGroup([&](RootGroupId id, RootGroup& group) {
        if (!group.weakKind()) return;
        group.pruned();
        if (Recorder* recorder = collection.recorder()) recorder->syncRoots(id, group);
    });
    if (strings.removed != 0) collection.note(strings);
    if (const MetaspaceState after = machine_.metaspace().state(); after.unloaded != before.unloaded) {
        if (Recorder* recorder = collection.recorder()) recorder->syncSpaces();
        collection.note(event::ClassesUnloaded{after.unloaded - before.unloaded, before.used - after.used});
    }
}

} // namespace gclab
