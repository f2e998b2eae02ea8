#include "core-gc/collectors/generational/old_generation.h"

#include "core-gc/machine/machine.h"

namespace gclab {

OldGeneration::OldGeneration(Machine& machine, Address bottom, Bytes growthGrain)
    : machine_(machine), heap_(machine.heap()), plan_(machine.plan()), growthGrain_(growthGrain),
      space_(bottom, plan_.initialOld, plan_.maxOld) {}

Address OldGeneration::allocate(Bytes size, Growth growth) {
    const Range room = growth == Growth::Allowed ? claim(size, size) : space_.claim(size);
    if (!room.empty()) heap_.objectStarts().record(room.start, size);
    return room.start;
}

Range OldGeneration::claim(Bytes least, Bytes most) {
    if (const Range room = space_.claim(least, most); !room.empty()) return room;
    const std::scoped_lock lock(growing_);
    for (;;) {
        if (const Range room = space_.claim(least, most); !room.empty() || capacity() == space_.maximum()) return room;
        setCapacity(grownFor(least));
    }
}

Bytes OldGeneration::grownFor(Bytes size) const {
    // By the usual step if it can, else by the request alone, else by all that is left.
    const Bytes request = size.roundedUp(growthGrain_), step = std::max(request, plan_.scale.minHeapDelta);
    return capacity() + (capacity() + step <= space_.maximum() ? step : request);
}

Bytes OldGeneration::withinLimits(Bytes capacity) const {
    return std::clamp(capacity.roundedUp(growthGrain_), std::max(used(), plan_.initialOld), space_.maximum());
}

void OldGeneration::setCapacity(Bytes capacity) {
    space_.setCapacity(withinLimits(capacity));
}

void OldGeneration::waste(Range range) {
    heap_.memory().fill(range);
    heap_.objectStarts().record(range.start, range.size());
}

void OldGeneration::takeDirtyCards(EvacuationPlan& plan) {
    plan.takeDirtyCards(machine_, space_.usedRange());
}

} // namespace gclab
