#pragma once

#include "core-gc/collect/compacting/live_map.h"
#include "core-gc/heap/heap.h"

#include <vector>

namespace gclab {

/// The live objects of `source` go side by side, in their order, from `destination` on.
struct Slide {
    Range source; ///< no live object reaches over either end
    Address destination;
};

/// Where every live object will go.
///
/// HotSpot's Serial Old writes each new address into the object's mark word, which costs a pass over all objects and a
/// cache miss for each reference. The addresses here are the same, but come from a table with one entry for each block
/// of the mark bitmap: an object goes to its block's destination plus the live bytes below it in that block.
class SlidePlan {
public:
    SlidePlan(Heap& heap, LiveMap& live);

    LiveMap& live() const { return live_; }
    void clear();

    /// Returns the end of the slid objects at the destination.
    Address add(const Slide& slide);
    const std::vector<Slide>& slides() const { return slides_; }

    /// The first live object of `source` that does not fit into `room` after those before it; or its end.
    Address firstThatDoesNotFit(Range source, Bytes room) const;

    /// Makes a run of garbage into a filler that counts as live, so that nothing slides over it.
    void keepDead(Range run);

    Ref forward(Ref object) const {
        const uint32_t entry = table_[LiveMap::blockOf(object)];
        if ((entry & sharedBlock) != 0) [[unlikely]]
            return forwardInSharedBlock(object);
        return (Ref(entry) + live_.liveInBlockBelow(object)).ref();
    }

private:
    /// Marks a block in which a slide begins after another's objects.
    static constexpr uint32_t sharedBlock = 1U << 31;

    Ref forwardInSharedBlock(Ref object) const;

    Heap& heap_;
    ObjectMemory memory_;
    LiveMap& live_;
    ReservedMemory tableMemory_;
    uint32_t* table_;
    std::vector<Slide> slides_;
    std::vector<Slide> byAddress_;
};

} // namespace gclab
