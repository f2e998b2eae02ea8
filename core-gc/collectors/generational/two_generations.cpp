#include "core-gc/collectors/generational/two_generations.h"

#include "core-gc/machine/machine.h"

#include <fmt/core.h>

namespace gclab {
namespace {

/// Spaces start where the side tables have a boundary, so that no card, block or region belongs to two.
Bytes strideOf(Bytes maximum, const Scale& scale) {
    return maximum.roundedUp(std::max(scale.compactionRegion, LiveMap::blockSize));
}

std::array<Space, 2> survivorsAfter(const Space& eden, const HeapPlan& plan, Bytes maximum) {
    const Address first = eden.bottom() + strideOf(eden.maximum(), plan.scale);
    return {Space(first, plan.survivor, maximum), Space(first + strideOf(maximum, plan.scale), plan.survivor, maximum)};
}

} // namespace

TwoGenerations::TwoGenerations(Machine& machine, YoungLimits limits, OldFactory makeOld)
    : machine_(machine), eden_(heapStart, machine.plan().eden, std::max(machine.plan().eden, limits.eden)),
      survivors_(survivorsAfter(eden_, machine.plan(), std::max(machine.plan().survivor, limits.survivor))),
      old_(makeOld(machine, survivors_[1].bottom() + strideOf(survivors_[1].maximum(), machine.plan().scale))),
      live_(machine.heap().reserved().end, std::min(64_KB, machine.plan().scale.compactionRegion)),
      slidePlan_(machine.heap(), live_) {
    tenuring_.threshold = tenuring_.maximum = machine.plan().maxTenuringThreshold;
    tenuring_.desiredSurvivorSize = desiredSurvivorSize();
    for (const Space* space : {&eden_, &survivors_[0], &survivors_[1], &old_->space()})
        machine.heap().prepare(space->reserved(), space->capacity(), machine.options());
}

Bytes TwoGenerations::desiredSurvivorSize() const {
    return (to().capacity() * machine_.options().targetSurvivorRatio / 100).roundedDown(wordSize);
}

BufferPolicy TwoGenerations::bufferPolicy(size_t threads) const {
    return bufferPolicyFor(machine_, eden_.capacity(), threads);
}

bool TwoGenerations::hasPlainBarrier() const {
    return machine_.options().barrierOff != BarrierOff::Card;
}

BarrierReport TwoGenerations::store(Strand&, Address slot, Address marked, Ref value) {
    using event::CardEffect;
    machine_.memory().setReference(slot, value);
    const bool inOld = marked >= young().end;
    if (!hasPlainBarrier()) return {inOld ? CardEffect::BarrierOff : CardEffect::OutsideOld};
    CardTable& cards = machine_.heap().cards();
    const bool wasDirty = cards.isDirty(marked);
    cards.dirty(marked);
    return {!inOld ? CardEffect::OutsideOld : wasDirty ? CardEffect::AlreadyDirty : CardEffect::Dirtied};
}

std::vector<SpaceState> TwoGenerations::spaces() const {
    const auto state = [&](SpaceKind kind, const Space& space) {
        return SpaceState{kind,
                          uint8_t(&space == &survivors_[1]),
                          &space == &to(),
                          space.bottom(),
                          space.top(),
                          space.end(),
                          space.maximum()};
    };
    SpaceState old = state(SpaceKind::Old, old_->space());
    old.hasFreeList = !machine_.heap().padding().space.empty();
    if (old.hasFreeList) old.holes = old.used().less(old_->used());
    return {state(SpaceKind::Eden, eden_), state(SpaceKind::Survivor, survivors_[0]),
            state(SpaceKind::Survivor, survivors_[1]), old};
}

Bytes TwoGenerations::maxCapacity() const {
    const HeapPlan& plan = machine_.plan();
    return plan.maxHeap - plan.survivorFor(plan.maxYoung);
}

void TwoGenerations::forEachObject(FunctionRef<void(Ref, Bytes)> visit) const {
    for (const Space* space : {&eden_, &survivors_[0], &survivors_[1], &old().space()})
        machine_.memory().forEachObject(space->usedRange(), visit, machine_.heap().padding());
}

bool TwoGenerations::remembers(Ref holder, Address slot, Ref target) const {
    if (young().contains(holder) || !young().contains(target)) return true;
    const CardTable& cards = machine_.heap().cards();
    return cards.isDirty(slot) || (!machine_.memory().layoutOf(holder).hasReferenceElements && cards.isDirty(holder));
}

std::string TwoGenerations::spaceLine(std::string_view name, const Space& space, int percentWidth) const {
    return fmt::format("  {} space {}, {:{}}% used ", name, machine_.log().size(space.capacity()),
                       space.used() * 100 / space.capacity(), percentWidth);
}

} // namespace gclab
