#include "widgets/text/names.h"

#include "core-gc/heap/object_memory.h"

#include <QCoreApplication>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

QString symbolText(const Scene& scene, Symbol symbol) {
    return QString::fromStdString(scene.catalog->text(symbol));
}

QString rootNameWithoutThread(const Scene& scene, const RootName& root) {
    const QString owner = symbolText(scene, root.owner), name = symbolText(scene, root.name);
    switch (root.kind) {
    case RootKind::Local: return Text::tr("%1() · %2").arg(owner, name);
    case RootKind::Temporary:
        return owner.isEmpty() ? Text::tr("a temporary of its thread") : Text::tr("%1() · temporary").arg(owner);
    case RootKind::Static: return Text::tr("static %1.%2").arg(owner, name);
    case RootKind::Runtime: return name.isEmpty() ? Text::tr("the JVM") : Text::tr("JVM · %1").arg(name);
    }
    return {};
}

} // namespace

QString typeName(const Catalog& catalog, TypeId type, uint32_t length) {
    const TypeInfo& info = catalog.type(type);
    QString name = QString::fromStdString(info.name);
    const qsizetype bracket = name.indexOf('[');
    return info.isArray && bracket >= 0 ? name.insert(bracket + 1, QString::number(length)) : name;
}

QString objectName(const Scene& scene, ObjectId object) {
    if (object == ObjectId::None) return QStringLiteral("null");
    const SceneObject* found = scene.object(object);
    const QString type = found ? typeName(*scene.catalog, found->type, found->length) : Text::tr("object");
    return type + " #" + QString::number(number(object));
}

QString slotName(const Scene& scene, ObjectId holder, uint32_t offset) {
    if (const SceneObject* object = scene.object(holder)) {
        const TypeInfo& type = scene.catalog->type(object->type);
        if (type.isArray) return QStringLiteral("[%1]").arg((Bytes(offset) - elementsOffset) / referenceSize);
        for (const FieldInfo& field : type.fields)
            if (field.offset == Bytes(offset)) return QString::fromStdString(field.name);
    }
    return QStringLiteral("+%1").arg(offset);
}

QString slotPath(const Scene& scene, ObjectId holder, uint32_t offset) {
    const QString slot = slotName(scene, holder, offset);
    return objectName(scene, holder) + (slot.startsWith('[') ? "" : ".") + slot;
}

QString rootName(const Scene& scene, RootId root) {
    const SceneRoot* found = scene.root(root);
    if (!found) return Text::tr("a root");
    QString name = rootNameWithoutThread(scene, found->name);
    const SceneThread* owner = scene.ownerOf(root.group);
    if (!owner || scene.threads.size() == 1) return name;
    return Text::tr("%1: %2").arg(symbolText(scene, owner->name), name);
}

QString spaceName(const SpaceState& space) {
    switch (space.kind) {
    case SpaceKind::Eden: return Text::tr("Eden");
    case SpaceKind::Survivor: return Text::tr("S%1").arg(space.survivorNumber);
    case SpaceKind::Old: return Text::tr("Old");
    }
    return {};
}

QString spaceName(const Scene& scene, SpaceId space) {
    return space == SpaceId::None ? Text::tr("the JVM's own area") : spaceName(scene.space(space));
}

QString spaceNameAt(const Scene& scene, Address address) {
    return spaceName(scene, scene.spaceOf(address));
}

QString threadName(const Scene& scene, ThreadId thread) {
    const SceneThread* found = scene.thread(thread);
    return found ? symbolText(scene, found->name) : Text::tr("thread %1").arg(number(thread));
}

QString actorName(const Scene& scene, Actor actor) {
    if (actor.kind == Actor::Kind::Thread) return threadName(scene, ThreadId(actor.index));
    return hasSeveralWorkers(scene) ? Text::tr("Worker %1").arg(actor.index) : Text::tr("The collector");
}

