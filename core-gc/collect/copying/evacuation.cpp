#include "core-gc/collect/copying/evacuation.h"

#include "core-gc/machine/machine.h"

#include <algorithm>

namespace gclab {
namespace {

/// The order decides which objects overflow the survivor space. A stretch is a row of adjacent dirty cards.
enum class CardOrder : uint8_t {
    Upwards,
    LastStretchFirst, ///< DefNew
    LastSlotFirst,    ///< Parallel Scavenge, within each stretch
};

CardOrder cardOrderOf(const Machine& machine) {
    if (machine.plan().scale.classroom) return CardOrder::Upwards; // these cards are there to be read
    switch (machine.options().collector) {
    case CollectorId::Serial:
    case CollectorId::DefNewCms: return CardOrder::LastStretchFirst;
    case CollectorId::Parallel:
    case CollectorId::ParallelSerialOld: return CardOrder::LastSlotFirst;
    default: return CardOrder::Upwards;
    }
}

} // namespace

void EvacuationPlan::takeDirtyCards(Machine& machine, Range used) {
    Heap& heap = machine.heap();
    CardTable& cards = heap.cards();
    const auto cardsIn = [&](Range range) { return range.size().roundedUp(cards.cardSize()) / cards.cardSize(); };
    const Bytes longestRun = cards.cardSize() * (machine.recorder() ? 1 : 2);
    cardsInOld += cardsIn(used);
    machine.work().cardsExamined += cardsIn(used);
    std::vector<Range> runs;
    cards.forEachDirtyRun(used, [&](Range run) { runs.push_back(run); });
    const CardOrder order = cardOrderOf(machine);
    stacksCardSlots = order == CardOrder::LastSlotFirst;
    if (order == CardOrder::LastStretchFirst) std::ranges::reverse(runs);
    for (const Range run : runs) {
        dirtyCards += cardsIn(run);
        machine.work().cardsScanned += cardsIn(run);
        const ptrdiff_t before = std::ssize(dirty);
        for (Address at = run.start; at < run.end; at += longestRun)
            dirty.push_back({heap.objectStarts().objectAtStartOfCard(at), {at, std::min(at + longestRun, run.end)}});
        if (stacksCardSlots) std::reverse(dirty.begin() + before, dirty.end());
        cards.clean(run);
    }
}

} // namespace gclab
