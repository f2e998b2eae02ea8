#pragma once

#include "core-gc/collect/copying/evacuation.h"
#include "core-gc/collectors/g1/g1_heap.h"

namespace gclab {

struct EvacuationOrders {
    std::vector<Region*> collectionSet;
    uint32_t threshold;
    uint32_t maxSurvivorRegions;
};

struct PauseOutcome : EvacuationResult {
    Bytes copied;
    Bytes promoted;
    size_t cardsScanned = 0;
    Duration copyTime{};
};

/// Copies the live objects out of the collection set, and frees its regions and any dead humongous primitive arrays.
PauseOutcome evacuateRegions(Collection& collection, G1Heap& heap, const EvacuationOrders& orders);

} // namespace gclab
