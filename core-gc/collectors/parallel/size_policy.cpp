#include "core-gc/collectors/parallel/size_policy.h"

#include "core-gc/machine/machine.h"

namespace gclab {

using event::ResizeReason;
using event::ThresholdReason;

namespace {

constexpr uint32_t scavengesUntilReady = 5;
constexpr double costTolerance = 1.1;
constexpr double growth = 0.2, startUpBonus = 0.8, shrinkage = 0.05;
constexpr uint32_t strikesToGiveUp = 5;

} // namespace

SizePolicy::SizePolicy(TwoGenerations& heap) : heap_(heap), roomForPromotion_(heap.old().capacity()) {}

void SizePolicy::measure(const Collection& collection, bool full) {
    Costs& costs = full ? full_ : young_;
    const Duration now = heap_.machine().now();
    if (collection.cause() != Cause::SystemGc) {
        costs.pause.sample(inSeconds(collection.elapsed()));
        costs.share.sample(inSeconds(collection.elapsed()) / std::max(1e-9, inSeconds(now - costs.lastEnd)));
        ++costs.count;
    }
    costs.lastEnd = now;
}

/// A full collection long ago counts for less and less.
double SizePolicy::fullShare() const {
    const double since = inSeconds(heap_.machine().now() - full_.lastEnd);
    const double usualInterval = full_.pause.value() / std::max(1e-9F, full_.share.value());
    return full_.share.value() * std::min(1.0, 10 * usualInterval / std::max(1e-9, since));
}

SizePolicy::Decision SizePolicy::decide(Bytes current, const Costs& costs, double ownShare, uint32_t halvings) const {
    const Machine& machine = heap_.machine();
    const Options& options = machine.options();
    const Bytes grain = machine.plan().scale.grain;

    if (options.maxGcPauseMillis) {
        const double goal =
            inSeconds(heap_.machine().clock().goal(std::chrono::milliseconds(*options.maxGcPauseMillis)));
        if (costs.pause.value() > goal)
            return {current.scaled(1 - shrinkage).roundedDown(grain), ResizeReason::PauseGoal, costs.pause.value(),
                    goal};
    }
    const double allowed = 1 / (1.0 + options.gcTimeRatio.value_or(99)), share = totalShare();
    if (share > allowed) {
        const double step =
            (growth + std::ldexp(startUpBonus, -int(std::min(halvings, 30U)))) * std::min(1.0, ownShare / share);
        return {current.scaled(1 + step).roundedUp(grain), ResizeReason::ThroughputGoal, 100 * share, 100 * allowed};
    }
    if (scavenges_ < scavengesUntilReady) return {current};
    const double part = current.real() / (heap_.eden().capacity() + roomForPromotion_).real();
    return {current.scaled(1 - shrinkage * part).roundedDown(grain), ResizeReason::Footprint, 100 * share,
            100 * allowed};
}

void SizePolicy::resizeEden(const Collection& collection) {
    const HeapPlan& plan = heap_.machine().plan();
    Space& eden = heap_.eden();
    const Bytes before = eden.capacity(), survivors = heap_.from().capacity() + heap_.to().capacity();
    const Decision decision = decide(before, young_, young_.share.value(), scavenges_ / 8);
    // Young as a whole stays between its initial size and its maximum; only a pause goal takes it lower.
    const Bytes floor = std::max(plan.scale.grain, plan.eden / 8);
    const Bytes least = std::max(eden.used().roundedUp(plan.scale.grain),
                                 decision.reason == ResizeReason::PauseGoal
                                     ? floor
                                     : std::min(before, std::max(floor, plan.initialYoung.less(survivors))));
    eden.setCapacity(std::max(least, std::min({decision.size, eden.maximum(), plan.maxYoung - survivors})));
    collection.noteResized(edenId, decision.reason, before, eden.capacity(), decision.measured, decision.goal);
}

event::ThresholdSet SizePolicy::afterScavenge(const Collection& collection, const YoungOutcome& outcome,
                                              const Tenuring& tenuring) {
    strikes_ = 0;
    const Bytes survived = heap_.from().used();
    survived_.sample((outcome.overflowed ? survived + outcome.promoted : survived).real());
    const auto threshold = uint8_t(tenuring.threshold);
    event::ThresholdSet choice{threshold, threshold, 0, ThresholdReason::Unchanged, survived, heap_.to().capacity()};
    if (collection.cause() == Cause::SystemGc) return choice;

    if (++scavenges_ >= scavengesUntilReady) {
        const HeapPlan& plan = heap_.machine().plan();
        Space& to = heap_.to();
        const Bytes before = to.capacity();
        const Bytes wanted = std::max({Bytes(uint64_t(survived_.padded())), plan.scale.grain, plan.survivor / 4})
                                 .roundedUp(plan.scale.grain);
        choice.desired = std::min(wanted, to.maximum());
        to.setCapacity(choice.desired);
        // Eden is empty, and gives way.
        heap_.eden().setCapacity(
            std::min(heap_.eden().capacity(), plan.maxYoung - to.capacity() - heap_.from().capacity()));
        collection.noteResized(heap_.toId(), ResizeReason::SurvivorNeed, before, to.capacity(), survived_.padded(), 0);

        if (outcome.overflowed)
            choice.reason = ThresholdReason::Overflow;
        else if (wanted > to.maximum())
            choice.reason = ThresholdReason::SurvivorLimit;
        else if (young_.share.value() > costTolerance * full_.share.value())
            choice.reason = ThresholdReason::YoungCostly;
        else if (full_.share.value() > costTolerance * young_.share.value())
            choice.reason = ThresholdReason::FullCostly;

        if (choice.reason == ThresholdReason::FullCostly)
            choice.after = uint8_t(std::min(tenuring.threshold + 1, tenuring.maximum));
        else if (choice.reason != ThresholdReason::Unchanged && threshold > 1)
            choice.after = threshold - 1;
    }
    resizeEden(collection);
    return choice;
}

void SizePolicy::afterFullCollection(const Collection& collection, Bytes expectedPromotion) {
    if (collection.cause() == Cause::SystemGc) return;
    OldGeneration& old = heap_.old();
    const Bytes before = old.capacity();
    const Decision decision = decide(roomForPromotion_, full_, full_.share.value(), full_.count / 2);
    roomForPromotion_ = std::clamp(decision.size, heap_.machine().plan().scale.grain, old.space().maximum());
    old.setCapacity(old.used() + roomForPromotion_ + expectedPromotion);

    const bool asDecided = (old.capacity() > before) == (decision.reason == ResizeReason::ThroughputGoal);
    if (asDecided && decision.reason != ResizeReason::Demand)
        collection.noteResized(oldId, decision.reason, before, old.capacity(), decision.measured, decision.goal);
    else if (old.capacity() > before)
        collection.noteResized(oldId, ResizeReason::Demand, before, old.capacity(), expectedPromotion.real(), 0);
    else
        old.setCapacity(before);
    resizeEden(collection);
    countStrike();
}

void SizePolicy::countStrike() {
    const Options& options = heap_.machine().options();
    const Bytes maxEden = heap_.machine().plan().maxYoung - heap_.from().capacity() - heap_.to().capacity();
    const auto nearlyFull = [&](Bytes used, Bytes maximum) {
        return maximum.less(used) * 100 < maximum * options.gcHeapFreeLimit;
    };
    const bool strike = options.useGcOverheadLimit && 100 * totalShare() > options.gcTimeLimit &&
                        nearlyFull(heap_.old().used(), heap_.old().space().maximum()) &&
                        nearlyFull(heap_.eden().used(), maxEden);
    strikes_ = strike ? strikes_ + 1 : 0;
}

bool SizePolicy::takeOverheadVerdict() {
    if (strikes_ < strikesToGiveUp) return false;
    strikes_ = 0;
    return true;
}

} // namespace gclab
