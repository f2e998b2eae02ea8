#include "core-gc/collectors/textbook/plain_collector.h"

#include "core-gc/machine/machine.h"

namespace gclab {

PlainCollector::PlainCollector(Machine& machine) : machine_(machine) {
    const Bytes size = machine.plan().maxHeap;
    machine.heap().prepare({heapStart, heapStart + size}, size, machine.options());
}

BarrierReport PlainCollector::store(Strand&, Address slot, Address, Ref value) {
    machine_.memory().setReference(slot, value);
    return {};
}

Allocation PlainCollector::collectAndAllocate(Bytes size) {
    collect(Cause::AllocationFailure);
    if (const Allocation found = allocate(size); found || !hasSoftReferences()) return found;
    lastAttemptFor_ = size;
    collect(Cause::AllocationFailure);
    lastAttemptFor_ = {};
    return allocate(size);
}

void PlainCollector::collectFully(Cause cause) {
    collect(cause);
}

bool PlainCollector::hasSoftReferences() const {
    for (uint32_t type = 0; machine_.heap().isType(TypeId(type)); ++type)
        if (ReferenceKind(machine_.memory().layout(TypeId(type)).referenceKind) == ReferenceKind::Soft) return true;
    return false;
}

void PlainCollector::pause(CollectionKind kind, Cause cause, FunctionRef<void(Collection&)> work) {
    Collection collection(machine_, kind, cause);
    collection.entry().full = collection.entry().collectedOld = !isCyclePause(kind);
    if (lastAttemptFor_ != 0_B) collection.collectWholeHeap({kind, event::FullReason::LastAttempt, lastAttemptFor_});
    work(collection);
    collection.measureHeap();
    collection.end();
}

SpaceState PlainCollector::stateOf(SpaceKind kind, const Space& space) {
    return {.kind = kind, .bottom = space.bottom(), .top = space.top(), .end = space.end(), .maximum = space.maximum()};
}

std::string PlainCollector::summary() const {
    std::string lines;
    for (const SpaceState& space : spaces()) {
        const char* name = space.kind == SpaceKind::Whole ? "heap      "
                           : space.isToSpace              ? "to space  "
                                                          : "from space";
        lines += machine_.log().generationLine(name, space.capacity(), space.used(), {space.bottom, space.end});
    }
    return lines;
}

} // namespace gclab
