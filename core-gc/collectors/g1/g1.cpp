// G1: the heap is a grid of regions. Every pause evacuates all young ones, so that it can be kept within a time goal by
// choosing how many there are. An evacuation pause (evacuation_pause.h), with the world stopped:
//
//   1. Safepoint        The threads stop, and the tenuring threshold is set.
//   2. Collection set   All young regions; in a mixed pause also the old ones with the most garbage (g1_policy.h).
//   3. Remembered sets  Refine the cards that are still queued (barriers.h).
//   4. Roots            Copy what they point to in the collection set.
//   5. Cards            The same for the cards in the collection set's remembered sets.
//   6. Copy             Follow the copies' references, with work stealing.
//   7. References
//   8. Free regions     The collection set, and humongous arrays to which nothing was found to point.
//
// To learn which old regions are worth it, a marking cycle (g1_cycle.h) runs when they fill much of the heap:
//
//   1. Initial mark      stopped   Part of a young pause. Each region notes its top (TAMS); what comes later is live.
//   2. Root regions      running   Mark what the survivors point to.
//   3. Concurrent mark   running   Trace the old regions. The pre-barrier saves overwritten references.
//   4. Remark            stopped   Mark what has been saved; deal with References.
//   5. Cleanup           stopped   Count each region's live bytes, free the empty ones, rank the others.
//   6. Mixed                       The next pauses take a few of the best each.
//
// If all that cannot keep up, one thread compacts the whole heap (full_collection.h).

#include "core-gc/collectors/g1/g1.h"

#include "core-gc/collectors/g1/full_collection.h"
#include "core-gc/collectors/g1/g1_cycle.h"
#include "core-gc/journal/recording/program_trace.h"
#include "core-gc/machine/machine.h"

#include <fmt/core.h>

#include <utility>

namespace gclab {
namespace {

using event::FullReason;

class G1 final : public Collector {
public:
    explicit G1(Machine& machine)
        : machine_(machine), heap_(machine), regions_(heap_.regions), policy_(heap_), cycle_(heap_, policy_),
          full_(heap_) {
        tenuring_.threshold = tenuring_.maximum = machine.plan().maxTenuringThreshold;
        tenuring_.desiredSurvivorSize = desiredSurvivorSize();
    }

    void start() override {
        cycle_.start("G1 marker");
        heap_.barriers.startRefinementThread();
    }

    // ---- Allocation

    bool wantsOld(Bytes size) const override { return regions_.isHumongous(size); }

    Allocation allocate(Bytes size) override {
        if (!wantsOld(size)) return {allocateBuffer(size, size).start, Placement::Eden};
        return markingIsDue(size) ? Allocation() : allocateHumongous(size);
    }

    Range allocateBuffer(Bytes least, Bytes most) override { return allocateInEden(least, most, false); }

    BufferPolicy bufferPolicy(size_t threads) const override {
        BufferPolicy policy = bufferPolicyFor(machine_, policy_.edenTarget(), threads);
        policy.size = std::min(policy.size, regions_.regionSize() / 2);
        return policy;
    }

    Allocation collectAndAllocate(Bytes size) override {
        const auto attempt = [&]() -> Allocation {
            if (!wantsOld(size)) return {allocateInEden(size, size, true).start, Placement::Eden};
            const Allocation found = allocateHumongous(size);
            // It takes whole regions, so it may pass the threshold though its size alone did not.
            if (found && !markNext_) dueSinceLastPause_ = markingIsDue({});
            return found;
        };
        if (const auto due = wantsOld(size) ? markingIsDue(size) : std::nullopt) {
            evacuate(Cause::G1HumongousAllocation, due);
            if (const Allocation found = attempt()) return found;
        }
        evacuate(wantsOld(size) ? Cause::G1HumongousAllocation : Cause::G1EvacuationPause, {});
        for (const FullReason reason : {FullReason::NoFreeRegion, FullReason::LastAttempt}) {
            if (const Allocation found = attempt()) return found;
            collectFully(Cause::AllocationFailure, reason, size);
        }
        return attempt();
    }

    // ---- Barriers

    bool hasPlainBarrier() const override { return false; }
    BarrierReport store(Strand& thread, Address slot, Address, Ref value) override {
        return heap_.barriers.store(thread, slot, value);
    }
    void keepAlive(Strand& thread, Ref object) override { heap_.barriers.save(thread, object); }
    void takeBuffersOf(Strand& thread) override { heap_.barriers.takeBuffersOf(thread); }

