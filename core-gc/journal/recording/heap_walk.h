#pragma once

// A scene made from the real heap instead of from events. The world must be stopped.

#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/events/program_events.h"
#include "core-gc/journal/scene/scene.h"

namespace gclab {

class Machine;

/// The heap's objects count from 1. Those of the runtime area have numbers of their own, far above.
class ObjectNumbering {
public:
    ObjectId next(Ref object) { return ObjectId(object < heapStart.ref() ? ++lastOutside_ : ++lastInHeap_); }

private:
    uint32_t lastInHeap_ = 0;
    uint32_t lastOutside_ = 0xF000'0000;
};

/// Leaves the scene with its threads, and with nothing else but the machine's spaces, tenuring and counters.
void describeTotals(Machine& machine, Scene& scene);

/// Adds every object, reference, root and dirty card to such a scene.
void describeObjects(Machine& machine, Scene& scene, ObjectNumbering& numbering);

event::Allocated describe(ObjectMemory memory, Ref object, ObjectId id, Placement placement, Bytes limit,
                          uint32_t line);

/// The bytes of a primitive field, zero-extended.
uint64_t fieldBits(ObjectMemory memory, Ref object, const FieldInfo& field);

} // namespace gclab
