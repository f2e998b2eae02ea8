#include "core-gc/collectors/g1/g1_heap.h"

#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

G1Heap::G1Heap(Machine& machine)
    : machine(machine), regions(machine), remembered(machine, regions), marking(machine, regions.regionSize()),
      barriers(machine, regions, remembered, marking) {}

uint32_t G1Heap::free(Region& region) {
    uint32_t freed = 0;
    for (size_t i = number(region.id);
         freed == 0 || (i < regions.size() && regions[i].kind() == SpaceKind::HumongousTail); ++i, ++freed) {
        if (Recorder* recorder = machine.recorder()) recorder->add(event::RangeFreed{regions[i].committed()});
        remembered.forget(regions[i]);
        regions.release(regions[i]);
    }
    if (promotionRegion == &region) promotionRegion = nullptr;
    return freed;
}

void G1Heap::show() const {
    if (Recorder* recorder = machine.recorder()) recorder->syncSpaces();
}

} // namespace gclab
