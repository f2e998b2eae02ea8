#pragma once

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/scene/scene.h"

namespace gclab {

/// What one loop iteration or call of the program costs on the modelled clock, in nanoseconds.
inline constexpr double pollCost = 25;

/// The modelled machine, on which threads, workers and a concurrent cycle share the cores.
struct WorkModel {
    uint32_t cores;
    uint32_t concurrentThreads;

    /// The time that a happening takes: its cost, divided among those who are busy at once.
    double timeOf(const Scene& before, Actor actor, const event::Headline& headline) const;
    /// What a nanosecond of this actor's work adds to the clock.
    double pace(const Scene& scene, Actor::Kind kind) const;
    /// How fast that many threads run beside a cycle, as a share of their speed without one.
    double speedBesideCycle(double threads) const;
};

} // namespace gclab
