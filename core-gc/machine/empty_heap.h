#pragma once

#include "core-gc/machine/host.h"

namespace gclab {

/// No program at all: a heap to fill by hand, with Node, Object[] and byte[].
std::unique_ptr<Workload> makeEmptyHeap();

} // namespace gclab
