#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/collect/compacting/live_map.h"

namespace gclab {

/// The Mark phase of a full collection: sets the bits of everything that the roots reach. Returns how many objects.
size_t markWholeHeap(Collection& collection, LiveMap& live, uint32_t workers);

} // namespace gclab
