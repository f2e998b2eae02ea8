#pragma once

// Finds happenings in what has been recorded, inside folded steps too.

#include "core-gc/journal/history/history.h"

namespace gclab {

using HappeningTest = FunctionRef<bool(const Happening&)>;

/// The first after `after`, up to and including `upTo`.
std::optional<Position> firstMatch(const History& history, Position after, Position upTo, HappeningTest test);

/// The last in the step of `before`, among the parts that come before its own.
std::optional<Position> lastMatchInStep(const History& history, Position before, HappeningTest test);

} // namespace gclab
