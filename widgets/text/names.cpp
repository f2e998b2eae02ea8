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
    case RootKind::Local:
        return owner.isEmpty() ? Text::tr("local %1").arg(name) : Text::tr("%1() · %2").arg(owner, name);
    case RootKind::Temporary:
        return owner.isEmpty() ? Text::tr("a temporary of its thread") : Text::tr("%1() · temporary").arg(owner);
    case RootKind::Static:
        return owner.isEmpty() ? Text::tr("static %1").arg(name) : Text::tr("static %1.%2").arg(owner, name);
    case RootKind::Runtime: return name.isEmpty() ? Text::tr("the JVM") : Text::tr("JVM · %1").arg(name);
    case RootKind::Constant: return Text::tr("constant %1").arg(name);
    case RootKind::Jni: return Text::tr("JNI handle %1").arg(name);
    case RootKind::Guess: return Text::tr("%1() · the number %2").arg(owner, name);
    case RootKind::StringTable: return Text::tr("the string table");
    case RootKind::ClassTable: return Text::tr("the class table · %1").arg(name);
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
    if (found && found->at < heapStart.ref()) return Text::tr("%1 (JVM)").arg(type);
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
    if (!owner || owner->id == scene.handThread || !hasSeveralThreads(scene)) return name;
    return Text::tr("%1: %2").arg(symbolText(scene, owner->name), name);
}

QString spaceName(const SpaceState& space) {
    switch (space.kind) {
    case SpaceKind::Eden: return Text::tr("Eden");
    case SpaceKind::Survivor: return Text::tr("S%1").arg(space.survivorNumber);
    case SpaceKind::Old: return Text::tr("Old");
    case SpaceKind::Humongous:
    case SpaceKind::HumongousTail: return Text::tr("Humongous");
    case SpaceKind::Free: return Text::tr("Free");
    case SpaceKind::Whole: return Text::tr("Heap");
    case SpaceKind::Half: return Text::tr("Half %1").arg(space.survivorNumber);
    }
    return {};
}

QString spaceName(const Scene& scene, SpaceId space) {
    if (space == SpaceId::None) return Text::tr("the JVM's own area");
    if (scene.space(space).kind == SpaceKind::Whole) return Text::tr("the heap");
    if (!scene.hasRegions()) return spaceName(scene.space(space));
    switch (scene.space(space).kind) {
    case SpaceKind::Eden: return Text::tr("Eden region %1").arg(number(space));
    case SpaceKind::Survivor: return Text::tr("survivor region %1").arg(number(space));
    case SpaceKind::Old: return Text::tr("old region %1").arg(number(space));
    case SpaceKind::Free: return Text::tr("region %1").arg(number(space));
    default: return Text::tr("humongous region %1").arg(number(space));
    }
}

QString spaceNameAt(const Scene& scene, Address address) {
    return spaceName(scene, scene.spaceOf(address));
}

QString threadName(const Scene& scene, ThreadId thread) {
    const SceneThread* found = scene.thread(thread);
    return found ? symbolText(scene, found->name) : Text::tr("thread %1").arg(number(thread));
}

QString actorName(const Scene& scene, Actor actor) {
    if (scene.handThread && actor == Actor::of(*scene.handThread)) return Text::tr("Your thread");
    if (actor.kind == Actor::Kind::Thread) return threadName(scene, ThreadId(actor.index));
    if (actor == Actor::of(refiner)) return Text::tr("The refinement thread");
    if (actor.kind == Actor::Kind::Concurrent)
        return scene.hasRegions() ? Text::tr("The marker") : Text::tr("The CMS thread");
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
    case Phase::References: return Text::tr("References");
    case Phase::CollectionSet: return Text::tr("Choose");
    case Phase::RememberedSets: return Text::tr("Update sets");
    case Phase::FreeRegions: return Text::tr("Free", "the phase that frees regions");
    case Phase::Flip: return Text::tr("Flip");
    case Phase::MarkSlice: return Text::tr("Mark in slices");
    case Phase::InitialMark: return Text::tr("Initial mark");
    case Phase::RootRegions: return Text::tr("Root regions");
    case Phase::ConcurrentMark: return Text::tr("Concurrent mark");
    case Phase::Preclean: return Text::tr("Preclean");
    case Phase::AbortablePreclean: return Text::tr("Abortable preclean");
    case Phase::Remark: return Text::tr("Remark");
    case Phase::Sweep: return Text::tr("Sweep");
    case Phase::Reset: return Text::tr("Reset");
    case Phase::Cleanup: return Text::tr("Cleanup");
    case Phase::Mixed: return Text::tr("Mixed");
    }
    return {};
}

