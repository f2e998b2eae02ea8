#include "core-gc/journal/recording/heap_walk.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/scene/apply.h"
#include "core-gc/machine/machine.h"

namespace gclab {

event::Allocated describe(ObjectMemory memory, Ref object, ObjectId id, Placement placement, Bytes limit,
                          uint32_t line) {
    const uint32_t length = memory.layoutOf(object).elementSize != 0 ? memory.lengthOf(object) : 0;
    return {id, memory.typeOf(object), length, object, memory.sizeOf(object), limit, placement, line};
}

uint64_t fieldBits(ObjectMemory memory, Ref object, const FieldInfo& field) {
    const Address at = object + field.offset;
    switch (widthOf(field.kind).count()) {
    case 1: return memory.read<uint8_t>(at);
    case 2: return memory.read<uint16_t>(at);
    case 4: return memory.read<uint32_t>(at);
    default: return memory.read<uint64_t>(at);
    }
}

void describeTotals(Machine& machine, Scene& scene) {
    Scene totals;
    totals.catalog = machine.sharedCatalog();
    totals.collector = machine.options().collector;
    totals.cardSize = machine.heap().cards().cardSize();
    totals.time = machine.now();
    totals.detailed = false;
    totals.spaces = machine.collector().spaces();
    totals.threads = std::move(scene.threads);
    totals.workers.resize(machine.plan().workers);
    totals.tenuring = machine.collector().tenuring();
    totals.counters = machine.counters();
    totals.edenTarget = machine.collector().edenTarget();
    totals.cycleThreshold = machine.collector().cycleThreshold();
    totals.regionFacts = machine.collector().regionFacts();
    totals.metaspace = machine.metaspace().state();
    totals.barrierOff = machine.options().barrierOff;
    totals.handThread = scene.handThread;
    totals.graphVersion = scene.graphVersion + 1;
    scene = std::move(totals);
}

void describeObjects(Machine& machine, Scene& scene, ObjectNumbering& numbering) {
    const ObjectMemory memory = machine.memory();
    scene.detailed = true;
    for (SpaceState& space : scene.spaces) space.holes = {};

    const auto addObject = [&](Ref object, Bytes size) {
        if (memory.mark(object) == MarkWord::hole()) return applyTo(scene, event::HoleMade{{object, object + size}});
        if (memory.typeOf(object) == fillerType) return applyTo(scene, event::FillerPlaced{{object, object + size}});
        const ObjectId id = numbering.next(object);
        const Placement placement = object < heapStart.ref() ? Placement::RuntimeArea : Placement::Eden;
        applyTo(scene, event::Quiet(describe(memory, object, id, placement, {}, 0)));
        SceneObject& added = *scene.objects.edit(number(id));
        added.age = uint8_t(memory.mark(object).age());
        added.predatesRecording = true;
    };
    memory.forEachObject(machine.heap().runtimeArea(), addObject);
    machine.collector().forEachObject(addObject);

    const auto idOf = [&](Ref object) {
        const Block* block = scene.blocks.find(Address(object).offset());
        return block ? block->object : ObjectId::None;
    };
    scene.objects.forEach([&](const SceneObject& object) {
        memory.forEachSlot(object.at, [&](Address slot) {
            const Ref target = memory.reference(slot);
            if (const ObjectId id = target == Ref::Null ? ObjectId::None : idOf(target); id != ObjectId::None)
                scene.edges.put({object.id, uint32_t((slot - object.at).count()), id});
        });
        if (memory.layout(object.type).elementSize != 0) return;
        for (const FieldInfo& field : machine.catalog().type(object.type).fields)
            if (const uint64_t bits = fieldBits(memory, object.at, field);
                bits != 0 && field.kind != ValueKind::Reference)
                scene.fields.put({object.id, uint32_t(field.offset.count()), bits});
    });

    machine.forEachRootGroup([&](RootGroupId id, RootGroup& group) {
        uint32_t index = 0;
        group.forEachNamedRoot(0, [&](Ref& slot, const RootName& name) {
            scene.roots.put({{id, index++}, name, idOf(slot)});
        });
    });

    const CardTable& cards = machine.heap().cards();
    for (const SpaceState& space : scene.spaces) {
        if (!scene.hasCards(space.bottom)) continue;
        cards.forEachDirtyRun({space.bottom, space.top}, [&](Range run) {
            for (Address card = run.start; card < run.end; card += cards.cardSize())
                scene.dirtyCards.put({scene.cardOf(card), cards.state(card) == CardTable::precleanedCard});
        });
    }
    machine.collector().describe(scene);
}

} // namespace gclab
