#include "core-gc/collectors/generational/heap_sizer.h"

#include "core-gc/collectors/free_ratios.h"
#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {

using event::ResizeReason;

void HeapSizer::resizeOld(const Collection& collection, Bytes capacityAtStart) {
    const HeapPlan& plan = heap_.machine().plan();
    OldGeneration& old = heap_.old();
    const Bytes capacity = old.capacity();
    const FreeRatios ratios(heap_.machine().options());
    const auto capacityWithFree = [&](uint32_t percent) {
        return std::max(plan.initialOld, capacityLeavingFree(old.used(), percent));
    };
    const auto resize = [&](Bytes to, ResizeReason reason, uint32_t goal) {
        const double percentFree = 100 * old.free().real() / capacity.real();
        old.setCapacity(to);
        collection.noteResized(oldId, reason, capacity, old.capacity(), percentFree, goal);
    };

    // Shrinking is damped, 0%, 10%, 40%, 100% on collections in a row, lest the heap shrink only to grow again.
    const uint32_t damping = std::exchange(shrinkPercent_, 0);
    const Bytes low = capacityWithFree(ratios.least), high = capacityWithFree(ratios.most);
    if (capacity < low) {
        if (low - capacity >= plan.scale.minHeapDelta) resize(low, ResizeReason::TooLittleFree, ratios.least);
        return;
    }
    Bytes shrink = std::min(capacity.less(capacityAtStart), capacity - low); // what promotion made it grow
    if (capacity > high) {
        shrink = std::max(shrink, (capacity - high) / 100 * damping);
        shrinkPercent_ = damping == 0 ? 10 : std::min(damping * 4, 100U);
    }
    if (shrink >= plan.scale.minHeapDelta)
        resize(capacity - shrink.roundedDown(plan.scale.page), ResizeReason::TooMuchFree, ratios.most);
}

void HeapSizer::resizeYoung(const Collection& collection) {
    if (!heap_.from().empty() || !heap_.to().empty()) return;
    const HeapPlan& plan = heap_.machine().plan();
    const std::vector<Strand*>& threads = heap_.machine().world().threads();
    const auto nonDaemons =
        uint64_t(std::count_if(threads.begin(), threads.end(), [](Strand* s) { return s->role == Role::Program; }));
    const Bytes wanted = heap_.old().capacity() / plan.newRatio + plan.scale.youngPerThread * nonDaemons;
    const Bytes young = std::clamp(wanted.roundedUp(plan.scale.grain), plan.initialYoung, plan.maxYoung);

    const Bytes before = heap_.eden().capacity(), survivor = plan.survivorFor(young);
    const Bytes eden = std::min(young - survivor * 2, heap_.eden().maximum());
    if (eden < before && !heap_.eden().empty()) return;
    heap_.eden().setCapacity(eden);
    heap_.from().setCapacity(survivor);
    heap_.to().setCapacity(survivor);
    collection.noteResized(edenId, ResizeReason::FollowsOld, before, eden, heap_.old().capacity().real(),
                           plan.newRatio);
}

} // namespace gclab
