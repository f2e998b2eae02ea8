#include "core-gc/collect/root_slots.h"

#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

void RootSlots::gather(Machine& machine) {
    Recorder* recorder = machine.recorder();
    const auto addGroups = [&](std::optional<RootKind> weakKind) {
        const size_t before = slots_.size();
        machine.forEachRootGroup([&](RootGroupId id, RootGroup& group) {
            if (group.weakKind() != weakKind) return;
            if (recorder) recorder->syncRoots(id, group);
            uint32_t index = 0;
            group.forEachRoot([&](Ref& slot) {
                if (slot >= heapStart.ref())
                    slots_.push_back({&slot, {.root = {id, index}}, weakKind == RootKind::StringTable});
                ++index;
            });
        });
        return slots_.size() - before;
    };

    addGroups({});
    const ObjectMemory memory = machine.memory();
    for (const Ref holder : machine.heap().runtimeObjectsWithReferences()) {
        memory.forEachSlot(holder, [&](Address slot) {
            if (memory.reference(slot) < heapStart.ref()) return;
            slots_.push_back({reinterpret_cast<Ref*>(memory.bytes(slot)),
                              {recorder ? recorder->idOf(holder) : ObjectId::None, uint32_t((slot - holder).count())}});
        });
    }
    classes_ = addGroups(RootKind::ClassTable);
    strings_ = addGroups(RootKind::StringTable);
}

size_t RootSlots::weakCount(RootStrength strength) const {
    return (strength >= RootStrength::StringsAreWeak ? strings_ : 0) +
           (strength == RootStrength::TablesAreWeak ? classes_ : 0);
}

std::span<const RootSlot> RootSlots::strong(RootStrength strength) {
    slots_.insert(slots_.begin(), added_.begin(), added_.end());
    added_.clear();
    return std::span(slots_).first(slots_.size() - weakCount(strength));
}

} // namespace gclab
