#include "app/hands/hand_rules.h"

#include "app/playback/playback.h"
#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/machine/droppable_roots.h"
#include "widgets/heap/heap_view.h"
#include "widgets/text/names.h"

#include <QCoreApplication>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HandRules)
};

constexpr uint32_t elementsOffered = 8, elementsSearched = 10'000;

bool isUnfinishedAction(const Moment& moment) {
    const auto& [headline, actor, line, time] = moment.happening;
    return moment.scene.handThread && actor == Actor::of(*moment.scene.handThread) &&
           (Playback::leadsUpToAction(headline) || std::holds_alternative<event::AllocationFailed>(headline) ||
            std::holds_alternative<event::CollectionRequested>(headline));
}

} // namespace

const Scene& HandRules::scene() const {
    return playback_.moment()->scene;
}

bool HandRules::isAtTheFront() const {
    const Experiment& experiment = *playback_.experiment();
    const StepNumber step = playback_.moment()->position.step;
    const std::vector<ScriptedAction> script = experiment.script();
    return !experiment.busy() && step == experiment.history().lastStep() &&
           (script.empty() || script.back().after < step);
}

QStringList HandRules::obstacle() const {
    if (!playback_.experiment()) return {Text::tr("Nothing is running.")};
    const Moment& moment = *playback_.moment();
    if (std::holds_alternative<event::RunFinished>(moment.happening.headline) ||
        std::holds_alternative<event::ObjectLost>(moment.happening.headline))
        return {Text::tr("The run is over. Go back to act by hand."), Text::tr("The run is over.")};
    if (scene().collection)
        return {Text::tr("The world is stopped, and your thread with it. Step on to the end of the pause."),
                Text::tr("The world is stopped, and your thread too."), Text::tr("The world is stopped.")};
    if (!scene().detailed || (playback_.followsFullSpeed() && !isAtTheFront()))
        return {
            Text::tr("A stretch at full speed cannot be run again, so after it you can act only at the latest step."),
            Text::tr("After full speed, act at the latest step."), Text::tr("Only at the latest step.")};
    if (moment.position.part != Position::whole)
        return {Text::tr("This is part of a folded step. Close it (O) to act after it."),
                Text::tr("Close the folded step (O) first.")};
    if (isUnfinishedAction(moment))
        return {Text::tr("Your thread is in the middle of what you asked for. Step or play to watch it."),
                Text::tr("Step or play to watch it.")};
    return {};
}

Verdict HandRules::mayTouch(ObjectId id) const {
    if (const QStringList why = obstacle(); !why.isEmpty()) return {false, why.front()};
    const QString name = objectName(scene(), id);
    if (!scene().object(id)) return {false, Text::tr("%1 is no longer in the heap.").arg(name)};
    const Showing& showing = view_.showing();
    if (showing.isGarbage(id)) return {false, Text::tr("%1 is garbage: no thread can reach it.").arg(name)};
    if (showing.reachability && showing.reachability->heldOnlyBy(id) != ReferenceKind::None)
        return {false, Text::tr("Only a Reference reaches %1.").arg(name)};
    return {true};
}

Verdict HandRules::mayPoint(const Pointing& pointing) const {
    const auto [holder, offset, target] = pointing;
    if (Verdict verdict = mayTouch(holder); !verdict.allowed) return verdict;
    const QString holderName = objectName(scene(), holder), targetName = objectName(scene(), target);
    if (slotsFor(holder, ObjectId::None).empty())
        return {false, Text::tr("%1 has no reference field that you may set.").arg(holderName)};
    if (target == ObjectId::None)
        return {true, Text::tr("Point %1 at an object").arg(offset ? slotPath(scene(), holder, *offset) : holderName)};
    if (Verdict verdict = mayTouch(target); !verdict.allowed) return verdict;

    std::vector<uint32_t> offsets = offset ? std::vector{*offset} : slotsFor(holder, target);
    if (offset && !canHold(holder, *offset, target))
        return {false,
                Text::tr("The type of %1 does not allow %2.").arg(slotPath(scene(), holder, *offset), targetName)};
    if (offsets.empty()) return {false, Text::tr("No field of %1 can hold %2.").arg(holderName, targetName)};
    if (offsets.size() > 1) return {true, Text::tr("Point a field of %1 at %2").arg(holderName, targetName)};
    return {true, slotPath(scene(), holder, offsets.front()) + " = " + targetName};
}

Verdict HandRules::mayCut(const Referrer& reference) const {
    if (reference.holder != ObjectId::None) {
        if (Verdict verdict = mayTouch(reference.holder); !verdict.allowed) return verdict;
        const QString path = slotPath(scene(), reference.holder, reference.offset);
        if (!canHold(reference.holder, reference.offset, ObjectId::None))
            return {false, Text::tr("%1 is the library's, and you may not set it.").arg(path)};
        return {true, Text::tr("Cut %1").arg(path)};
    }
    if (const QStringList why = obstacle(); !why.isEmpty()) return {false, why.front()};
    const SceneRoot* root = scene().root(reference.root);
    if (!root || root->target == ObjectId::None) return {false, Text::tr("This root is null already.")};
    if (!hand::mayDrop(root->name, *scene().catalog))
        return {false, Text::tr("Only the program's own variables can be dropped.")};
    return {true, Text::tr("Drop %1").arg(rootName(scene(), root->id))};
}

uint32_t HandRules::offsetOfElement(uint32_t index) {
    return uint32_t((elementsOffset + referenceSize * index).count());
}

bool HandRules::canHold(ObjectId holder, uint32_t offset, ObjectId target) const {
    const SceneObject *from = scene().object(holder), *to = scene().object(target);
    return from->at >= heapStart.ref() &&
           playback_.experiment()->canHold(from->type, Bytes(offset), to ? std::optional(to->type) : std::nullopt);
}

std::vector<uint32_t> HandRules::slotsFor(ObjectId holder, ObjectId target) const {
    const SceneObject& object = *scene().object(holder);
    const TypeInfo& type = scene().catalog->type(object.type);
    std::vector<uint32_t> offsets;
    for (const FieldInfo& field : type.fields)
        if (field.kind == ValueKind::Reference) offsets.push_back(uint32_t(field.offset.count()));
    if (type.isArray && type.elementKind == ValueKind::Reference) {
        bool hasEmpty = false;
        for (uint32_t i = 0; i < std::min(object.length, hasEmpty ? elementsOffered : elementsSearched); ++i) {
            const bool isEmpty = scene().target(holder, offsetOfElement(i)) == ObjectId::None;
            if (i < elementsOffered || isEmpty) offsets.push_back(offsetOfElement(i));
            hasEmpty |= isEmpty;
        }
    }
    std::erase_if(offsets, [&](uint32_t offset) { return !canHold(holder, offset, target); });
    return offsets;
}

} // namespace gclab
