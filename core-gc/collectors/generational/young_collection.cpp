#include "core-gc/collectors/generational/young_collection.h"

#include "core-gc/collect/copying/cheney.h"
#include "core-gc/collect/copying/parallel_evacuation.h"
#include "core-gc/collect/copying/to_space.h"
#include "core-gc/collect/verifier.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

EvacuationResult evacuate(Collection& collection, TwoGenerations& heap, const YoungRules& rules) {
    Machine& machine = collection.machine();
    ToSpace toSpace(heap.to(), machine.memory());
    ReferenceProcessor references(machine, false);
    const bool isScavenge = rules.kind == CollectionKind::ParallelScavenge;
    EvacuationPlan plan{toSpace,
                        heap.old(),
                        references,
                        isScavenge ? RootStrength::StringsAreWeak : RootStrength::AllStrong,
                        rules.survivorBuffers,
                        rules.oldBuffers,
                        rules.threshold,
                        rules.alwaysTenure,
                        machine.workers().count(),
                        isScavenge,
                        isScavenge};
    CardTable& cards = machine.heap().cards();
    heap.old().takeDirtyCards(plan);

    const YoungScope scope(heap.young(), heap.to().reserved(), cards);
    EvacuationResult result = withObserver(collection.recorder(), [&]<typename Observer>() {
        if (rules.kind == CollectionKind::DefNew)
            return Cheney<YoungScope, Observer>(collection, machine.heap(), plan, scope, heap.to().reserved()).run();
        if (rules.kind == CollectionKind::ParNew)
            return ParallelEvacuation<Queueing::Copies, YoungScope, Observer>(collection, machine.heap(),
                                                                              machine.workers(), plan, scope)
                .run();
        return ParallelEvacuation<Queueing::Slots, YoungScope, Observer>(collection, machine.heap(), machine.workers(),
                                                                         plan, scope)
            .run();
    });
    heap.old().afterEvacuation();
    checkNothingIsLost(collection, [&](Ref object) {
        return scope.contains(object) && machine.memory().mark(object) != MarkWord::forwardingTo(object);
    });
    return result;
}

void emptyAndSwap(Collection& collection, TwoGenerations& heap, Bytes promoted) {
    collection.beginPhase(Phase::Swap);
    emptyCollectedSpaces(collection, {&heap.eden(), &heap.from()}, heap.to().used(), promoted);
    heap.swapSurvivors();
    if (Recorder* recorder = collection.recorder()) recorder->syncSpaces();
    collection.note(event::SurvivorsSwapped{heap.fromId(), heap.toId()});
}

} // namespace

YoungOutcome evacuateYoung(Collection& collection, TwoGenerations& heap, const YoungRules& rules) {
    const Bytes oldUsed = heap.old().used(), oldCapacity = heap.old().capacity();
    YoungOutcome outcome{evacuate(collection, heap, rules), heap.old().used() - oldUsed};
    collection.addPromoted(outcome.promoted);
    collection.noteResized(oldId, event::ResizeReason::Demand, oldCapacity, heap.old().capacity(),
                           outcome.promoted.real(), 0);

    if (outcome.succeeded()) {
        emptyAndSwap(collection, heap, outcome.promoted);
    } else {
        for (const auto& [object, mark] : outcome.failed) collection.machine().memory().setMark(object, mark);
        heap.setHeapIsSound(false);
        if (Recorder* recorder = collection.recorder()) recorder->syncSpaces();
    }
    return outcome;
}

} // namespace gclab
