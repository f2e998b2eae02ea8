#pragma once

#include "tests/collectors/java_run.h"

namespace gclab::java {

using test::compileMain, test::eventsOf, test::heapOf, test::JavaRun, test::runJava;

void runAll(Experiment& experiment);
/// To the end. After every `stride` steps, outside collections, the scene must equal a walk of the heap.
void runComparingSceneWithHeap(Experiment& experiment, StepNumber stride);
std::string outputOf(const Experiment& experiment);

template <typename Event>
int countOf(const History& history) {
    return int(eventsOf<Event>(history).size());
}

} // namespace gclab::java
