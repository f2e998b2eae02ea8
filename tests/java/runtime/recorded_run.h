#pragma once

#include "tests/support/java_run.h"

namespace gclab::java {

using test::compileMain, test::eventsOf, test::heapOf, test::JavaRun, test::outputOf, test::runAll, test::runJava;

/// To the end. After every `stride` steps, outside collections, the scene must equal a walk of the heap.
void runComparingSceneWithHeap(Experiment& experiment, StepNumber stride);

template <typename Event>
int countOf(const History& history) {
    return int(eventsOf<Event>(history).size());
}

} // namespace gclab::java
