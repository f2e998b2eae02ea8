#pragma once

namespace gclab {

class Machine;

/// Checks, with none of the collectors' own tracing code, that every space can be walked, that no object is left
/// forwarded, that every reachable reference points to the start of an object, and that the collector remembers those
/// it needs to. Throws UserError with the first fault. The world is stopped.
void verifyHeap(Machine& machine);

} // namespace gclab
