#include "core-gc/collectors/parallel/parallel_old.h"

#include "core-gc/collect/compacting/slider.h"
#include "core-gc/collectors/generational/compaction.h"
#include "core-gc/machine/machine.h"

#include <numbers>

namespace gclab {

using event::PrefixReason;

namespace {

/// The share of Old's capacity that may stay garbage: a bell curve, highest when Old is half live.
double deadShareAllowed(double density, uint32_t leastPercent) {
    const auto bell = [](double x) {
        constexpr double mean = 0.5, deviation = 0.8;
        return std::exp(-0.5 * std::pow((x - mean) / deviation, 2)) / (deviation * std::sqrt(2 * std::numbers::pi));
    };
    return bell(density) - bell(1) + leastPercent / 100.0;
}

/// Old's used regions, with the live bytes below the start of each.
class OldSummary {
public:
    OldSummary(const Space& old, const LiveMap& live, Bytes region) : used_(old.used()), region_(region) {
        for (Address at = old.bottom(); at < old.top(); at += region)
            liveBelow_.push_back(liveBelow_.back() + live.liveIn({at, std::min(at + region, old.top())}));
    }

    size_t regions() const { return liveBelow_.size() - 1; }
    Bytes live() const { return liveBelow_.back(); }
    Bytes dead() const { return used_ - live(); }

    size_t firstNotFullyLive() const {
        size_t index = 0;
        while (index < regions() && liveBelow_[index + 1] == region_ * (index + 1)) ++index;
        return index;
    }

    /// A region at whose start the garbage below is about `allowance`. Which of its neighbours a bisection stops at
    /// shows in HotSpot's log, so this one stops where that does.
    size_t regionWithDeadBelow(Bytes allowance, size_t low) const {
        for (size_t high = regions() - 1; low < high;) {
            const size_t middle = (low + high) / 2;
            if (deadBelow(middle) < allowance)
                low = middle + 1;
            else if (deadBelow(middle) > allowance && middle > low)
                high = middle - 1;
            else
                return middle;
        }
        return low;
    }

    /// What a prefix that ends here frees, for what it costs: moving an object costs more than adjusting it in place.
    double yield(size_t index) const {
        const Bytes liveAbove = live() - liveBelow_[index];
        return (dead() - deadBelow(index)).real() / (liveBelow_[index].real() + 1.25 * liveAbove.real());
    }

private:
    Bytes deadBelow(size_t index) const { return region_ * index - liveBelow_[index]; }

    Bytes used_;
    Bytes region_;
    std::vector<Bytes> liveBelow_{0_B};
};

} // namespace

void ParallelOld::collect(Collection& collection, bool lastAttempt) {
    const Options& options = heap_.machine().options();
    const Bytes regionSize = heap_.machine().plan().scale.compactionRegion;
    ++invocations_;
    Compaction compaction(collection, heap_, heap_.machine().plan().workers);
    const LiveMap& live = compaction.live();

    std::vector<Range> regions;
    for (size_t i = 0; i < Compaction::spaceCount; ++i)
        for (Address at = compaction.space(i).bottom(); at < compaction.space(i).top(); at += regionSize)
            regions.push_back({at, std::min(at + regionSize, compaction.space(i).top())});
    collection.beginPhase(Phase::Summary, compaction.liveObjects(), regions.size());
    Bytes allLive;
    for (uint32_t i = 0; i < regions.size(); ++i) {
        const Bytes inRegion = live.liveIn(regions[i]);
        allLive += inRegion;
        collection.note(event::RegionSummarised{i, regions[i].start.ref(), regions[i].end.ref(), inRegion});
    }

    std::optional<PrefixReason> maximal;
    if (lastAttempt)
        maximal = PrefixReason::LastAttempt;
    else if (collection.cause() == Cause::SystemGc && options.useMaximumCompactionOnSystemGc)
        maximal = PrefixReason::Requested;
    else if (allLive > heap_.old().capacity())
        maximal = PrefixReason::HeapTooFull;
    else if (invocations_ == options.heapFirstMaximumCompactionCount ||
             invocations_ - lastMaximal_ > options.heapMaximumCompactionInterval)
        maximal = PrefixReason::Periodic;
    event::DensePrefixChosen prefix = chooseDensePrefix(compaction, maximal);

    const Range old = heap_.old().space().usedRange(), dense{old.start, prefix.end};
    for (Address at = live.nextDead(dense); at < dense.end; at = live.nextDead({at, dense.end}))
        compaction.keepDead({at, std::max(live.nextLive({at, dense.end}), at + minObjectSize)});
    prefix.deadKept = compaction.deadKept();
    collection.note(prefix);

    compaction.slide(old, 0);
    appendYoung(compaction);

    Slider slider(collection, compaction.plan(), Slider::Ages::Kept);
    slider.slideInParallel(compaction.liveObjects(), regions, dense);
    compaction.finish(slider.objectsMoved());
}

event::DensePrefixChosen ParallelOld::chooseDensePrefix(const Compaction& compaction,
                                                        std::optional<PrefixReason> maximal) {
    const Space& old = compaction.space(0);
    const Bytes regionSize = heap_.machine().plan().scale.compactionRegion;
    const OldSummary summary(old, compaction.live(), regionSize);
    size_t best = summary.firstNotFullyLive();
    Bytes allowance;

    if (maximal || best == summary.regions()) {
        if (!old.empty()) lastMaximal_ = invocations_;
    } else {
        const double density = summary.live().real() / old.capacity().real();
        const double share = deadShareAllowed(density, heap_.machine().options().markSweepDeadRatio.value_or(1));
        allowance = std::min(summary.dead(), old.capacity().scaled(share)).roundedDown(wordSize);
        const size_t limit = summary.regionWithDeadBelow(allowance, best);
        for (size_t index = best + 1; index < limit; ++index)
            if (summary.yield(index) > summary.yield(best)) best = index;
    }
    return {(old.bottom() + regionSize * best).ref(),
            uint32_t(best),
            maximal.value_or(PrefixReason::BestRatio),
            {},
            allowance};
}

/// Each young space follows Old's objects, region by region, until a region does not fit. The rest slides to the bottom
/// of its own space, and the later spaces follow it there.
void ParallelOld::appendYoung(Compaction& compaction) const {
    const Bytes regionSize = heap_.machine().plan().scale.compactionRegion;
    size_t destination = 0;
    for (size_t index = 1; index < Compaction::spaceCount; ++index) {
        const Range used = compaction.space(index).usedRange();
        Address cut = compaction.plan().firstThatDoesNotFit(used, compaction.room(destination));
        if (cut != used.end)
            cut = compaction.live().boundaryFrom(used.start + (cut - used.start).roundedDown(regionSize));
        compaction.slide({used.start, cut}, destination);
        if (cut == used.end) continue;
        destination = index;
        compaction.slide({cut, used.end}, destination);
    }
}

} // namespace gclab
