#pragma once

#include "core-gc/collect/copying/evacuator.h"

namespace gclab {

/// Cheney's algorithm, for one thread: copy what the roots and the dirty cards point to, then scan the copies in the
/// order in which they were made, copying what they point to, until the scan catches up with the copying. The to-space
/// itself is the queue, so objects end up in breadth-first order.
template <typename Scope, typename Observer>
EvacuationResult evacuateBreadthFirst(Collection& collection, Heap& heap, const EvacuationPlan& plan, Scope scope,
                                      Range toSpace) {
    Evacuator<Scope, Observer> evacuator(collection, heap, plan, scope, WorkerId(0));
    const ObjectMemory memory = heap.memory();

    size_t unscannedInToSpace = 0;
    std::vector<Ref> elsewhere; // promoted objects, which need not lie side by side, and any that could not be moved
    const auto onCopy = [&](Ref copy) {
        if (toSpace.contains(copy))
            ++unscannedInToSpace;
        else if (Observer::recording || memory.layoutOf(copy).hasReferences())
            elsewhere.push_back(copy);
    };
    const auto follow = [&](Address slot) __attribute__((always_inline)) {
        evacuator.evacuateSlot(slot, onCopy);
    };

    collection.beginPhase(Phase::Roots, collection.roots().size());
    for (const RootSlot& root : collection.roots()) evacuator.evacuateRoot(root, onCopy);

    collection.beginPhase(Phase::Cards, plan.dirtyCards, plan.cardsInOld);
    for (const DirtyRun& run : plan.dirty) evacuator.scanCards(run, follow);

    collection.beginPhase(Phase::Copy, evacuator.objectsCopied());
    Address scan = toSpace.start;
    size_t nextElsewhere = 0;
    // The to-space until it is done, then the promoted objects until they are, and so on.
    for (bool inToSpace = true; unscannedInToSpace != 0 || nextElsewhere != elsewhere.size();) {
        if (inToSpace ? unscannedInToSpace == 0 : nextElsewhere == elsewhere.size()) inToSpace = !inToSpace;
        const Ref copy = inToSpace ? scan.ref() : elsewhere[nextElsewhere++];
        if (inToSpace) {
            scan += memory.sizeOf(copy);
            --unscannedInToSpace;
        }
        memory.forEachSlot(copy, follow);
        evacuator.observe([&](WorkerTrace& trace) { trace.scannedCopy(copy); });
    }

    EvacuationResult result;
    evacuator.finish(result);
    return result;
}

} // namespace gclab
