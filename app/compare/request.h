#pragma once

#include "core-gc/statistics/comparison.h"

namespace gclab {

struct Scenario;

/// Compiles the program, for HotSpot's collectors and, if asked for or if the scenario has chosen one, the textbook
/// algorithms too. Throws UserError.
ComparisonRequest requestFor(const Scenario& scenario, bool withTextbook);

} // namespace gclab
