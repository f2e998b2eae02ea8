#include "core-gc/collect/verifier.h"

#include "core-gc/collect/collection.h"
#include "core-gc/collect/collector.h"
#include "core-gc/collect/reachable_slots.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

[[noreturn]] void fail(const char* text, Address place) {
    throw UserError(Message(text, (place - heapStart).count()));
}

[[noreturn]] void reportLoss(const Collection& collection, Ref holder, Ref lost) {
    Machine& machine = collection.machine();
    const BarrierOff barrier = machine.options().barrierOff;
    if (barrier == BarrierOff::None)
        fail(GCLAB_TEXT("The verifier found that the reachable object at byte %1 of the heap was about to be freed."),
             lost);
    if (Recorder* recorder = collection.recorder())
        recorder->stepAndGoOn(Actor::of(WorkerId(0)), recorder->storeTrail().explainLoss(
                                                          recorder->idOf(holder), recorder->idOf(lost), barrier));

    const std::string& type = machine.catalog().type(machine.memory().typeOf(lost)).name;
    const char* text = barrier == BarrierOff::Card ? GCLAB_TEXT("A reachable object (%1) was lost: with the card mark "
                                                                "off, the collector never saw a reference to it.")
                                                   : GCLAB_TEXT("A reachable object (%1) was lost: with the marking "
                                                                "barrier off, the program hid it from the marker.");
    machine.finish(machine.requester(), {event::Ending::LostObject, 1, Message(text, type)});
}

} // namespace

void verifyHeap(Machine& machine) {
    const ObjectMemory memory = machine.memory();
    const auto indexOf = [](Ref object) { return (object - heapStart) / wordSize; };
    std::vector<bool> isObject(machine.heap().reserved().size() / wordSize);
    machine.collector().forEachObject([&](Ref object, Bytes size) {
        if (!machine.heap().isType(memory.typeOf(object)) || size < minObjectSize)
            fail(GCLAB_TEXT("The verifier found no valid header at byte %1 of the heap."), object);
        if (memory.mark(object).isForwarded())
            fail(GCLAB_TEXT("The verifier found a forwarding pointer left at byte %1 of the heap."), object);
        isObject[indexOf(object)] = memory.typeOf(object) != fillerType;
    });

    const bool hasCards = machine.options().barrierOff != BarrierOff::Card;
    forEachReachableSlot(machine, [&](Ref holder, Address slot, Ref target) {
        if (indexOf(target) >= isObject.size() || !isObject[indexOf(target)])
            fail(GCLAB_TEXT("The verifier found a reference to byte %1 of the heap, where no object starts."), target);
        if (hasCards && holder >= heapStart.ref() && !machine.collector().remembers(holder, slot, target))
            fail(GCLAB_TEXT("The verifier found a reference at byte %1 of the heap that no card remembers."), slot);
    });
}

void checkNothingIsLost(const Collection& collection, FunctionRef<bool(Ref)> doomed) {
    Machine& machine = collection.machine();
    const bool barrierOff = machine.options().barrierOff != BarrierOff::None;
    if (!barrierOff && !machine.options().verify) return;
    forEachReachableSlot(machine, [&](Ref holder, Address, Ref target) {
        if (doomed(target)) reportLoss(collection, holder, target);
    });
    if (!barrierOff) return;

    // Garbage that stays may point to what goes, unknown to the collector, which would later follow that into the void.
    const ObjectMemory memory = machine.memory();
    machine.collector().forEachObject([&](Ref object, Bytes) {
        if (doomed(object)) return;
        memory.forEachSlot(object, [&](Address slot) {
            if (const Ref target = memory.reference(slot); target >= heapStart.ref() && doomed(target))
                memory.setReference(slot, Ref::Null);
        });
    });
}

} // namespace gclab