    // ---- Collections on request

    bool hasCycles() const override { return true; }
    bool canStartCycle() const override { return !cycle_.running(); }
    void collectFully(Cause cause) override { collectFully(cause, reasonFor(cause), {}); }
    void collectYoung() override { evacuate(Cause::User, {}); }

    void startCycle(Cause cause) override {
        using event::CycleTrigger;
        if (cycle_.running()) return;
        policy_.dropCandidates();
        evacuate(cause, {{cause == Cause::MetadataThreshold ? CycleTrigger::Metadata : CycleTrigger::Requested}});
    }

    // ---- Reports

    std::vector<SpaceState> spaces() const override {
        std::vector<SpaceState> spaces;
        spaces.reserve(regions_.size());
        for (size_t i = 0; i < regions_.size(); ++i) {
            const Region& region = regions_[i];
            spaces.push_back({region.kind(), 1, false, region.bottom(), region.top(), region.end(), region.maximum()});
        }
        return spaces;
    }

    std::vector<RegionFacts> regionFacts() const override {
        std::vector<RegionFacts> facts;
        for (size_t i = 0; i < regions_.size(); ++i) {
            const Region& region = regions_[i];
            facts.push_back(
                {region.tams, region.counted ? std::optional(region.live()) : std::nullopt, region.inCollectionSet});
        }
        return facts;
    }

    Bytes capacity() const override { return regions_.capacity(); }
    Bytes maxCapacity() const override { return machine_.plan().maxHeap; }
    Bytes edenTarget() const override { return policy_.edenTarget(); }
    Bytes cycleThreshold() const override { return policy_.markingThreshold(); }
    Tenuring tenuring() const override { return tenuring_; }
    bool heapIsSound() const override { return true; }

    void describe(Scene& scene) const override {
        policy_.describe(scene);
        cycle_.describe(scene);
        heap_.remembered.describe(scene);
        heap_.barriers.describe(scene);
    }

    void forEachObject(FunctionRef<void(Ref, Bytes)> visit) const override {
        for (const Region* region :
             regions_.where([](const Region& each) { return each.kind() != SpaceKind::HumongousTail; }))
            machine_.memory().forEachObject(region->usedRange(), visit);
    }

    bool remembers(Ref, Address slot, Ref target) const override {
        const Region &source = regions_.at(slot), &region = regions_.at(target);
        return source.isYoung() || &source == &region || machine_.heap().cards().isDirty(slot) ||
               heap_.remembered.contains(region, slot);
    }

    std::string summary() const override {
        const GcLog& log = machine_.log();
        const uint32_t survivors = regions_.count(SpaceKind::Survivor),
                       young = survivors + regions_.count(SpaceKind::Eden);
        const Bytes size = regions_.regionSize();
        return log.generationLine("garbage-first heap  ", capacity(), usage().used(),
                                  {heapStart, heapStart + capacity(), heapStart + maxCapacity()}) +
               fmt::format("  region size {}, {} young ({}), {} survivors ({})\n", log.size(size), young,
                           log.size(size * young), survivors, log.size(size * survivors));
    }

private:
    Bytes desiredSurvivorSize() const {
        return regions_.regionSize() * policy_.maxSurvivorRegions() * machine_.options().targetSurvivorRatio / 100;
    }

    std::optional<event::CycleTriggered> markingIsDue(Bytes request) const {
        return cycle_.running() ? std::nullopt : policy_.markingIsDue(request);
    }

    Allocation allocateHumongous(Bytes size) {
        const std::scoped_lock lock(regions_.mutex());
        return {regions_.takeHumongous(size), Placement::Humongous, regions_.regionSize() / 2};
    }

    Range allocateInEden(Bytes least, Bytes most, bool mayGrow) {
        for (;;) {
            Region* const current = eden_.load(std::memory_order_acquire);
            if (const Range room = current ? current->claim(least, most) : Range(); !room.empty()) return room;
            if (!takeEdenRegion(current, mayGrow)) return {};
        }
    }