QString phaseName(Phase phase) {
    switch (phase) {
    case Phase::Safepoint: return Text::tr("Safepoint");
    case Phase::Roots: return Text::tr("Roots");
    case Phase::Cards: return Text::tr("Dirty cards");
    case Phase::Copy: return Text::tr("Copy");
    case Phase::Swap: return Text::tr("Swap");
    case Phase::Mark: return Text::tr("Mark");
    case Phase::Plan: return Text::tr("Plan");
    case Phase::Summary: return Text::tr("Summary");
    case Phase::Adjust: return Text::tr("Adjust");
    case Phase::Move: return Text::tr("Move");
    case Phase::Compact: return Text::tr("Compact");
    case Phase::Resize: return Text::tr("Resize");
    }
    return {};
}

QString phasePurpose(Phase phase) {
    switch (phase) {
    case Phase::Safepoint: return Text::tr("Every thread stops where its references are known.");
    case Phase::Roots: return Text::tr("The young objects that locals and statics point to are copied.");
    case Phase::Cards: return Text::tr("Old's dirty cards are searched for references to young objects.");
    case Phase::Copy: return Text::tr("Whatever the copies point to is copied too, until nothing is left.");
    case Phase::Swap: return Text::tr("Eden and the from-space are emptied, and the survivor spaces swap roles.");
    case Phase::Mark: return Text::tr("Every object that the roots lead to is marked as live.");
    case Phase::Plan: return Text::tr("Each live object is given the address that it will slide to.");
    case Phase::Summary: return Text::tr("The live bytes of each region decide where its objects will go.");
    case Phase::Adjust: return Text::tr("References are rewritten to hold the new addresses.");
    case Phase::Move: return Text::tr("The live objects slide together, over the garbage.");
    case Phase::Compact: return Text::tr("Region by region, references are rewritten and objects slide together.");
    case Phase::Resize: return Text::tr("The cards are reset, and the generations may grow or shrink.");
    }
    return {};
}

QString causeName(Cause cause) {
    switch (cause) {
    case Cause::AllocationFailure: return QStringLiteral("Allocation Failure");
    case Cause::SystemGc: return QStringLiteral("System.gc()");
    case Cause::Ergonomics: return QStringLiteral("Ergonomics");
    }
    return {};
}

QString collectorName(CollectionKind kind) {
    switch (kind) {
    case CollectionKind::DefNew: return QStringLiteral("Serial");
    case CollectionKind::ParNew: return QStringLiteral("ParNew");
    case CollectionKind::ParallelScavenge: return QStringLiteral("Parallel Scavenge");
    case CollectionKind::SerialOld: return QStringLiteral("Serial Old");
    case CollectionKind::ParallelOld: return QStringLiteral("Parallel Old");
    }
    return {};
}

QString collectionName(CollectionKind kind, uint32_t number) {
    return (isYoung(kind) ? Text::tr("young collection %1") : Text::tr("full collection %1")).arg(number);
}

QString activityName(Activity activity) {
    switch (activity) {
    case Activity::Idle: return Text::tr("idle");
    case Activity::Running: return Text::tr("running");
    case Activity::Stopped: return Text::tr("stopped");
    case Activity::Sleeping: return Text::tr("sleeping");
    case Activity::Joining: return Text::tr("joining");
    case Activity::Blocked: return Text::tr("blocked");
    case Activity::Waiting: return Text::tr("waiting");
    case Activity::Roots: return Text::tr("roots");
    case Activity::Cards: return Text::tr("cards");
    case Activity::Copying: return Text::tr("copy");
    case Activity::Stealing: return Text::tr("steal");
    case Activity::Marking: return Text::tr("mark");
    case Activity::Planning: return Text::tr("plan");
    case Activity::Adjusting: return Text::tr("adjust");
    case Activity::Moving: return Text::tr("move");
    case Activity::Finishing: return Text::tr("finish");
    }
    return {};
}

QString colourName(Colour colour) {
    switch (colour) {
    case Colour::None: return {};
    case Colour::White: return Text::tr("white");
    case Colour::Grey: return Text::tr("grey");
    case Colour::Black: return Text::tr("black");
    }
    return {};
}

bool hasSeveralWorkers(const Scene& scene) {
    const auto isSerial = [](CollectionKind kind) {
        return kind == CollectionKind::DefNew || kind == CollectionKind::SerialOld;
    };
    return scene.workers.size() > 1 && !(scene.collection && isSerial(scene.collection->kind));
}

} // namespace gclab
