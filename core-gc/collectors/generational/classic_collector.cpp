#include "core-gc/collectors/generational/classic_collector.h"

#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using event::FullReason;
using Growth = OldGeneration::Growth;

namespace {

TwoGenerations::YoungLimits limitsOf(const HeapPlan& plan) {
    const Bytes survivor = plan.survivorFor(plan.maxYoung);
    return {plan.maxYoung - survivor * 2, survivor};
}

} // namespace

ClassicCollector::ClassicCollector(Machine& machine, CollectionKind youngKind, OldFactory makeOld)
    : TwoGenerations(machine, limitsOf(machine.plan()), makeOld), youngKind_(youngKind), parNewBuffers_(machine),
      pretenureFrom_(machine.options().pretenureSizeThreshold.roundedDown(wordSize)),
      serialOld_(*this, makeOld == contiguousOld ? SerialOld::DeadSpace::InOld : SerialOld::DeadSpace::Nowhere),
      sizer_(*this) {
    // CMS forgets an old promotion much sooner than Serial Old does (CMSExpAvgFactor).
    if (makeOld != contiguousOld) promotion_ = PaddedAverage(PaddedAverage::Zeros::LeaveDeviation, 50);
}

std::unique_ptr<OldGeneration> ClassicCollector::contiguousOld(Machine& machine, Address bottom) {
    return std::make_unique<OldGeneration>(machine, bottom, machine.plan().scale.page);
}

// ---- Allocation

Allocation ClassicCollector::allocate(Bytes size) {
    if (const Allocation young = allocateInYoung(size)) return young;
    if (wantsOld(size) || size > eden().capacity() || youngIsHopeless_) return allocateInOld(size, Growth::Forbidden);
    return {};
}

Allocation ClassicCollector::allocateInYoung(Bytes size) {
    if (wantsOld(size)) return {};
    if (const Range room = eden().claim(size); !room.empty()) return {room.start, Placement::Eden};
    return {spillsIntoFromSpace_ ? from().claim(size).start : Address(), Placement::FromSpace};
}

Allocation ClassicCollector::allocateInOld(Bytes size, Growth growth) {
    const Address at = old().allocate(size, growth);
    if (wantsOld(size)) return {at, Placement::Pretenured, pretenureFrom_};
    return {at, size > eden().capacity() ? Placement::LargerThanEden : Placement::YoungIsFull, eden().capacity()};
}

Allocation ClassicCollector::collectAndAllocate(Bytes size) {
    const auto attempt = [&] {
        const Allocation young = allocateInYoung(size);
        return young ? young : allocateInOld(size, Growth::Allowed);
    };
    if (youngIsHopeless_)
        collectFully(Cause::AllocationFailure, FullReason::YoungStillFull, size);
    else
        collectForRequest(Cause::AllocationFailure, size);
    if (const Allocation found = attempt()) return found;
    collectFully(Cause::AllocationFailure, FullReason::LastAttempt, size);
    return attempt();
}

// ---- Collections

void ClassicCollector::collectForRequest(Cause cause, Bytes size) {
    Collection collection(machine_, wantsOld(size) ? CollectionKind::SerialOld : youngKind_, cause);
    const Bytes oldCapacity = old().capacity(), nearlyFull = machine_.plan().scale.nearlyFull;
    const std::optional<FullReason> trouble = wantsOld(size) ? FullReason::Pretenured : attemptYoung(collection);

    if (trouble == FullReason::Pretenured)
        collectOld(collection, *trouble, size, old().free());
    else if (trouble)
        collectOld(collection, *trouble, guarantee().expected, old().available());
    else if (size > eden().free())
        collectOld(collection, FullReason::RequestTooLarge, size, eden().free());
    else if (!hasCycles() && old().free() < nearlyFull)
        collectOld(collection, FullReason::OldNearlyFull, nearlyFull, old().free());
    else if (!hasCycles() && old().capacity() > oldCapacity)
        collectOld(collection, FullReason::OldGrew, old().capacity(), oldCapacity);
    finish(collection, oldCapacity, trouble && trouble != FullReason::Pretenured);
}

void ClassicCollector::collectFully(Cause cause, FullReason reason, Bytes size) {
    Collection collection(machine_, CollectionKind::SerialOld, cause);
    collection.entry().full = true;
    const Bytes oldCapacity = old().capacity();
    collectOld(collection, reason, size, old().available());
    finish(collection, oldCapacity, false);
}

event::GuaranteeChecked ClassicCollector::guarantee() const {
    const Bytes available = old().available(), expected(uint64_t(promotion_.padded()));
    return {available, expected, youngUsed(), to().empty(),
            to().empty() && available >= std::min(expected, youngUsed())};
}

