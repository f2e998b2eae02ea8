#include "core-gc/statistics/ledger.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/history/journal.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {
namespace {

constexpr size_t mostMarks = 512;

void takeHeapFigures(PauseTotals& totals, std::span<const SpaceState> spaces, bool areRegions, Bytes largestHole) {
    Bytes committed, used;
    Fragmentation& fragmentation = totals.fragmentation = {};
    for (const SpaceState& space : spaces) {
        committed += space.capacity();
        used += space.used();
        const Bytes free = space.capacity().less(space.used());
        if (space.kind != SpaceKind::Eden && space.kind != SpaceKind::Survivor && !space.isToSpace)
            fragmentation.free += free;
        if (space.hasFreeList) fragmentation.scattered += free.less(largestHole);
        if (areRegions && isOld(space.kind)) fragmentation.scattered += free;
    }
    totals.footprint = std::max(totals.footprint, committed);
    totals.peakUse = std::max(totals.peakUse, used);
}

Bytes garbageIn(const Scene& scene) {
    const Reachability reachability(scene);
    Bytes garbage;
    scene.objects.forEach([&](const SceneObject& object) {
        if (reachability.isGarbage(object.id)) garbage += object.size();
    });
    return garbage;
}

} // namespace

// ---- Counting

void Ledger::addExhaustion(Bytes request) {
    const std::scoped_lock lock(mutex_);
    Symptoms& symptoms = totals_.symptoms;
    totalsChanged_ = true;
    if (symptoms.outOfMemory++ != 0) return;
    symptoms.refused = request;
    symptoms.usable = machine_.collector().maxCapacity();
    if (!symptoms.growth && request * 4 < symptoms.usable) { // a large request may fail by its size alone
        const bool nothingHasDied = symptoms.live > allocatedAtLastFull_.scaled(0.9);
        symptoms.growth = nothingHasDied ? Growth{{}, symptoms.live} : growthUpTo(allocatedAtLastFull_);
    }
    if (machine_.recorder() && machine_.options().collector == CollectorId::ReferenceCounting)
        symptoms.inCycles = garbageIn(machine_.journal()->scene());
}

void Ledger::addPromotion(Bytes promoted, Bytes early) {
    const std::scoped_lock lock(mutex_);
    totals_.promoted += promoted;
    totals_.promotedEarly += early;
}

void Ledger::addOvertakenCycle() {
    const std::scoped_lock lock(mutex_);
    ++totals_.symptoms.cyclesOvertaken;
}

void Ledger::addPause(const PauseReport& pause) {
    const PauseKind kind = isCyclePause(pause.kind) ? PauseKind::Cycle
                           : isYoung(pause.kind)    ? PauseKind::Young
                                                    : PauseKind::Full;
    const HeapUsage after = machine_.collector().usage();
    const Bytes allocated = this->allocated();

    const std::scoped_lock lock(mutex_);
    totals_.pauses.add(kind, pause.length);
    totals_.peakUse = std::max(totals_.peakUse, pause.before.used());
    totals_.lastPauseWork = machine_.work() - pause.workBefore;
    measureHeap();

    Symptoms& symptoms = totals_.symptoms;
    symptoms.diedInOld = std::max(symptoms.diedInOld, totals_.promoted.less(after.old.used));
    // After an OutOfMemoryError the program may let go of everything, but what led to it stays the diagnosis.
    if (symptoms.outOfMemory == 0) {
        if (kind == PauseKind::Full) examineFullCollection(pause, after, allocated);
        if (allocated > allocatedAtLastFull_ * 2) symptoms.growth.reset(), symptoms.crowded = 0;
    }
    addMark({allocated, after.used(), totals_.pauses.total()});
    totalsChanged_ = true;
}

Bytes Ledger::allocated() const {
    Bytes total(allocated_.load(std::memory_order_relaxed));
    for (const Strand* thread : machine_.world().threads())
        total += thread->mutator.bufferTop() - thread->mutator.buffer().start;
    return total;
}

void Ledger::measureHeap() {
    const Collector& collector = machine_.collector();
    takeHeapFigures(totals_, collector.spaces(), collector.edenTarget() != 0_B, collector.largestHole());
}

