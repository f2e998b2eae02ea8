#include "core-gc/collectors/g1/g1_policy.h"

#include "core-gc/collectors/free_ratios.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

#include <numeric>

namespace gclab {

using event::RegionVerdict;
using event::YoungSizeReason;

G1Policy::G1Policy(G1Heap& heap) : heap_(heap), options_(heap.machine.options()), predictor_(heap.machine) {
    chooseYoungTarget(nullptr);
}

Duration G1Policy::pauseGoal() const {
    return std::chrono::milliseconds(options_.maxGcPauseMillis.value_or(200));
}

uint32_t G1Policy::percentOfRegions(uint32_t percent, bool roundUp) const {
    return (heap_.regions.committed() * percent + (roundUp ? 99 : 0)) / 100;
}

// ---- Young

std::optional<uint32_t> G1Policy::fixedYoungRegions() const {
    if (options_.newSize && options_.newSize == options_.maxNewSize)
        return uint32_t(std::clamp<uint64_t>(*options_.newSize / heap_.regions.regionSize(), 1, heap_.regions.size()));
    if (options_.newRatio)
        return std::max(1U, uint32_t(heap_.regions.committed() / (uint64_t(*options_.newRatio) + 1)));
    return {};
}

uint32_t G1Policy::maxSurvivorRegions() const {
    const uint32_t ratio = heap_.machine.plan().survivorDivisor - 2;
    return (youngTarget_ + ratio - 1) / ratio;
}

void G1Policy::chooseYoungTarget(const Collection* collection) {
    const Regions& regions = heap_.regions;
    const Bytes size = regions.regionSize();
    const uint32_t survivors = regions.count(SpaceKind::Survivor), free = regions.count(SpaceKind::Free);
    const auto bound = [&](std::optional<Bytes> given, uint32_t percent) {
        return std::max(1U, given ? uint32_t(std::min<uint64_t>(*given / size, regions.size()))
                                  : percentOfRegions(percent, false));
    };
    const uint32_t lower = bound(options_.newSize, options_.g1NewSizePercent);
    const uint32_t upper = std::max(lower, bound(options_.maxNewSize, options_.g1MaxNewSizePercent));
    const uint32_t beforeReserve = free - std::min(free, percentOfRegions(options_.g1ReservePercent, true));

    event::YoungTargetSet choice{youngTarget_, lower, YoungSizeReason::PauseGoal, {}, pauseGoal()};
    if (const std::optional<uint32_t> fixed = fixedYoungRegions()) {
        choice.after = *fixed;
        choice.reason = YoungSizeReason::Fixed;
    } else if (nextPauseIsMixed()) {
        choice.reason = YoungSizeReason::MixedAhead;
    } else if (collection == nullptr) {
        // Nothing has been measured yet. HotSpot's first guess follows the number of workers.
        const uint32_t workers = heap_.machine.plan().workers;
        const Bytes guess = 1_MB * (workers < 2 ? 3 : workers < 4 ? 7 : workers < 8 ? 14 : 24);
        choice.after = std::clamp(
            heap_.machine.plan().scale.classroom ? regions.committed() / 4 : uint32_t(guess / size), lower, upper);
    } else {
        const auto isTooSlow = [&](uint32_t young) { return predictor_.youngPause(size * young) > pauseGoal(); };
        const auto hasRoom = [&](uint32_t young) {
            return young <= beforeReserve &&
                   size * young + predictor_.survivorsOf(size * young) <= size * (free + survivors);
        };
        while (choice.after < upper && !isTooSlow(choice.after + 1) && hasRoom(choice.after + 1)) ++choice.after;
        if (choice.after == upper)
            choice.reason = YoungSizeReason::UpperBound;
        else if (isTooSlow(choice.after))
            choice.reason = YoungSizeReason::LowerBound;
        else if (!hasRoom(choice.after + 1))
            choice.reason = YoungSizeReason::Reserve;
    }
    youngTarget_ = choice.after = std::max(choice.after, survivors + 1);
    edenTarget_ = size * (youngTarget_ - survivors);
    if (collection == nullptr) return;
    heap_.show();
    choice.predicted = predictor_.youngPause(size * youngTarget_);
    if (choice.after != choice.before) collection->note(choice);
}

// ---- Marking

Bytes G1Policy::markingThreshold() const {
    return heap_.regions.capacity() / 100 * options_.initiatingHeapOccupancyPercent;
}

std::optional<event::CycleTriggered> G1Policy::markingIsDue(Bytes request) const {
    const Regions& regions = heap_.regions;
    const Bytes old = regions.regionSize() * regions.where([](const Region& region) { return region.isOld(); }).size();
    if (hasCandidates() || old + request <= markingThreshold()) return {};
    return {{event::CycleTrigger::Occupancy, old + request, markingThreshold()}};
}

// ---- Mixed collections

Bytes G1Policy::reclaimable() const {
    return std::accumulate(candidates_.begin(), candidates_.end(), 0_B,
                           [&](Bytes sum, const Candidate& each) { return sum + garbageIn(*each.region); });
}

event::RegionsRanked G1Policy::rankRegions() {
    event::RegionsRanked ranked{.tolerated = toleratedWaste()};
    candidates_.clear();
    for (Region* region : heap_.regions.where([](const Region& each) { return each.kind() == SpaceKind::Old; })) {
        if (region->live() * 100 >= heap_.regions.regionSize() * options_.g1MixedGcLiveThresholdPercent)
            ++ranked.tooLive;
        else if (region != heap_.promotionRegion)
            candidates_.push_back({region, predictor_.evacuation(region->live(), heap_.remembered.cardCount(*region))});
    }
    const auto efficiency = [&](const Candidate& each) {
        return garbageIn(*each.region).real() / double(each.predicted.count());
    };
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [&](const Candidate& a, const Candidate& b) { return efficiency(a) > efficiency(b); });
    initialCandidates_ = candidates_.size();
    youngPauseSinceCleanup_ = false;
    ranked.candidates = uint32_t(candidates_.size());
    ranked.reclaimable = reclaimable();
    showRanking();
    if (ranked.reclaimable <= ranked.tolerated) candidates_.clear();
    return ranked;
}

