// Serial: one thread collects while the world is stopped. Its young collection, DefNew, has these phases:
//
//   1. Safepoint     The threads stop. The promotion guarantee decides whether a young collection is safe to try.
//   2. Roots         Copy the young objects that the stacks and the statics point to.
//   3. Dirty cards   Copy those that Old points to. Only dirty cards can hold such references.
//   4. Copy          Scan the copies in turn, copying what they point to (collect/copying/cheney.h).
//   5. References    Clear the weak references whose referents were not copied.
//   6. Swap          All that is left in Eden and the from-space is garbage: empty them, swap the survivors, and set
//                    the next tenuring threshold.
//
// When that is not enough, Serial Old collects the whole heap (generational/serial_old.h).

#include "core-gc/collectors/serial/serial.h"

#include "core-gc/collectors/generational/classic_collector.h"

namespace gclab {

std::unique_ptr<Collector> makeSerial(Machine& machine) {
    return std::make_unique<ClassicCollector>(machine, CollectionKind::DefNew);
}

} // namespace gclab