QString phasePurpose(const Scene& scene, Phase phase) {
    if (!scene.hasGenerations() && phase == Phase::Roots)
        return Text::tr("What locals and statics point to is copied.");
    if (!scene.hasGenerations() && phase == Phase::Sweep)
        return Text::tr("Unmarked objects become holes. Nothing moves.");
    switch (phase) {
    case Phase::Flip: return Text::tr("The from-space is emptied, and the halves swap roles.");
    case Phase::MarkSlice: return Text::tr("Each short pause turns a few grey objects black.");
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
    case Phase::References: return Text::tr("Soft, weak, final and phantom references are kept or cleared.");
    case Phase::CollectionSet:
        return Text::tr("G1 chooses the regions to evacuate: all young ones, and in a mixed pause some old ones.");
    case Phase::RememberedSets:
        return Text::tr("The queued cards are refined, so that each region knows who points into it.");
    case Phase::FreeRegions: return Text::tr("The evacuated regions become free.");
    case Phase::InitialMark: return Text::tr("In a short pause, the objects that the roots point to are marked.");
    case Phase::RootRegions: return Text::tr("What the survivor regions point to is marked, while the program runs.");
    case Phase::ConcurrentMark: return Text::tr("The marking goes on beside the program.");
    case Phase::Preclean:
        return Text::tr("The objects that the program has written to are scanned again, beside the program.");
    case Phase::AbortablePreclean: return Text::tr("Precleaning repeats until a good moment for the remark pause.");
    case Phase::Remark: return Text::tr("In a pause, the marking catches up with what the program has changed.");
    case Phase::Sweep: return Text::tr("Unmarked objects become holes, beside the program. Nothing moves.");
    case Phase::Reset: return Text::tr("The mark bitmap is cleared for the next cycle.");
    case Phase::Cleanup: return Text::tr("In a pause, regions with nothing live are freed, and the others are ranked.");
    case Phase::Mixed: return Text::tr("Young pauses also evacuate the old regions that hold the most garbage.");
    }
    return {};
}

QString causeName(Cause cause) {
    switch (cause) {
    case Cause::AllocationFailure: return QStringLiteral("Allocation Failure");
    case Cause::SystemGc: return QStringLiteral("System.gc()");
    case Cause::Ergonomics: return QStringLiteral("Ergonomics");
    case Cause::CmsInitialMark: return QStringLiteral("CMS Initial Mark");
    case Cause::CmsFinalRemark: return QStringLiteral("CMS Final Remark");
    case Cause::G1EvacuationPause: return QStringLiteral("G1 Evacuation Pause");
    case Cause::G1HumongousAllocation: return QStringLiteral("G1 Humongous Allocation");
    case Cause::MetadataThreshold: return QStringLiteral("Metadata GC Threshold");
    case Cause::LastDitch: return QStringLiteral("Last ditch collection");
    case Cause::G1Marking: return Text::tr("G1 marking");
    case Cause::Pacing: return QStringLiteral("Incremental Slice");
    case Cause::User: return Text::tr("By hand");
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
    case CollectionKind::MarkSweep: return Text::tr("Mark-sweep");
    case CollectionKind::Semispace: return Text::tr("Semispace copying");
    case CollectionKind::MarkCompact: return Text::tr("Mark-compact");
    case CollectionKind::Slice: return Text::tr("Incremental");
    case CollectionKind::CmsInitialMark:
    case CollectionKind::CmsRemark: return QStringLiteral("CMS");
    case CollectionKind::G1Young:
    case CollectionKind::G1Mixed:
    case CollectionKind::G1Remark:
    case CollectionKind::G1Cleanup: return QStringLiteral("G1");
    }
    return {};
}

QString collectionName(CollectionKind kind, uint32_t number) {
    switch (kind) {
    case CollectionKind::G1Mixed: return Text::tr("mixed collection %1").arg(number);
    case CollectionKind::CmsInitialMark: return Text::tr("initial mark, pause %1").arg(number);
    case CollectionKind::CmsRemark:
    case CollectionKind::G1Remark: return Text::tr("remark, pause %1").arg(number);
    case CollectionKind::G1Cleanup: return Text::tr("cleanup, pause %1").arg(number);
    case CollectionKind::Slice: return Text::tr("slice %1").arg(number);
    case CollectionKind::MarkSweep:
    case CollectionKind::Semispace:
    case CollectionKind::MarkCompact: return Text::tr("collection %1").arg(number);
    default: return (isYoung(kind) ? Text::tr("young collection %1") : Text::tr("full collection %1")).arg(number);
    }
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
    case Activity::Precleaning: return Text::tr("preclean");
    case Activity::Sweeping: return Text::tr("sweep");
    case Activity::Refining: return Text::tr("refine");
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

QString referenceKindName(ReferenceKind kind) {
    switch (kind) {
    case ReferenceKind::None: return Text::tr("strong");
    case ReferenceKind::Soft: return Text::tr("soft");
    case ReferenceKind::Weak: return Text::tr("weak");
    case ReferenceKind::Final: return Text::tr("final");
    case ReferenceKind::Phantom: return Text::tr("phantom");
    }
    return {};
}

bool hasSeveralThreads(const Scene& scene) {
    return std::ranges::count_if(scene.threads, [&](const SceneThread& thread) {
               return !thread.daemon && thread.id != scene.handThread;
           }) > 1;
}

bool hasSeveralWorkers(const Scene& scene) {
    const auto isSerial = [](CollectionKind kind) {
        return kind == CollectionKind::DefNew || kind == CollectionKind::SerialOld || isCyclePause(kind);
    };
    return scene.workers.size() > 1 && !(scene.collection && isSerial(scene.collection->kind));
}

} // namespace gclab
