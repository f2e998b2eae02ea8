#pragma once

#include "widgets/visual_gc/graph_data.h"

#include <span>

namespace gclab {

struct JvmFacts;
struct JvmSample;

/// Visual GC's graphs of these samples of a real JVM, which are in order and at least one.
GraphData graphsOf(const JvmFacts& jvm, std::span<const JvmSample* const> samples, const JvmSample& present);

} // namespace gclab
