#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/heap/address.h"

namespace gclab {

class Machine;

/// A plain trace from the roots that shares no code with the collectors, for checking them. `visit` sees every
/// reachable reference into the heap before it is followed, and stops the trace by throwing. For a root, `holder` is
/// null.
void forEachReachableSlot(Machine& machine, FunctionRef<void(Ref holder, Address slot, Ref target)> visit);

} // namespace gclab
