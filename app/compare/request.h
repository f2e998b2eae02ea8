#pragma once

#include "core-gc/statistics/comparison.h"

namespace gclab {

struct Launch;
struct Scenario;

/// Throws UserError, for an empty heap too.
Launch launchToCompare(const Scenario& scenario);

/// Compiles the program, for HotSpot's collectors, the scenario's own and, if asked for, all textbook
/// algorithms. Throws UserError.
ComparisonRequest requestFor(const Scenario& scenario, bool withTextbook);

} // namespace gclab