std::optional<FullReason> ClassicCollector::attemptYoung(Collection& collection) {
    const bool parallel = youngKind_ == CollectionKind::ParNew;
    YoungRules rules{youngKind_, tenuring_.threshold};
    if (parallel) parNewBuffers_.complete(rules);
    rules.oldBuffers.oneByOne = hasCycles();

    GenerationEntry entry{parallel ? "ParNew" : "DefNew", {youngUsed()}, machine_.now()};
    std::optional<FullReason> trouble;
    const event::GuaranteeChecked check = guarantee();
    collection.note(check);

    if (!check.passed) {
        promotion_.sample(0);
        trouble = FullReason::GuaranteeFailed;
    } else if (const YoungOutcome outcome = evacuateYoung(collection, *this, rules); !outcome.succeeded()) {
        promotion_.sample(outcome.promoted.real());
        swapSurvivors();
        if (Recorder* recorder = collection.recorder()) recorder->syncSpaces();
        entry.name += parallel ? " (promotion failed)" : " (promotion failed) ";
        trouble = FullReason::PromotionFailed;
    } else {
        promotion_.sample(outcome.promoted.real());
        parNewBuffers_.learnFrom(outcome);
        const auto choice = outcome.ages.chooseThreshold(tenuring_.threshold, tenuring_.maximum, desiredSurvivorSize());
        tenuring_ = {choice.after, tenuring_.maximum, choice.desired, outcome.ages.bytes};
        if (Recorder* recorder = collection.recorder()) recorder->syncTenuring();
        collection.note(choice);
        entry.tenuring = machine_.log().tenuringLines(tenuring_);
        spillsIntoFromSpace_ = false;
    }

    entry.occupancy = {entry.occupancy.before, youngUsed(), youngCapacity()};
    entry.end = machine_.now();
    collection.entry().generations.push_back(std::move(entry));
    afterYoungAttempt();
    return trouble;
}

void ClassicCollector::collectOld(Collection& collection, FullReason reason, Bytes needed, Bytes available) {
    const Bytes before = old().used();
    const Duration start = machine_.now();
    const std::string name = prepareOldCollection(collection);
    collection.collectWholeHeap({CollectionKind::SerialOld, reason, needed, available});
    serialOld_.collect(collection, reason == FullReason::LastAttempt);
    collection.entry().generations.push_back({name, {before, old().used(), old().capacity()}, start, machine_.now()});
}

void ClassicCollector::finish(Collection& collection, Bytes oldCapacityAtStart, bool youngFailed) {
    collection.measureHeap();
    const bool collectedOld = collection.entry().collectedOld;
    if (youngFailed && hasCycles()) { // CMS takes all that it may have, so that this does not happen again
        const Bytes capacity = old().capacity();
        old().setCapacity(old().space().maximum());
        collection.noteResized(oldId, event::ResizeReason::Demand, capacity, old().capacity(), old().used().real(), 0);
    } else if (collectedOld) {
        sizer_.resizeOld(collection, oldCapacityAtStart);
    }
    sizer_.resizeYoung(collection);
    if (collectedOld) youngIsHopeless_ = spillsIntoFromSpace_ = !eden().empty() && !guarantee().passed;
    collection.end();
}

std::string ClassicCollector::summary() const {
    const GcLog& log = machine_.log();
    const auto line = [&](std::string_view name, const Space& space) {
        return spaceLine(name, space, 3) + GcLog::addresses({space.bottom(), space.top(), space.end()}) + '\n';
    };
    const Address youngEnd = std::max(from().end(), to().end());
    const std::string_view name =
        youngKind_ == CollectionKind::ParNew ? "par new generation  " : "def new generation  ";
    return log.generationLine(name, youngCapacity(), youngUsed(), {young().start, youngEnd, young().end}) +
           line("eden", eden()) + line("from", from()) + line("to  ", to()) + oldSummary();
}

std::string ClassicCollector::oldSummary() const {
    const Space& tenured = old().space();
    const Address nextCard = heapStart + (tenured.top() - heapStart).roundedUp(machine_.plan().scale.card);
    return machine_.log().generationLine("tenured generation  ", old().capacity(), old().used(),
                                         {tenured.bottom(), tenured.end(), tenured.reserved().end}) +
           spaceLine(" the", tenured, 3) +
           GcLog::addresses({tenured.bottom(), tenured.top(), nextCard, tenured.end()}) + '\n';
}

} // namespace gclab
