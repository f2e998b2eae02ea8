// Parallel: several workers collect both generations, with the world stopped, for the best throughput. Its young
// collection, Parallel Scavenge, has these phases:
//
//   1. Safepoint     The threads stop. If Old could not take the expected promotion, a full collection runs instead.
//   2. Dirty cards   The workers claim dirty cards, and copy into promotion buffers of their own.
//   3. Roots         They claim roots.
//   4. Copy          Each works off its queue of slots, depth first, and steals from the others when it is empty.
//   5. References    Weak references and the string table lose the young objects that were not copied.
//   6. Swap          Eden and the from-space are emptied, the survivors swap, and the size policy adapts the spaces
//                    and the threshold (size_policy.h).
//
// The whole heap is collected by Parallel Old (parallel_old.h), or with -XX:-UseParallelOldGC by Serial Old.

#include "core-gc/collectors/parallel/parallel.h"

#include "core-gc/collectors/generational/serial_old.h"
#include "core-gc/collectors/parallel/parallel_old.h"
#include "core-gc/collectors/parallel/size_policy.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

using event::FullReason;

TwoGenerations::YoungLimits limitsOf(const Machine& machine) {
    const HeapPlan& plan = machine.plan();
    const Options& options = machine.options();
    if (!options.useAdaptiveSizePolicy) return {plan.eden, plan.survivor};
    const uint32_t divisor = options.minSurvivorRatio.value_or(options.survivorRatio ? plan.survivorDivisor : 3);
    return {plan.maxYoung - plan.scale.grain * 2,
            (plan.maxYoung / std::max(3U, divisor)).roundedDown(plan.scale.grain)};
}

std::unique_ptr<OldGeneration> makeOld(Machine& machine, Address bottom) {
    return std::make_unique<OldGeneration>(machine, bottom, machine.plan().scale.grain);
}

class Parallel final : public TwoGenerations {
public:
    explicit Parallel(Machine& machine)
        : TwoGenerations(machine, limitsOf(machine), makeOld), options_(machine.options()),
          fullKind_(options_.collector == CollectorId::Parallel ? CollectionKind::ParallelOld
                                                                : CollectionKind::SerialOld),
          serialOld_(*this, SerialOld::DeadSpace::InEverySpace), parallelOld_(*this), sizePolicy_(*this) {
        tenuring_.hotSpotKeepsAges = false;
        tenuring_.desiredSurvivorSize = to().capacity();
        if (options_.useAdaptiveSizePolicy)
            tenuring_.threshold = std::min(options_.initialTenuringThreshold.value_or(7), tenuring_.maximum);
        if (options_.neverTenure) tenuring_.threshold = MarkWord::maxAge + 1;
    }

    bool wantsOld(Bytes) const override { return false; }

    Allocation allocate(Bytes size) override {
        if (const Allocation young = allocateInEden(size)) return young;
        if (isLarge(size)) return allocateInOld(size);
        // When even a full collection has left Eden full, the next few objects go to Old without another.
        const std::scoped_lock lock(spilling_);
        if (spilled_ == mostSpilled) spilled_ = 0;
        if (spilled_ == 0) return {};
        ++spilled_;
        return allocateInOld(size);
    }

    Allocation collectAndAllocate(Bytes size) override {
        Allocation found = collectUntilItFits(size);
        if (!sizePolicy_.takeOverheadVerdict()) return found;
        if (found) (young().contains(found.at) ? eden() : old().space()).setTop(found.at);
        return {.overheadLimit = true};
    }

    void collectFully(Cause cause) override { scavengeThenCollectFully(cause, reasonFor(cause), {}); }

    void collectYoung() override {
        if (const std::optional<FullReason> trouble = scavenge(Cause::User))
            collectFully(Cause::Ergonomics, *trouble, expectedPromotion());
    }

    std::string summary() const override {
        const GcLog& log = machine_.log();
        const auto line = [&](std::string_view name, const Space& space) {
            return spaceLine(name, space, 1) + GcLog::addresses({space.bottom(), space.top(), space.end()}, ",") + '\n';
        };
        const Space& tenured = old().space();
        const Address youngEnd = std::max(from().end(), to().end());
        return log.generationLine("PSYoungGen     ", youngCapacity(), youngUsed(),
                                  {young().start, youngEnd, young().end}) +
               line("eden", eden()) + line("from", from()) + line("to  ", to()) +
               log.generationLine(oldName() + std::string(15 - oldName().size(), ' '), old().capacity(), old().used(),
                                  {tenured.bottom(), tenured.end(), tenured.reserved().end}) +
               line("object", tenured);
    }

private:
    static constexpr uint32_t mostSpilled = 64;

    std::string oldName() const { return fullKind_ == CollectionKind::ParallelOld ? "ParOldGen" : "PSOldGen"; }
    bool isLarge(Bytes size) const { return size >= eden().capacity() / 2; }
    Bytes expectedPromotion() const { return Bytes(uint64_t(promotion_.padded())); }

    Allocation allocateInEden(Bytes size) { return {eden().claim(size).start, Placement::Eden}; }

    Allocation allocateInOld(Bytes size) {
        const Address at = old().allocate(size, OldGeneration::Growth::Allowed);
        if (at != Address()) {
            const std::scoped_lock lock(sampling_);
            directInOld_.sample(double(size / wordSize));
        }
        return {at, isLarge(size) ? Placement::HalfOfEden : Placement::YoungIsFull, eden().capacity()};
    }

