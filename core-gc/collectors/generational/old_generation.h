#pragma once

#include "core-gc/collect/copying/evacuation.h"
#include "core-gc/heap/heap.h"
#include "core-gc/heap/space.h"
#include "core-gc/options/heap_plan.h"

namespace gclab {

class Machine;

/// Old as one contiguous space that grows on demand. CMS derives one with free lists.
class OldGeneration : public Destination {
public:
    /// It grows and shrinks in multiples of `growthGrain`.
    OldGeneration(Machine& machine, Address bottom, Bytes growthGrain);

    virtual ~OldGeneration() = default;

    Space& space() { return space_; }
    const Space& space() const { return space_; }
    virtual Bytes used() const { return space_.used(); }
    Bytes free() const { return capacity().less(used()); }
    Bytes capacity() const { return space_.capacity(); }
    /// Free, and not yet committed.
    Bytes available() const { return space_.maximum() - used(); }

    enum class Growth : uint8_t { Forbidden, Allowed };
    /// Room for one object; Address() if there is none.
    virtual Address allocate(Bytes size, Growth growth);
    /// Within its limits.
    virtual void setCapacity(Bytes capacity);

    /// Adds the dirty cards to the plan, and cleans them.
    virtual void takeDirtyCards(EvacuationPlan& plan);
    virtual void afterEvacuation() {}
    /// The live objects now lie side by side, up to the space's top.
    virtual void afterCompaction() {}

    Range claim(Bytes least, Bytes most) override;
    void waste(Range range) override;
    void giveBack(Range range) override { space_.setTop(range.start); }

protected:
    /// The capacity to try next for a request of that size.
    Bytes grownFor(Bytes size) const;
    Bytes withinLimits(Bytes capacity) const;

    Machine& machine_;
    Heap& heap_;
    const HeapPlan& plan_;
    Bytes growthGrain_;
    Space space_;
    std::mutex growing_;
};

} // namespace gclab
