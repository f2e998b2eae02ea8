#pragma once

// Lets a run go on until the steps that were asked for are in its history.

#include "core-gc/base/function_ref.h"
#include "core-gc/journal/history/history.h"

namespace gclab {

class Experiment;

/// From 1, both included.
struct CollectionRange {
    uint32_t first, last;
};

/// Both included.
struct StepRange {
    StepNumber first, last;

    uint64_t count() const { return last - first + 1; }
};

/// The collection's first step. `await` returns once the experiment is idle, or throws to give up. Throws UserError if
/// the run ends before that collection, or has forgotten it.
StepNumber reachCollection(Experiment& experiment, uint32_t number, FunctionRef<void()> await);

/// Their steps, and the program's between them. The run may end in the last.
StepRange recordCollections(Experiment& experiment, CollectionRange collections, FunctionRef<void()> await);

/// Like Experiment::awaitIdle, but calls `meanwhile` often, and that may throw.
void pollUntilIdle(const Experiment& experiment, FunctionRef<void()> meanwhile);

/// How many have begun in all that has been recorded.
uint32_t collectionsSoFar(const History& history);

} // namespace gclab
