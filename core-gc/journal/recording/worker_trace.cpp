#include "core-gc/journal/recording/worker_trace.h"

#include "core-gc/collect/workers/workers.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {

using namespace event;

void WorkerTrace::does(Activity activity) {
    recorder_.setActivity(actor(), activity);
}

void WorkerTrace::follows(Address slot) {
    const Block& holder = *recorder_.scene().blockAt(slot);
    referrer_ = {holder.object, uint32_t((slot - holder.at).count()), {}, onCard_};
}

void WorkerTrace::pushed(Ref object) {
    recorder_.add(WorkPushed{worker_, recorder_.idOf(object)});
}

void WorkerTrace::popped() {
    recorder_.add(WorkPopped{worker_});
}

void WorkerTrace::stole(WorkerId victim, size_t count) {
    does(Activity::Stealing);
    recorder_.step(actor(),
                   WorkStolen{victim, uint32_t(count), uint32_t(recorder_.scene().queueLength(victim) - count)});
}

void WorkerTrace::scansCard(Range card, uint32_t objects, uint32_t youngReferences) {
    does(Activity::Cards);
    onCard_ = true;
    recorder_.step(actor(), CardScanned{recorder_.scene().cardOf(card.start), objects, youngReferences});
    recorder_.syncCards(card);
}

void WorkerTrace::aboutToForward(Ref object, Ref copy) {
    std::vector<Recorder::OpenCopy>& open = recorder_.openCopies();
    const auto rival =
        std::find_if(open.begin(), open.end(), [&](const auto& other) { return other.object == object; });
    if (rival != open.end())
        recorder_.step(actor(), CopyContested{recorder_.idOf(object), rival->worker, rival->copy, copy});
    open.push_back({worker_, object, copy});
    recorder_.machine().workers().offerTurn();
    open.pop_back();
}

void WorkerTrace::copied(Ref from, Ref to, CopyReason reason, uint32_t age, uint32_t threshold) {
    const Scene& scene = recorder_.scene();
    Bytes toSpaceFree;
    for (const SpaceState& space : scene.spaces)
        if (space.isToSpace) toSpaceFree += space.end - space.top;
    for (const SceneBuffer& buffer : scene.buffers)
        if (buffer.owner == actor() && buffer.kind == BufferKind::SurvivorPlab)
            toSpaceFree += (buffer.range.end - buffer.top).less(minObjectSize);

    if (referrer_.holder != ObjectId::None) ++newlyGrey_;
    const SpaceId space = scene.spaceOf(to);
    if (to + recorder_.machine().memory().sizeOf(to) > scene.space(space).end) recorder_.syncCapacity(space);
    recorder_.step(actor(),
                   ObjectCopied{recorder_.idOf(from), from, to, referrer_, reason, uint8_t(age), uint8_t(threshold),
                                uint32_t(std::min<uint64_t>(toSpaceFree.count(), UINT32_MAX))});
}

void WorkerTrace::followedForwarding(Ref object) {
    recorder_.step(actor(), ForwardingFollowed{recorder_.idOf(object), referrer_});
}

void WorkerTrace::lostRace(Ref object, Range ownCopy, bool becameFiller) {
    if (becameFiller)
        recorder_.add(FillerPlaced{ownCopy});
    else
        recorder_.add(RangeFreed{ownCopy});
    const ObjectId id = recorder_.idOf(object);
    recorder_.step(actor(), RaceLost{id, recorder_.scene().object(id)->movedBy, referrer_});
}

void WorkerTrace::failedToPromote(Ref object) {
    const SpaceUsage old = recorder_.scene().usage().old;
    recorder_.step(actor(), PromotionFailed{recorder_.idOf(object), referrer_, old.capacity - old.used,
                                            recorder_.scene().largestHole()});
}

void WorkerTrace::scannedCopy(Ref copy) {
    if (!recorder_.scene().hasGenerations()) return scanned(copy); // the scan pointer's every move is a step
    recorder_.add(CopyScanned{recorder_.idOf(copy)});
}

void WorkerTrace::keptCardDirty(Address slot, Ref target) {
    const Scene& scene = recorder_.scene();
    recorder_.step(actor(), CardKeptDirty{scene.cardOf(slot), scene.blockAt(slot)->object, recorder_.idOf(target)});
}

void WorkerTrace::tookBuffer(BufferKind kind, Range buffer, Bytes wasted) {
    recorder_.syncCapacity(recorder_.scene().spaceOf(buffer.start));
    recorder_.add(BufferChanged{actor(), kind, buffer});
    recorder_.step(actor(), PlabTaken{kind, buffer.size(), wasted});
}

void WorkerTrace::closedBuffer(BufferKind kind, Range rest) {
    recorder_.bufferClosed(actor(), kind, rest);
}

void WorkerTrace::discovered(Ref reference, Ref referent, ReferenceKind kind) {
    recorder_.step(actor(), ReferenceDiscovered{recorder_.idOf(reference), recorder_.idOf(referent), kind});
}

void WorkerTrace::keptSoftly(Ref reference, Ref referent, Duration idle, Duration allowed) {
    recorder_.step(actor(), SoftReferenceKept{recorder_.idOf(reference), recorder_.idOf(referent), idle, allowed});
}

void WorkerTrace::marked(Ref object) {
    if (referrer_.holder != ObjectId::None) ++newlyGrey_;
    recorder_.step(actor(), ObjectMarked{recorder_.idOf(object), referrer_});
}

void WorkerTrace::scanned(Ref object) {
    const ObjectId id = recorder_.idOf(object);
    const size_t references = recorder_.scene().edges.count(pairKey(number(id), 0), pairKey(number(id) + 1, 0));
    const uint32_t newlyGrey = std::min(std::exchange(newlyGrey_, 0), uint32_t(references));
    recorder_.step(actor(), ObjectScanned{id, uint32_t(references), newlyGrey});
}

void WorkerTrace::planned(Ref object, Ref to) {
    if (const ObjectId id = recorder_.idOf(object); id != ObjectId::None)
        recorder_.step(actor(), AddressPlanned{id, to});
}

void WorkerTrace::adjusted(Ref object, uint32_t changed) {
    if (changed != 0) recorder_.step(actor(), ReferencesAdjusted{recorder_.idOf(object), changed});
}

void WorkerTrace::slid(Ref from, Ref to, uint32_t ageAfter) {
    const SceneObject* object = recorder_.scene().object(recorder_.idOf(from));
    if (object == nullptr) return; // a filler, and those never move
    if (from != to)
        recorder_.step(actor(), ObjectSlid{object->id, from, to, object->age, uint8_t(ageAfter)});
    else if (object->age != ageAfter)
        recorder_.add(AgeReset{object->id});
}

void WorkerTrace::claimedRegion(size_t index, bool inDensePrefix) {
    does(Activity::Moving);
    recorder_.step(actor(), RegionClaimed{uint32_t(index), inDensePrefix});
}

} // namespace gclab
