#pragma once

#include "tests/java/runtime/run_java.h"

namespace gclab::java {

void runAll(Experiment& experiment);
/// To the end. After every `stride` steps, outside collections, the scene must equal a walk of the heap.
void runComparingSceneWithHeap(Experiment& experiment, StepNumber stride);
std::string outputOf(const Experiment& experiment);

/// All the headlines of that type, those in folded steps too.
template <typename Event>
std::vector<Event> eventsOf(const History& history) {
    std::vector<Event> events;
    const auto collect = [&](const Happening& happening) {
        if (const auto* event = std::get_if<Event>(&happening.headline)) events.push_back(*event);
        return false;
    };
    for (StepNumber step = 0; step <= history.lastStep(); ++step) history.find({step}, collect);
    return events;
}

template <typename Event>
int countOf(const History& history) {
    return int(eventsOf<Event>(history).size());
}

} // namespace gclab::java
