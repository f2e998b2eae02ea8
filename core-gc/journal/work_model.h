#pragma once

#include "core-gc/journal/event.h"
#include "core-gc/journal/scene.h"

namespace gclab {

/// What one loop iteration or call of the program costs on the modelled clock, in nanoseconds.
inline constexpr double pollCost = 25;

/// The modelled time that a happening takes: its cost, divided among the threads or workers that are busy at once.
double modelledCost(const Scene& before, Actor actor, const event::Headline& headline);

/// How many share the work of this kind of actor just now; at least 1.
double parallelism(const Scene& scene, Actor::Kind kind);

} // namespace gclab
