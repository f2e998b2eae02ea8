#pragma once

// A scene made from the real heap instead of from events. The world must be stopped.

#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/program_events.h"
#include "core-gc/journal/scene.h"

namespace gclab {

class Machine;

/// Leaves the scene with its threads, and with nothing else but the machine's spaces, tenuring and counters.
void describeTotals(Machine& machine, Scene& scene);

/// Adds every object, reference, root and dirty card to such a scene. Ids go on from `lastId`.
void describeObjects(Machine& machine, Scene& scene, uint32_t& lastId);

event::Allocated describe(ObjectMemory memory, Ref object, ObjectId id, Placement placement, Bytes limit,
                          uint32_t line);

/// The bytes of a primitive field, zero-extended.
uint64_t fieldBits(ObjectMemory memory, Ref object, const FieldInfo& field);

} // namespace gclab
