#include "core-gc/threads/mutator.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/recording/program_trace.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

/// Every buffer keeps room for the filler that closes it.
constexpr Bytes bufferReserve = minObjectSize;

/// The thread's side of the recorder. Only while recording.
ProgramTrace traceOf(Mutator& mutator, Machine& machine) {
    return {*machine.recorder(), mutator.strand()};
}

/// SAFEPOINT. What the user has done by hand comes before the program's next allocation or collection, poll or no poll.
void letUserAct(Mutator& mutator, Machine& machine) {
    if (mutator.recording()) machine.world().poll(mutator.strand(), 0);
}

} // namespace

Mutator::Mutator(Machine& machine, Strand& strand, ThreadId id)
    : memory_(machine.memory()), machine_(machine), strand_(strand), id_(id) {
    refresh();
}

void Mutator::refresh() {
    recording_ = machine_.recorder() != nullptr;
    const CardTable& cards = machine_.heap().cards();
    plainCards_ = recording_ || !machine_.collector().hasPlainBarrier() ? nullptr : cards.bytes();
    cardShift_ = cards.shift();
    fastEnd_ = recording_ || buffer().empty() ? bufferTop_ : bufferEnd_ - bufferReserve;
}

Ref Mutator::allocate(TypeId type, uint32_t length) {
    letUserAct(*this, machine_);
    const Request request{type, length, memory_.layout(type).sizeWith(length)};
    Collector& collector = machine_.collector();
    collector.beforeAllocation(strand_, request.size);
    Allocation found;
    for (bool collected = false; !found && !collected;) {
        if (machine_.options().useTlab && strand_.role != Role::User)
            found = {allocateInBuffer(request.size), Placement::Tlab};
        if (!found) found = collector.allocate(request.size);
        if (found) break;
        collected = machine_.atSafepoint(strand_, [&] {
            if (recording_) traceOf(*this, machine_).allocationFailed(request, collector.wantsOld(request.size));
            found = collector.collectAndAllocate(request.size);
        });
    }
    outOfMemory_ = found.overheadLimit ? OutOfMemory::GcOverheadLimit : OutOfMemory::JavaHeapSpace;
    if (!found) {
        machine_.countExhaustion(request.size);
        if (recording_) traceOf(*this, machine_).heapExhausted(request.size, found.overheadLimit);
        return Ref::Null;
    }
    if (found.placement == Placement::Eden && !buffer().empty()) found.placement = Placement::OutsideTlab;
    if (found.placement != Placement::Tlab) machine_.countAllocation(request.size);
    collector.format(memory_, found.at, request);
    if (recording_) traceOf(*this, machine_).allocated(found);
    refresh();
    return found.at.ref();
}

Address Mutator::allocateInBuffer(Bytes size) {
    const Bytes rest = bufferEnd_ - bufferTop_;
    if (size + bufferReserve > rest) {
        const BufferPolicy policy = machine_.collector().bufferPolicy(machine_.world().threadCount());
        if (size + bufferReserve > policy.size || machine_.collector().wantsOld(size)) return {};
        if (rest.less(bufferReserve) > wasteLimit_) {
            wasteLimit_ += 32_B; // so that a buffer which keeps missing is given up in the end
            return {};
        }
        const Range fresh = machine_.collector().allocateBuffer(size + bufferReserve, policy.size);
        if (fresh.empty()) return {};
        retireBuffer();
        bufferStart_ = bufferTop_ = fastEnd_ = fresh.start;
        bufferEnd_ = fresh.end;
        wasteLimit_ = policy.wasteLimit;
        if (recording_) traceOf(*this, machine_).bufferTaken(fresh, rest);
    }
    const Address at = bufferTop_;
    bufferTop_ += size;
    fastEnd_ = std::max(fastEnd_, bufferTop_);
    return at;
}

void Mutator::retireBuffer() {
    if (buffer().empty()) return;
    machine_.countAllocation(bufferTop_ - bufferStart_);
    const Range rest{bufferTop_, bufferEnd_};
    memory_.fill(rest);
    if (Recorder* recorder = machine_.recorder()) recorder->bufferClosed(Actor::of(id_), BufferKind::Tlab, rest);
    bufferStart_ = bufferTop_ = fastEnd_ = bufferEnd_ = {};
}

void Mutator::storeSlowly(Ref holder, Address slot, Address marked, Ref value) {
    const BarrierReport report = machine_.collector().store(strand_, slot, marked, value);
    if (recording_) traceOf(*this, machine_).stored(holder, slot, marked, report);
}

void Mutator::keepAlive(Ref object) {
    machine_.collector().keepAlive(strand_, object);
}

Ref Mutator::takePendingReference() {
    PendingReferences& pending = machine_.pendingReferences();
    const Ref reference = pending.take();
    if (recording_ && reference != Ref::Null) { // it was the last root of its group, and the others are as they were
        const RootGroupId group = machine_.idOf(pending);
        const SceneRoot& last = *machine_.recorder()->scene().roots.lastUpTo(pairKey(number(group), UINT32_MAX));
        machine_.recorder()->add(event::RootsTruncated{group, last.id.index});
    }
    return reference;
}

