#pragma once

#include "core-gc/collect/compacting/marker.h"
#include "core-gc/collect/references/reference_processor.h"

namespace gclab {

/// Marking beside the running program, or between its steps. It marks the objects that lie below a limit, which each
/// granule of the heap has for itself: the end of Old under CMS, and the region's TAMS under G1. None of those objects
/// moves during a cycle, so the mark stack lasts across young collections.
class ConcurrentMarking final : public Tracer {
public:
    /// `granule` is a power of two.
    ConcurrentMarking(Machine& machine, Bytes granule, WorkerId actsAs = concurrentMarker);

    /// `live` is clear.
    void begin(LiveMap& live);
    /// Forgets the stack and the listed References.
    void abandon();

    /// For the granules of `range`.
    void setLimit(Range range, Address limit);
    bool covers(Ref object) const { return scope_.contains(object); }

    void reach(Ref object, const Referrer& referrer);
    void follow(const RootSlot& root) override { reach(*root.slot, root.referrer); }
    void follow(Address slot) override;
    /// Follows every reference of the objects in `range`, live or not.
    void followAllIn(Range range);
    /// Follows a slot of a marked object again, unless it is a referent that can be left for later.
    void rescan(Ref holder, Address slot);

    /// For a barrier: turns a white object grey, with no step of its own.
    void shade(Ref object);

    /// Turns up to that many objects black.
    void markSome(uint32_t objects);
    /// Marks until `self` should poll. False once nothing is grey.
    bool advance(const Mutator& self);
    void drain() override;
    size_t greyObjects() const { return stacks_[0].size(); }

    bool isLive(Ref object) override { return !covers(object) || live_->isLive(object); }

    /// The end of remark: drains, deals with References, and checks that no reachable object is white.
    void finish(Collection& collection);

    /// Gives a scene from a heap walk its colours and its mark stack.
    void describe(Scene& scene) const;

private:
    struct BelowLimit {
        const Ref* limits;
        unsigned shift;

        bool contains(Ref object) const { return object < limits[number(object) >> shift]; }
    };
    class Slice;

    void withMarker(const auto& use);
    bool markInParallel(const Mutator* interruptedBy);

    Machine& machine_;
    WorkerId actsAs_;
    ReservedMemory limits_;
    BelowLimit scope_;
    LiveMap* live_ = nullptr;
    std::optional<ReferenceProcessor> references_;
    std::vector<WorkQueue<MarkTask>> stacks_; // between slices all entries are in the first
};

} // namespace gclab
