// ParNew: Serial's heap and policy, with a young collection that several workers share. The world is stopped
// throughout.
//
//   1. Safepoint     The threads stop, and the promotion guarantee is checked.
//   2. Roots         The workers claim roots, and copy into promotion buffers of their own.
//   3. Dirty cards   They claim dirty cards.
//   4. Copy          Each works off its queue of copies, and steals from the others when it is empty.
//   5. References    As under Serial.
//   6. Swap          As under Serial.
//
// Old is collected by Serial Old, on one thread.

#include "core-gc/collectors/parnew/parnew.h"

#include "core-gc/collectors/generational/classic_collector.h"

namespace gclab {

std::unique_ptr<Collector> makeParNew(Machine& machine) {
    return std::make_unique<ClassicCollector>(machine, CollectionKind::ParNew);
}

} // namespace gclab
