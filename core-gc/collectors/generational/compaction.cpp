#include "core-gc/collectors/generational/compaction.h"

#include "core-gc/collect/compacting/marking.h"
#include "core-gc/journal/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

Compaction::Compaction(Collection& collection, TwoGenerations& heap, uint32_t workers)
    : collection_(collection), heap_(heap),
      plan_(heap.slidePlan()), spaces_{&heap.old().space(), &heap.eden(), &heap.from(), &heap.to()} {
    plan_.clear();
    for (size_t i = 0; i < spaceCount; ++i) {
        tops_[i] = space(i).bottom();
        plan_.live().clear(space(i).usedRange());
    }
    liveObjects_ = markWholeHeap(collection, plan_.live(), workers);
}

void Compaction::keepDead(Range run) {
    plan_.keepDead(run);
    deadKept_ += run.size();
    if (Recorder* recorder = collection_.recorder()) recorder->add(event::FillerPlaced{run});
}

void Compaction::finish(uint32_t objectsMoved) {
    Recorder* recorder = collection_.recorder();
    const Range oldBefore = space(0).usedRange();
    Bytes before, after;
    for (size_t i = 0; i < spaceCount; ++i) {
        before += space(i).used();
        if (recorder) recorder->add(event::RangeFreed{{tops_[i], space(i).end()}});
        space(i).setTop(tops_[i]);
        after += space(i).used();
    }
    heap_.setHeapIsSound(true);

    // Nobody has kept track of which old objects point to the young ones that are left.
    const Bytes leftInYoung = after - space(0).used();
    CardTable& cards = collection_.machine().heap().cards();
    cards.clean(oldBefore);
    if (leftInYoung != 0_B) cards.dirty(space(0).usedRange());

    if (recorder) {
        recorder->syncSpaces();
        recorder->syncCards(space(0).committed());
    }
    collection_.note(event::CompactionEnded{objectsMoved, before.less(after), deadKept_, leftInYoung});
    collection_.beginPhase(Phase::Resize);
}

} // namespace gclab