    /// False if young has reached its target, or no region is free.
    bool takeEdenRegion(Region* full, bool mayGrow) {
        std::unique_lock lock(regions_.mutex());
        if (eden_ != full) return true; // another thread came first
        Recorder* recorder = machine_.recorder();
        if (const Range rest = full ? full->claim(minObjectSize, full->capacity()) : Range(); !rest.empty()) {
            machine_.memory().fill(rest);
            if (recorder) recorder->add(event::FillerPlaced{rest});
        }
        const uint32_t young = regions_.count(SpaceKind::Eden) + regions_.count(SpaceKind::Survivor);
        Region* const fresh = young < policy_.youngTarget() ? regions_.take(SpaceKind::Eden, mayGrow) : nullptr;
        eden_.store(fresh, std::memory_order_release);
        lock.unlock();
        if (fresh && recorder) {
            heap_.show();
            Strand& thread = machine_.world().turnHolder();
            if (thread.role != Role::User)
                ProgramTrace(*recorder, thread)
                    .step(event::EdenRegionTaken{fresh->id, young + 1, policy_.youngTarget()});
        }
        return fresh != nullptr;
    }

    RegionCounts countRegions() const {
        return {regions_.count(SpaceKind::Eden),
                regions_.count(SpaceKind::Survivor),
                regions_.count(SpaceKind::Old),
                regions_.count(SpaceKind::Humongous) + regions_.count(SpaceKind::HumongousTail),
                uint32_t(policy_.edenTarget() / regions_.regionSize()),
                capacity()};
    }

    void evacuate(Cause cause, std::optional<event::CycleTriggered> newTrigger) {
        if (const auto due = std::exchange(dueSinceLastPause_, {}); !newTrigger) newTrigger = due;
        const bool initialMark = newTrigger || markNext_, mixed = !initialMark && policy_.nextPauseIsMixed();
        Collection collection(machine_, mixed ? CollectionKind::G1Mixed : CollectionKind::G1Young, cause);
        RegionEntry& entry = collection.entry().regions.emplace(RegionEntry{countRegions(), {}, initialMark});
        if (newTrigger) collection.note(*newTrigger);
        cycle_.finishRootRegions();
        eden_ = nullptr;

        // G1 sets the threshold at the start of a pause, from the ages that the one before left.
        const event::ThresholdSet choice = AgeTable{tenuring_.bytesOfAge}.chooseThreshold(
            tenuring_.threshold, tenuring_.maximum, desiredSurvivorSize());
        tenuring_.threshold = choice.after;
        tenuring_.desiredSurvivorSize = choice.desired;
        entry.tenuring = machine_.log().tenuringLines(tenuring_);
        if (Recorder* recorder = collection.recorder()) recorder->syncTenuring();
        collection.note(choice);

        collection.beginPhase(Phase::CollectionSet);
        const PauseOutcome outcome = evacuateRegions(
            collection, heap_,
            {policy_.chooseCollectionSet(collection, mixed), choice.after, policy_.maxSurvivorRegions()});
        tenuring_.bytesOfAge = outcome.ages.bytes;
        collection.addPromoted(outcome.promoted);
        entry.exhausted = !outcome.failed.empty();
        entry.parallelTime = outcome.copyTime;

        if (initialMark) cycle_.initialMark(collection);
        policy_.afterPause(collection, outcome, mixed);
        const std::optional<event::CycleTriggered> due = markingIsDue({});
        markNext_ = due.has_value();
        if (due) collection.note(*due);
        finish(collection);
    }

    void collectFully(Cause cause, FullReason reason, Bytes needed) {
        Collection collection(machine_, CollectionKind::SerialOld, cause);
        collection.entry().full = true;
        collection.entry().regions = RegionEntry{countRegions()};
        cycle_.abandon(collection);
        policy_.dropCandidates();
        markNext_ = false;
        dueSinceLastPause_.reset();
        eden_ = nullptr;
        collection.collectWholeHeap(
            {CollectionKind::SerialOld, reason, needed, regions_.regionSize() * regions_.count(SpaceKind::Free)});
        full_.collect(collection);
        policy_.afterFullCollection(collection);
        finish(collection);
    }

    void finish(Collection& collection) const {
        collection.entry().regions->after = countRegions();
        collection.measureHeap();
        collection.end();
    }

    Machine& machine_;
    G1Heap heap_;
    Regions& regions_;
    G1Policy policy_;
    G1Cycle cycle_;
    G1FullCollection full_;
    Tenuring tenuring_;
    std::atomic<Region*> eden_ = nullptr;
    bool markNext_ = false;                                  // the next young pause is an initial mark
    std::optional<event::CycleTriggered> dueSinceLastPause_; // likewise, and that pause has yet to say why
};

} // namespace

std::unique_ptr<Collector> makeG1(Machine& machine) {
    return std::make_unique<G1>(machine);
}

} // namespace gclab