void G1Policy::showRanking() const {
    Recorder* recorder = heap_.machine.recorder();
    if (recorder == nullptr) return;
    recorder->add(event::RegionListed{SpaceId::None});
    for (const Candidate& each : candidates_)
        recorder->add(
            event::RegionListed{each.region->id, each.region->live(), garbageIn(*each.region), each.predicted});
}

void G1Policy::dropCandidates() {
    if (Recorder* recorder = heap_.machine.recorder();
        recorder && recorder->scene().cycle && recorder->scene().cycle->phase == Phase::Mixed)
        recorder->add(event::CycleClosed{});
    candidates_.clear();
}

event::RegionConsidered G1Policy::consider(const Candidate& candidate, uint32_t taken, Duration timeLeft) const {
    const uint32_t rounds = std::max(1U, options_.g1MixedGcCountTarget);
    const auto least = uint32_t((initialCandidates_ + rounds - 1) / rounds);
    const uint32_t most = std::max(1U, percentOfRegions(options_.g1OldCSetRegionThresholdPercent, true));
    const auto verdict = [&](RegionVerdict what, uint32_t limit) {
        return event::RegionConsidered{candidate.region->id, what,    limit, garbageIn(*candidate.region),
                                       candidate.predicted,  timeLeft};
    };
    if (taken >= most) return verdict(RegionVerdict::LeftAtLimit, most);
    if (reclaimable() <= toleratedWaste()) return verdict(RegionVerdict::LeftNotWorthIt, options_.g1HeapWastePercent);
    const bool fixed = fixedYoungRegions().has_value();
    if (!fixed && candidate.predicted <= timeLeft) return verdict(RegionVerdict::TakenInTime, 0);
    if (taken < least) return verdict(RegionVerdict::TakenForMinimum, least);
    return verdict(fixed ? RegionVerdict::LeftFixedYoung : RegionVerdict::LeftNoTime, least);
}