void Ledger::addMark(const PauseMark& mark) {
    if ((totals_.pauses.count() - 1) % markStride_ != 0) return;
    marks_.push_back(mark);
    if (marks_.size() < mostMarks) return;
    for (size_t i = 0; i < mostMarks / 2; ++i) marks_[i] = marks_[2 * i];
    marks_.resize(mostMarks / 2);
    markStride_ *= 2;
}

// ---- Symptoms

/// Only such a collection tells how much is alive.
void Ledger::examineFullCollection(const PauseReport& pause, const HeapUsage& after, Bytes allocated) {
    Symptoms& symptoms = totals_.symptoms;
    symptoms.usable = machine_.collector().maxCapacity();
    symptoms.live = after.used();
    const bool oldIsFull = after.old.used > after.old.maximum.scaled(0.9) && symptoms.live * 2 > symptoms.usable;
    const bool nearlyFull = symptoms.live > symptoms.usable.scaled(0.75);
    const bool cameSoon = allocated - std::exchange(allocatedAtLastFull_, allocated) < symptoms.usable;
    if (pause.cause != Cause::SystemGc && pause.cause != Cause::User)
        symptoms.crowded = cameSoon && (nearlyFull || oldIsFull) ? symptoms.crowded + 1 : 0;
    symptoms.growth = nearlyFull ? growthUpTo(allocated) : std::nullopt;
}

/// What any earlier pause left is at least what was alive then, so the growth from there is certain.
std::optional<Growth> Ledger::growthUpTo(Bytes allocated) const {
    const Bytes live = totals_.symptoms.live, usable = totals_.symptoms.usable;
    Bytes from = live;
    bool stillGrows = false, seenLately = false;
    for (const PauseMark& mark : marks_) {
        if (mark.allocated < allocated.scaled(0.4)) continue;
        from = std::min(from, mark.used);
        if (mark.allocated < allocated.scaled(0.7) || mark.allocated > allocated.scaled(0.9)) continue;
        seenLately = true;
        stillGrows |= mark.used + usable / 25 <= live;
    }
    if (from + usable / 10 > live || (seenLately && !stillGrows)) return {};
    return Growth{from, live};
}

// ---- The past

void Ledger::observe(const Happening& happening) {
    const auto* birth = std::get_if<event::Allocated>(&happening.headline);
    if (std::holds_alternative<event::RanAtFullSpeed>(happening.headline)) census_.forgetObjects();
    const bool tookCensus = birth && census_.atBirth(machine_.journal()->scene(), birth->object);
    const bool summary = machine_.recorder() == nullptr;

    if (constexpr uint64_t often = 1024; ++observed_ % often == 0) forgetWithHistory();
    const std::scoped_lock lock(mutex_);
    if (summary) measureHeap();
    pastAllocation_.setIfChanged(happening.time, allocated());
    if (std::exchange(totalsChanged_, false) || summary) pastTotals_.set(happening.time, totals_);
    if (tookCensus) pastLifetimes_.set(happening.time, census_.lifetimes());
    pastWork_.setIfChanged(happening.time, machine_.work());
}

void Ledger::forgetWithHistory() {
    const Duration first = machine_.journal()->shareCap(pastTotals_.bytes() + pastAllocation_.bytes() +
                                                        pastWork_.bytes() + pastLifetimes_.bytes());
    const std::scoped_lock lock(mutex_);
    pastTotals_.forgetBefore(first);
    pastAllocation_.forgetBefore(first);
    pastWork_.forgetBefore(first);
    pastLifetimes_.forgetBefore(first);
}

Statistics Ledger::at(const Moment& moment) const {
    const Scene& scene = moment.scene;
    const bool inPause = scene.collection && !scene.collection->ended;
    const auto pause = inPause ? machine_.journal()->collection(scene.collection->number) : std::nullopt;

    const std::scoped_lock lock(mutex_);
    Statistics run{pastTotals_.at(scene.time), pause ? pause->start : scene.time, pastAllocation_.at(scene.time),
                   pastWork_.at(scene.time), pastLifetimes_.at(scene.time)};
    if (scene.detailed && !inPause) takeHeapFigures(run, scene.spaces, scene.hasRegions(), scene.largestHole());
    return run;
}

Statistics Ledger::now() {
    const std::scoped_lock lock(mutex_);
    measureHeap();
    return {totals_, machine_.now(), allocated(), machine_.work(), census_.lifetimes()};
}

} // namespace gclab
