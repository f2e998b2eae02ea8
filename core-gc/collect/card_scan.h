#pragma once

#include "core-gc/heap/object_memory.h"

namespace gclab {

/// A piece of Old to scan: one card or several, or the part of them between two holes.
struct DirtyRun {
    Ref firstObject; ///< covers the start of `cards`
    Range cards;
};

/// Calls `visit` with each slot of the run in the objects that `wanted` accepts, and returns how many objects those
/// are. The barrier dirties the card of an instance's header, so an instance that starts here is scanned to its end.
uint32_t forEachSlotOn(ObjectMemory memory, Padding padding, const DirtyRun& run, auto&& wanted, auto&& visit) {
    uint32_t objects = 0;
    for (Address at = run.firstObject; at < run.cards.end;) {
        const Ref object = at.ref();
        const Range whole{at, at + padding.blockSize(at, memory.sizeOf(object))};
        at = whole.end;
        if (memory.typeOf(object) == fillerType || !wanted(object)) continue;
        ++objects;
        const bool startsHere = whole.start >= run.cards.start && !memory.layoutOf(object).hasReferenceElements;
        memory.forEachSlot(object, startsHere ? whole : run.cards, [&](Address slot) { visit(object, slot); });
    }
    return objects;
}

} // namespace gclab
