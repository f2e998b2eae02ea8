#pragma once

#include "core-gc/collectors/g1/barriers.h"

namespace gclab {

/// The parts that G1's pauses, its cycle and its policy all work on.
struct G1Heap {
    explicit G1Heap(Machine& machine);

    /// Frees the region, or all regions of the humongous object that starts in it, and returns how many.
    uint32_t free(Region& region);
    /// Brings the scene's regions up to date, if the run is recorded.
    void show() const;

    Machine& machine;
    Regions regions;
    RememberedSets remembered;
    ConcurrentMarking marking;
    Barriers barriers;
    /// Where the last pause left off promoting, and the next goes on; or null.
    Region* promotionRegion = nullptr;
};

} // namespace gclab
