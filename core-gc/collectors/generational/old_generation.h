#pragma once

#include "core-gc/collect/copying/evacuation.h"
#include "core-gc/heap/heap.h"
#include "core-gc/heap/space.h"
#include "core-gc/options/heap_plan.h"

namespace gclab {

class Machine;

/// Old as one contiguous space that grows on demand.
class OldGeneration final : public Destination {
public:
    /// It grows and shrinks in multiples of `growthGrain`.
    OldGeneration(Machine& machine, Address bottom, Bytes growthGrain);

    Space& space() { return space_; }
    const Space& space() const { return space_; }
    Bytes used() const { return space_.used(); }
    Bytes free() const { return space_.free(); }
    Bytes capacity() const { return space_.capacity(); }
    /// Free, and not yet committed.
    Bytes available() const { return space_.maximum() - used(); }

    enum class Growth : uint8_t { Forbidden, Allowed };
    /// Room for one object; Address() if there is none.
    Address allocate(Bytes size, Growth growth);
    /// Within its limits.
    void setCapacity(Bytes capacity);

    /// Adds the dirty cards to the plan, in runs of at most `longestRun`, and cleans them.
    void takeDirtyCards(EvacuationPlan& plan, Bytes longestRun);

    Range claim(Bytes least, Bytes most) override;
    void waste(Range range) override;
    void giveBack(Range range) override { space_.setTop(range.start); }

private:
    Heap& heap_;
    const HeapPlan& plan_;
    Bytes growthGrain_;
    Space space_;
    std::mutex growing_;
};

} // namespace gclab
