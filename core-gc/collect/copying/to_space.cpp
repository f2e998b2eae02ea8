#include "core-gc/collect/copying/to_space.h"

#include "core-gc/journal/recording/recorder.h"

namespace gclab {

void emptyCollectedSpaces(Collection& collection, std::initializer_list<Space*> spaces, Bytes survived,
                          Bytes promoted) {
    Recorder* recorder = collection.recorder();
    event::YoungCleared cleared{0, {}, survived, promoted};
    for (Space* space : spaces) {
        if (recorder) {
            const Range used = space->usedRange();
            recorder->scene().blocks.forEach(used.start.offset(), used.end.offset(), [&](const Block& block) {
                if (block.kind != Block::Kind::Object) return;
                ++cleared.objects;
                cleared.freed += block.range().size();
            });
            recorder->add(event::RangeFreed{used});
        }
        space->clear();
    }
    if (recorder) recorder->syncSpaces();
    collection.note(cleared);
}

} // namespace gclab
