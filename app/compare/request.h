#pragma once

#include "core-gc/statistics/comparison.h"

namespace gclab {

struct Scenario;

/// Compiles the program, for HotSpot's collectors, the scenario's own and, if asked for, all textbook
/// algorithms. Throws UserError.
ComparisonRequest requestFor(const Scenario& scenario, bool withTextbook);

} // namespace gclab
