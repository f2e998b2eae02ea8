// Mark-sweep (McCarthy, 1960). With the world stopped:
//
//   1. Mark         Set a bit for each object that the roots lead to. The work follows what is alive.
//   2. References   Clear the weak references whose referents are not marked.
//   3. Sweep        Look at every block of the heap, and put the unmarked ones on the free lists. The work follows the
//                   size of the heap.
//
// Nothing moves, so the free memory ends up in pieces, and a request can be refused although enough is free in all.

#include "core-gc/collectors/textbook/mark_sweep.h"

#include "core-gc/collect/compacting/marking.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/machine/machine.h"

namespace gclab {

MarkSweep::MarkSweep(Machine& machine) : NonMovingCollector(machine), live_(machine.heap().reserved().end, 64_KB) {}

void MarkSweep::collect(Cause cause) {
    pause(CollectionKind::MarkSweep, cause, [&](Collection& collection) {
        const size_t liveObjects = markWholeHeap(collection, live_, 1);
        collection.beginPhase(Phase::Sweep, liveObjects);
        sweep(collection, live_, whole());
        live_.clear(whole());
    });
}

std::unique_ptr<Collector> makeMarkSweep(Machine& machine) {
    return std::make_unique<MarkSweep>(machine);
}

} // namespace gclab