bool Mutator::allocateMetadata(Bytes size) {
    Metaspace& metaspace = machine_.metaspace();
    Collector& collector = machine_.collector();
    bool added = false;
    const auto makeRoom = [&] {
        const MetaspaceState state = metaspace.state();
        const bool atMaximum = state.maximum != 0_B && state.used + size > state.maximum;
        if (recording_)
            traceOf(*this, machine_)
                .step(event::MetadataLimitReached{state.used, atMaximum ? state.maximum : state.threshold, atMaximum});
        if (collector.hasCycles() && !atMaximum && !state.permGen)
            collector.startCycle(Cause::MetadataThreshold);
        else
            collector.collectFully(Cause::MetadataThreshold);
        if ((added = metaspace.tryAdd(size, true))) return;
        collector.collectFully(Cause::LastDitch);
        added = metaspace.tryAdd(size, true);
    };
    while (!(added = metaspace.tryAdd(size, false)) && !machine_.atSafepoint(strand_, makeRoom)) {
    }
    return added;
}

void Mutator::copyElements(Ref from, uint32_t fromIndex, Ref to, uint32_t toIndex, uint32_t count) {
    if (count == 0) return;
    const bool backwards = from == to && toIndex > fromIndex;
    for (uint32_t done = 0; done < count; ++done) {
        const uint32_t i = backwards ? count - 1 - done : done;
        const Address slot = ObjectMemory::elementSlot(to, toIndex + i);
        const Ref value = memory_.reference(ObjectMemory::elementSlot(from, fromIndex + i));
        if (plainCards_)
            memory_.setReference(slot, value);
        else
            machine_.collector().store(strand_, slot, slot, value);
    }
    const Range written{ObjectMemory::elementSlot(to, toIndex), ObjectMemory::elementSlot(to, toIndex + count)};
    if (plainCards_) machine_.heap().cards().dirty(written);
    if (recording_) traceOf(*this, machine_).elementsCopied(from, to, written);
}

void Mutator::pollSlowly() {
    const uint32_t effort = recording_ ? traceOf(*this, machine_).polled() : 0;
    if (effort == ProgramTrace::effortOfStep) machine_.collector().afterStep(strand_);
    machine_.world().poll(strand_, effort);
    if (machine_.world().errandWanted()) machine_.runErrand(strand_);
}

void Mutator::requestCollection() {
    const bool ignored = machine_.options().disableExplicitGc;
    letUserAct(*this, machine_);
    if (recording_) traceOf(*this, machine_).step(event::CollectionRequested{ignored});
    letUserAct(*this, machine_);
    if (ignored) return;
    Collector& collector = machine_.collector();
    const bool concurrently = machine_.options().explicitGcInvokesConcurrent && collector.hasCycles();
    machine_.untilAtSafepoint(strand_, [&] {
        concurrently ? collector.startCycle(Cause::SystemGc) : collector.collectFully(Cause::SystemGc);
    });
    while (concurrently && !collector.canStartCycle()) rest(machine_.now() + std::chrono::milliseconds(1));
}

void Mutator::park(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    if (machine_.world().takePermit(strand_)) return poll();
    if (recording_) traceOf(*this, machine_).parked(reason, deadline, awaited);
    wait(reason, deadline, awaited);
}

void Mutator::rest(std::optional<Duration> deadline) {
    if (recording_ && strand_.role == Role::User) machine_.collector().afterStep(strand_); // it never polls
    if (machine_.world().takePermit(strand_)) return poll();
    if (recording_) traceOf(*this, machine_).rests();
    const bool napsInCycle = strand_.role == Role::Service && deadline && !machine_.collector().canStartCycle();
    wait(napsInCycle ? Wait::Sleep : Wait::Notification, deadline, {});
}

void Mutator::wait(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    World& world = machine_.world();
    for (;;) {
        const World::Woken woken = world.park(strand_, reason, deadline, awaited);
        if (woken == World::Woken::Deadlocked) machine_.finishInDeadlock(strand_);
        if (woken == World::Woken::Normally) break;
        machine_.runErrand(strand_);
        if (recording_ && strand_.role != Role::Service)
            machine_.recorder()->setActivity(strand_.actor, activityOf(reason));
    }
    if (strand_.role == Role::User) return; // it acts before any other thread can change what the user saw
    if (recording_ && strand_.role != Role::Service) machine_.recorder()->setActivity(strand_.actor, Activity::Running);
    poll();
}

void Mutator::unpark() {
    machine_.world().unpark(strand_);
}

void Mutator::print(Stream stream, std::string_view utf8) {
    machine_.write(stream, utf8);
    if (recording_) traceOf(*this, machine_).printed(stream, utf8);
}

void Mutator::exit(int status) {
    machine_.finish(strand_, {event::Ending::Exited, status});
}

void Mutator::noteRootAssigned(RootGroup* group, const RootName& name, Ref before, Ref after) {
    traceOf(*this, machine_).rootAssigned(group, name, before, after);
}

void Mutator::noteFieldWritten(Ref holder, Bytes offset) {
    traceOf(*this, machine_).fieldWritten(holder, offset);
}

void Mutator::noteThrown(Ref exception) {
    traceOf(*this, machine_).step(event::Thrown{machine_.recorder()->idOf(exception)});
}

void Mutator::noteMilestone(event::Milestone milestone, Ref object) {
    traceOf(*this, machine_).step(event::MilestoneReached{machine_.recorder()->idOf(object), milestone});
}

void Mutator::noteClassLoaded(Ref classObject, std::string_view name, Bytes size) {
    Recorder& recorder = *machine_.recorder();
    recorder.syncSpaces();
    traceOf(*this, machine_)
        .step(event::ClassLoaded{recorder.idOf(classObject), machine_.catalog().intern(name), size});
}

void Mutator::noteIdle() {
    traceOf(*this, machine_).step(event::Idled{});
}

void Mutator::noteUncaught(TypeId exception, std::string_view message) {
    traceOf(*this, machine_).uncaught(exception, message);
}

} // namespace gclab
