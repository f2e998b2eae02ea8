#include "core-gc/collect/root_slots.h"

#include "core-gc/journal/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

std::vector<RootSlot> gatherRoots(Machine& machine) {
    std::vector<RootSlot> roots;
    const auto add = [&](Ref& slot, const Referrer& referrer) {
        if (slot >= heapStart.ref()) roots.push_back({&slot, referrer});
    };
    Recorder* recorder = machine.recorder();
    machine.forEachRootGroup([&](RootGroupId id, RootGroup& group) {
        if (recorder) recorder->syncRoots(id, group);
        uint32_t index = 0;
        group.forEachRoot([&](Ref& slot) { add(slot, {.root = {id, index++}}); });
    });

    const ObjectMemory memory = machine.memory();
    for (const Ref holder : machine.heap().runtimeObjectsWithReferences()) {
        memory.forEachSlot(holder, [&](Address slot) {
            if (memory.reference(slot) < heapStart.ref()) return;
            add(*reinterpret_cast<Ref*>(memory.bytes(slot)),
                {recorder ? recorder->idOf(holder) : ObjectId::None, uint32_t((slot - holder).count())});
        });
    }
    return roots;
}

} // namespace gclab
