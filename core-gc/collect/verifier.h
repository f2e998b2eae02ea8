#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/heap/address.h"

namespace gclab {

class Collection;
class Machine;

/// Checks, with none of the collectors' own tracing code, that every space can be walked, that no object is left
/// forwarded, that every reachable reference points to the start of an object, and that the collector remembers those
/// it needs to. Throws UserError with the first fault. The world is stopped.
void verifyHeap(Machine& machine);

/// Call when tracing is over and before anything is freed. With a barrier off, or under --verify, it ends the run if a
/// reachable reference points to what is `doomed`.
void checkNothingIsLost(const Collection& collection, FunctionRef<bool(Ref)> doomed);

} // namespace gclab
