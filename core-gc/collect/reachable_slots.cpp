#include "core-gc/collect/reachable_slots.h"

#include "core-gc/machine/machine.h"

namespace gclab {

void forEachReachableSlot(Machine& machine, FunctionRef<void(Ref, Address, Ref)> visit) {
    const ObjectMemory memory = machine.memory();
    std::vector<bool> reached(machine.heap().reserved().size() / wordSize);
    std::vector<Ref> stack = machine.heap().runtimeObjectsWithReferences();
    const auto reach = [&](Ref holder, Address slot, Ref target) {
        if (target < heapStart.ref()) return;
        visit(holder, slot, target);
        const size_t index = (target - heapStart) / wordSize;
        if (!reached[index]) stack.push_back(target);
        reached[index] = true;
    };
    machine.forEachRootGroup(
        [&](RootGroupId, RootGroup& group) { group.forEachRoot([&](Ref& root) { reach(Ref::Null, {}, root); }); });
    while (!stack.empty()) {
        const Ref holder = stack.back();
        stack.pop_back();
        memory.forEachSlot(holder, [&](Address slot) { reach(holder, slot, memory.reference(slot)); });
    }
}

} // namespace gclab