std::vector<Region*> G1Policy::chooseCollectionSet(const Collection& collection, bool mixed) {
    std::vector<Region*> set = heap_.regions.where([](const Region& region) { return region.isYoung(); });
    event::CollectionSetChosen chosen{
        heap_.regions.count(SpaceKind::Eden), heap_.regions.count(SpaceKind::Survivor), 0, {}, pauseGoal()};
    youngCollected_ = {};
    for (Region* region : set) {
        region->inCollectionSet = true;
        youngCollected_ += region->used();
    }
    chosen.predicted = predictor_.youngPause(youngCollected_);
    heap_.show();

    if (mixed) showRanking();
    while (mixed && hasCandidates()) {
        const Candidate best = candidates_.front();
        const event::RegionConsidered verdict =
            consider(best, chosen.oldRegions, std::max(Duration(), pauseGoal() - chosen.predicted));
        const bool taken = verdict.verdict <= RegionVerdict::TakenInTime;
        best.region->inCollectionSet = taken;
        heap_.show();
        collection.note(verdict);
        if (!taken) break;
        candidates_.pop_front();
        set.push_back(best.region);
        ++chosen.oldRegions;
        chosen.predicted += best.predicted;
    }
    collection.note(chosen);
    return set;
}

// ---- After a collection

void G1Policy::afterPause(const Collection& collection, const PauseOutcome& outcome, bool mixed) {
    if (outcome.failed.empty()) predictor_.learn(outcome, collection.elapsed(), youngCollected_, mixed);
    youngPauseSinceCleanup_ = true;
    if (hasCandidates() ? reclaimable() <= toleratedWaste() : mixed) dropCandidates();

    const Duration now = heap_.machine.now();
    timeInPauses_.sample(inSeconds(collection.elapsed()) / std::max(1e-9, inSeconds(now - lastPauseEnd_)));
    lastPauseEnd_ = now;
    if (timeInPauses_.value() > 1 / (1.0 + options_.gcTimeRatio.value_or(9))) {
        const uint32_t committed = heap_.regions.committed(), uncommitted = uint32_t(heap_.regions.size()) - committed;
        resize(collection, committed + std::max(1U, std::min(uncommitted / 5, committed)), false);
    }
    chooseYoungTarget(&collection);
}

void G1Policy::afterFullCollection(const Collection& collection) {
    const Regions& regions = heap_.regions;
    const Bytes used = heap_.machine.collector().usage().used();
    const auto regionsWithFree = [&](uint32_t percent) {
        return regions.regionsFor(std::max(capacityLeavingFree(used, percent), heap_.machine.plan().initialHeap));
    };
    const FreeRatios ratios(options_);
    const uint32_t low = regionsWithFree(ratios.least), high = std::max(low, regionsWithFree(ratios.most));
    resize(collection, std::clamp(regions.committed(), low, high), true);
    chooseYoungTarget(&collection);
}

void G1Policy::resize(const Collection& collection, uint32_t regions, bool afterFullCollection) {
    const Bytes before = heap_.regions.capacity();
    heap_.regions.resize(regions);
    if (heap_.regions.capacity() == before) return;
    heap_.show();
    collection.note(event::HeapResized{before, heap_.regions.capacity(), afterFullCollection});
}

void G1Policy::describe(Scene& scene) const {
    if (hasCandidates()) scene.cycle = SceneCycle{CycleKind::G1, Phase::Mixed, scene.counters.cycles, false};
    for (const Candidate& each : candidates_)
        scene.ranking.push_back({each.region->id, each.region->live(), garbageIn(*each.region), each.predicted});
}

} // namespace gclab