    Allocation collectUntilItFits(Bytes size) {
        const std::optional<FullReason> trouble = scavenge(Cause::AllocationFailure);
        if (trouble) collectFully(Cause::Ergonomics, *trouble, expectedPromotion());
        Allocation found = allocateInEden(size);
        if (!found && !trouble) {
            scavengeThenCollectFully(Cause::AllocationFailure, FullReason::RequestTooLarge, size);
            found = allocateInEden(size);
        }
        if (found)
            spilled_ = 0;
        else if (spilled_ == 0 && !isLarge(size))
            spilled_ = 1;
        if (found || (found = allocateInOld(size))) return found;

        scavengeThenCollectFully(Cause::AllocationFailure, FullReason::LastAttempt, size);
        found = allocateInEden(size);
        return found ? found : allocateInOld(size);
    }

    event::GuaranteeChecked guarantee() const {
        const bool passed = to().empty() && std::min(expectedPromotion(), youngUsed()) < old().free();
        return {old().free(), expectedPromotion(), youngUsed(), to().empty(), passed};
    }

    /// Says why a full collection must follow, if one must.
    std::optional<FullReason> scavenge(Cause cause) {
        const event::GuaranteeChecked check = guarantee();
        if (!check.passed) return FullReason::GuaranteeFailed;

        Collection collection(machine_, CollectionKind::ParallelScavenge, cause);
        collection.note(check);
        const Bytes heapBefore = youngUsed() + old().used();
        GenerationEntry entry{"PSYoungGen", {youngUsed()}};
        const Scale& scale = machine_.plan().scale;
        const auto buffers = [](Bytes size, bool givesUp) {
            return BufferRules{.exclusive = false, .size = size, .directFrom = size / 2 + 1_B, .givesUp = givesUp};
        };
        const YoungOutcome outcome =
            evacuateYoung(collection, *this,
                          {CollectionKind::ParallelScavenge, tenuring_.threshold, options_.alwaysTenure,
                           buffers(scale.youngPlab, false), buffers(scale.oldPlab, true)});

        sizePolicy_.measure(collection, false);
        if (outcome.succeeded()) {
            // HotSpot adds the second average in words, as if they were bytes.
            promotion_.sample(outcome.promoted.real() + directInOld_.padded());
            tenuring_.bytesOfAge = outcome.ages.bytes;
            if (options_.useAdaptiveSizePolicy) adapt(collection, outcome, entry);
        }
        entry.occupancy = {entry.occupancy.before, youngUsed(), youngCapacity()};
        collection.entry().scavengeFailed = !outcome.succeeded();
        finish(collection, {entry}, heapBefore);

        if (!outcome.succeeded()) return FullReason::PromotionFailed;
        return expectedPromotion() > old().free() ? std::optional(FullReason::PromotionOutlook) : std::nullopt;
    }

    void adapt(const Collection& collection, const YoungOutcome& outcome, GenerationEntry& entry) {
        const event::ThresholdSet choice = sizePolicy_.afterScavenge(collection, outcome, tenuring_);
        tenuring_.desiredSurvivorSize = choice.desired;
        if (!options_.neverTenure && !options_.alwaysTenure) {
            tenuring_.threshold = choice.after;
            if (Recorder* recorder = collection.recorder()) recorder->syncTenuring();
            collection.note(choice);
        }
        entry.tenuring = machine_.log().tenuringLines(tenuring_);
    }

    void scavengeThenCollectFully(Cause cause, FullReason reason, Bytes needed) {
        if (options_.scavengeBeforeFullGc) scavenge(cause);
        collectFully(cause, reason, needed);
    }

    void collectFully(Cause cause, FullReason reason, Bytes needed) {
        Collection collection(machine_, fullKind_, cause);
        const Bytes youngBefore = youngUsed(), oldBefore = old().used();
        if (reason == FullReason::GuaranteeFailed) collection.note(guarantee());
        collection.collectWholeHeap(
            {fullKind_, reason, needed, reason == FullReason::RequestTooLarge ? eden().free() : old().free()});
        if (fullKind_ == CollectionKind::ParallelOld)
            parallelOld_.collect(collection, reason == FullReason::LastAttempt);
        else
            serialOld_.collect(collection, reason == FullReason::LastAttempt);

        sizePolicy_.measure(collection, true);
        if (options_.useAdaptiveSizePolicy) sizePolicy_.afterFullCollection(collection, expectedPromotion());
        collection.entry().full = true;
        finish(collection,
               {{"PSYoungGen", {youngBefore, youngUsed(), youngCapacity()}},
                {oldName(), {oldBefore, old().used(), old().capacity()}}},
               youngBefore + oldBefore);
    }

    void finish(Collection& collection, std::vector<GenerationEntry> generations, Bytes heapBefore) {
        collection.entry().timesGenerations = false;
        collection.entry().generations = std::move(generations);
        // The copies that a failed scavenge has left in the to-space do not count.
        collection.entry().heap = {heapBefore, youngUsed() + old().used(), capacity()};
        collection.end();
    }

    const Options& options_;
    CollectionKind fullKind_;
    SerialOld serialOld_;
    ParallelOld parallelOld_;
    SizePolicy sizePolicy_;
    PaddedAverage promotion_;
    std::mutex sampling_;
    PaddedAverage directInOld_;
    std::mutex spilling_;
    uint32_t spilled_ = 0;
};

} // namespace

std::unique_ptr<Collector> makeParallel(Machine& machine) {
    return std::make_unique<Parallel>(machine);
}

} // namespace gclab
