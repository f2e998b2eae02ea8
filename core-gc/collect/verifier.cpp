#include "core-gc/collect/verifier.h"

#include "core-gc/collect/collector.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class Verifier {
public:
    explicit Verifier(Machine& machine)
        : machine_(machine), memory_(machine.memory()), isObject_(indexOf(machine.heap().reserved().end.ref())),
          reached_(isObject_.size()) {}

    void walkSpaces() {
        machine_.collector().forEachObject([&](Ref object, Bytes size) {
            if (!machine_.heap().isType(memory_.typeOf(object)) || size < minObjectSize)
                fail(GCLAB_TEXT("The verifier found no valid header at byte %1 of the heap."), object);
            if (memory_.mark(object).isForwarded())
                fail(GCLAB_TEXT("The verifier found a forwarding pointer left at byte %1 of the heap."), object);
            isObject_[indexOf(object)] = memory_.typeOf(object) != fillerType;
        });
    }

    void traceFromRoots() {
        machine_.forEachRootGroup(
            [&](RootGroupId, RootGroup& group) { group.forEachRoot([&](Ref& slot) { reach(slot); }); });
        for (const Ref holder : machine_.heap().runtimeObjectsWithReferences())
            memory_.forEachSlot(holder, [&](Address slot) { reach(memory_.reference(slot)); });
        while (!stack_.empty()) {
            const Ref holder = stack_.back();
            stack_.pop_back();
            memory_.forEachSlot(holder, [&](Address slot) {
                const Ref target = memory_.reference(slot);
                reach(target);
                if (target >= heapStart.ref() && !machine_.collector().remembers(holder, slot, target))
                    fail(GCLAB_TEXT("The verifier found a reference at byte %1 of the heap that no card remembers."),
                         slot);
            });
        }
    }

private:
    static size_t indexOf(Ref object) { return (object - heapStart) / wordSize; }

    [[noreturn]] static void fail(const char* text, Address place) {
        throw UserError(Message(text, (place - heapStart).count()));
    }

    void reach(Ref object) {
        if (object < heapStart.ref()) return;
        const size_t index = indexOf(object);
        if (index >= isObject_.size() || !isObject_[index])
            fail(GCLAB_TEXT("The verifier found a reference to byte %1 of the heap, where no object starts."), object);
        if (!reached_[index]) stack_.push_back(object);
        reached_[index] = true;
    }

    Machine& machine_;
    ObjectMemory memory_;
    std::vector<bool> isObject_;
    std::vector<bool> reached_;
    std::vector<Ref> stack_;
};

} // namespace

void verifyHeap(Machine& machine) {
    Verifier verifier(machine);
    verifier.walkSpaces();
    verifier.traceFromRoots();
}

} // namespace gclab
