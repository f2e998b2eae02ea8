#include "core-gc/collect/copying/evacuation.h"

#include "core-gc/machine/machine.h"

namespace gclab {

void EvacuationPlan::takeDirtyCards(Machine& machine, Range used) {
    Heap& heap = machine.heap();
    CardTable& cards = heap.cards();
    const auto cardsIn = [&](Range range) { return range.size().roundedUp(cards.cardSize()) / cards.cardSize(); };
    const Bytes longestRun = cards.cardSize() * (machine.recorder() ? 1 : 2);
    cardsInOld += cardsIn(used);
    machine.work().cardsExamined += cardsIn(used);
    cards.forEachDirtyRun(used, [&](Range run) {
        dirtyCards += cardsIn(run);
        machine.work().cardsScanned += cardsIn(run);
        for (Address at = run.start; at < run.end; at += longestRun)
            dirty.push_back({heap.objectStarts().objectAtStartOfCard(at), {at, std::min(at + longestRun, run.end)}});
        cards.clean(run);
    });
}

} // namespace gclab
