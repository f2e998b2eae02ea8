#include "core-gc/collectors/generational/compaction.h"

#include "core-gc/collect/compacting/marking.h"
#include "core-gc/journal/recording/recorder.h"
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

Address Compaction::slideWhatFits(Range source, size_t destination) {
    Heap& heap = collection_.machine().heap();
    const Range padded = heap.padding().space;
    if (!padded.contains(space(destination).bottom()) || padded.contains(source.start)) {
        const Address cut = plan_.firstThatDoesNotFit(source, room(destination));
        slide({source.start, cut}, destination);
        return cut;
    }

    // Into CMS's Old, where the smallest objects take a word more, and what is left must be large enough for a hole.
    Bytes room = this->room(destination).less(Padding::smallestBlock);
    Address from = source.start, at = live().nextLive(source);
    while (at < source.end) {
        const Bytes size = heap.memory().sizeOf(at.ref()), block = std::max(size, Padding::smallestBlock);
        if (block > room) break;
        room -= block;
        if (block != size) {
            slide({from, at + size}, destination);
            tops_[destination] += block - size;
            from = at + size;
        }
        at = live().nextLive({at + size, source.end});
    }
    slide({from, at}, destination);
    return at;
}

void Compaction::keepDead(Range run) {
    plan_.keepDead(run);
    deadKept_ += run.size();
    if (Recorder* recorder = collection_.recorder()) recorder->add(event::FillerPlaced{run});
}

void Compaction::finish(uint32_t objectsMoved) {
    Recorder* recorder = collection_.recorder();
    const Range oldBefore = space(0).usedRange();
    const Bytes before = heap_.usage().used();
    Bytes after;
    for (size_t i = 0; i < spaceCount; ++i) {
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

    heap_.old().afterCompaction();

    if (recorder) {
        recorder->syncSpaces();
        recorder->syncCards(space(0).committed());
    }
    collection_.note(event::CompactionEnded{objectsMoved, before.less(after), deadKept_, leftInYoung});
    collection_.beginPhase(Phase::Resize);
}

} // namespace gclab
