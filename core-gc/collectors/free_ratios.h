#pragma once

#include "core-gc/options/heap_plan.h"

namespace gclab {

/// MinHeapFreeRatio and MaxHeapFreeRatio: the percentages of free space that resizing keeps Old, or G1's heap, between.
struct FreeRatios {
    explicit FreeRatios(const Options& options)
        : least(options.minHeapFreeRatio.value_or(40)), most(options.maxHeapFreeRatio.value_or(70)) {}

    uint32_t least, most;
};

/// The capacity of which `used` leaves that percentage free.
inline Bytes capacityLeavingFree(Bytes used, uint32_t percent) {
    return percent >= 100 ? largestHeap : std::min(largestHeap, Bytes(uint64_t(used.real() / (1 - percent / 100.0))));
}

} // namespace gclab
