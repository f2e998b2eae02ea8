#include "widgets/inspector/object_facts.h"

#include "core-gc/journal/scene/reachability.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <bit>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ObjectFacts)
};

constexpr size_t mostListed = 24;
/// The field in which an instance of a class that can be unloaded names its Class object.
constexpr const char* ownClassField = "type";

QString link(const char* kind, uint32_t target, const QString& text) {
    return QStringLiteral("<a href='%1:%2' style='text-decoration:none'>%3</a>")
        .arg(kind, QString::number(target), text.toHtmlEscaped());
}

QString objectLink(const Scene& scene, ObjectId object) {
    return object == ObjectId::None ? objectName(scene, object)
                                    : link("object", number(object), objectName(scene, object));
}

QString referrerLink(const Scene& scene, const Referrer& referrer) {
    if (referrer.holder == ObjectId::None) return rootName(scene, referrer.root).toHtmlEscaped();
    return link("object", number(referrer.holder), slotPath(scene, referrer.holder, referrer.offset));
}

QString primitiveText(ValueKind kind, uint64_t bits) {
    switch (kind) {
    case ValueKind::Boolean: return bits != 0 ? "true" : "false";
    case ValueKind::Byte: return QString::number(int8_t(bits));
    case ValueKind::Short: return QString::number(int16_t(bits));
    case ValueKind::Int: return QString::number(int32_t(bits));
    case ValueKind::Float: return QString::number(std::bit_cast<float>(uint32_t(bits)));
    case ValueKind::Double: return QString::number(std::bit_cast<double>(bits));
    case ValueKind::Char:
        if (const QChar character{char16_t(bits)}; character.isPrint())
            return QStringLiteral("'%1'").arg(character).toHtmlEscaped();
        [[fallthrough]];
    default: return QString::number(int64_t(bits));
    }
}

/// The scene knows an object's age and forwarding, but neither its hash nor its lock.
QString markWordText(const Scene& scene, const SceneObject& object) {
    const std::optional<SceneCollection>& collection = scene.collection;
    const bool usesMarkWord = collection && collection->kind == CollectionKind::SerialOld && scene.marking;
    if (object.selfForwarded) return Text::tr("forwarded to itself · tag 11");
    if (usesMarkWord && object.planned != Ref::Null)
        return Text::tr("forwarded to %1 · tag 11").arg(addressText(object.planned));
    QString text =
        Text::tr("age %1 (bits %2)").arg(countText(object.age), QString::number(object.age, 2).rightJustified(4, '0'));
    const Block* before = object.previous == Ref::Null ? nullptr : scene.blockAt(object.previous);
    if (before && before->kind == Block::Kind::Forwarded && before->object == object.id)
        text += "<br>" + Text::tr("its old place, %1, is forwarded (tag 11)").arg(addressText(object.previous));
    return text;
}

QString ageText(const Scene& scene, const SceneObject& object) {
    const uint32_t threshold = scene.tenuring.threshold;
    return (object.age >= threshold ? Text::tr("%1 · due for promotion (threshold %2)")
                                    : Text::tr("%1 · the threshold is %2"))
        .arg(countText(object.age), countText(threshold));
}

void addContents(const Scene& scene, const SceneObject& object, std::vector<Fact>& facts) {
    const TypeInfo& type = scene.catalog->type(object.type);
    for (const FieldInfo& field : type.fields) {
        const auto offset = uint32_t(field.offset.count());
        const FieldValue* value = scene.fields.find(pairKey(number(object.id), offset));
        facts.push_back({'.' + QString::fromStdString(field.name),
                         field.kind == ValueKind::Reference ? objectLink(scene, scene.target(object.id, offset))
                                                            : primitiveText(field.kind, value ? value->bits : 0)});
    }
    if (!type.isArray) return;
    facts.push_back({".length", countText(object.length)});
    if (type.elementKind != ValueKind::Reference) return;
    const uint64_t first = pairKey(number(object.id), 0), end = pairKey(number(object.id) + 1, 0);
    const size_t references = scene.edges.count(first, end);
    size_t listed = 0;
    scene.edges.forEachWhile(first, end, [&](const Edge& edge) {
        facts.push_back({slotName(scene, object.id, edge.offset), objectLink(scene, edge.target)});
        return ++listed < mostListed;
    });
    if (listed < object.length)
        facts.push_back(
            {Text::tr("Others"), listed == references
                                     ? QStringLiteral("null")
                                     : Text::tr("%1 more that are not null").arg(countText(references - listed))});
}

Fact whyAlive(const Showing& showing, const SceneObject& object) {
    const Scene& scene = showing.scene();
    const QString label = Text::tr("Alive because");
    if (scene.spaceOf(object.at) == SpaceId::None) return {label, Text::tr("the JVM keeps it for good")};
    if (!showing.reachability)
        return {label,
                showing.selection == object.id ? Text::tr("working it out…") : Text::tr("select it to find out")};
    if (showing.reachability->isLeaked(object.id))
        return {Text::tr("Leaked"),
                Text::tr("No root leads to it, but a cycle keeps its count above 0, so it is never freed.")};
    if (showing.isGarbage(object.id))
        return {
            Text::tr("Garbage"),
            showing.isFloating(object)
                ? Text::tr("Floating: no root leads to it, but this cycle counts it as live, so it waits for the next.")
                : Text::tr("No root leads to it. It takes up room until its space is collected.")};
    const std::vector<Referrer> path = showing.reachability->pathTo(object.id);
    if (path.empty()) return {label, Text::tr("its thread has just made it")};
    constexpr size_t ends = 3;
    QStringList links;
    for (size_t i = 0; i < path.size(); ++i) {
        if (i == ends && path.size() > 2 * ends + 1) {
            links << Text::tr("%1 more").arg(countText(path.size() - 2 * ends));
            i = path.size() - ends;
        }
        links << referrerLink(scene, path[i]);
    }
    const ReferenceKind held = showing.reachability->heldOnlyBy(object.id);
    const QString chain = links.join(QStringLiteral("<br>→ "));
    return held == ReferenceKind::None
               ? Fact{label, chain}
               : Fact{Text::tr("Held only by"),
                      Text::tr("a %1 reference:").arg(referenceKindName(held)) + "<br>" + chain};
}

/// For a Class object or a loader: which of the three things that keep a class loaded the program still holds.
QString whyLoaded(const Showing& showing, const SceneObject& object) {
    const Scene& scene = showing.scene();
    if (showing.isGarbage(object.id))
        return Text::tr("by nothing: a full collection, or a cycle's remark, can unload it");
    const auto typeOf = [&](ObjectId id) -> const TypeInfo& { return scene.catalog->type(scene.object(id)->type); };
    const std::vector<Referrer> path = showing.reachability->pathTo(object.id);
    for (size_t i = 0; i < path.size(); ++i) {
        const ObjectId target = i + 1 < path.size() ? path[i + 1].holder : object.id, holder = path[i].holder;
        if (typeOf(target).isLoader) return Text::tr("by its loader, %1").arg(objectLink(scene, target));
        if (!typeOf(target).isClassObject) continue;
        const bool isInstance = holder != ObjectId::None && slotName(scene, holder, path[i].offset) == ownClassField;
        return isInstance ? Text::tr("by an instance, %1").arg(objectLink(scene, holder))
                          : Text::tr("by a Class object, %1").arg(objectLink(scene, target));
    }
    return Text::tr("by the JVM");
}

QString promotionText(const SceneObject& object) {
    const QString collection = countText(object.promotedIn);
    if (!object.promotedBecause) return Text::tr("moved to Old by full GC %1").arg(collection);
    switch (*object.promotedBecause) {
    case CopyReason::Overflow: return Text::tr("promoted in GC %1: the to-space was full").arg(collection);
    case CopyReason::AlwaysTenure: return Text::tr("promoted in GC %1: AlwaysTenure").arg(collection);
    default: return Text::tr("promoted in GC %1: old enough").arg(collection);
    }
}

QString lifeOf(const Scene& scene, const SceneObject& object) {
    const bool bornOld = object.placement >= Placement::Pretenured;
    const QString birthplace = !scene.hasGenerations()                    ? Text::tr("the heap")
                               : object.placement == Placement::Humongous ? Text::tr("a humongous region")
                               : bornOld                                  ? spaceName({.kind = SpaceKind::Old})
                               : object.placement == Placement::FromSpace ? Text::tr("the from-space")
                                                                          : spaceName({.kind = SpaceKind::Eden});
    QStringList life{object.predatesRecording ? Text::tr("made before recording resumed")
                     : object.bornAfter == 0
                         ? Text::tr("made in %1 before the first GC").arg(birthplace)
                         : Text::tr("made in %1 after GC %2").arg(birthplace, countText(object.bornAfter))};
    const int copies = scene.hasGenerations() ? object.copies : 0;
    if (copies == 1) life << Text::tr("copied to a survivor space once");
    if (copies > 1) life << Text::tr("copied to a survivor space %1 times").arg(object.copies);
    if (object.promotedIn != 0) life << promotionText(object);
    if (object.movedIn > object.promotedIn) life << Text::tr("last moved in GC %1").arg(countText(object.movedIn));
    return QStringLiteral("• ") + life.join(QStringLiteral("<br>• "));
}

} // namespace

std::vector<Fact> factsOf(const Showing& showing, const SceneObject& object, const QString& sourceName) {
    const Scene& scene = showing.scene();
    const SpaceId space = scene.spaceOf(object.at);
    const bool inHeap = space != SpaceId::None;
    const bool showsInternals = Theme::current().showsInternals;
    std::vector<Fact> facts;
    if (inHeap) {
        const bool justMoved = scene.collection && object.movedIn == scene.collection->number;
        const QString from = justMoved ? addressText(object.previous) + QStringLiteral(" → ") : QString();
        facts.push_back({Text::tr("Address"), from + addressText(object.at)});
        if (object.planned != Ref::Null) facts.push_back({Text::tr("Planned"), addressText(object.planned)});
        if (scene.countsReferences()) facts.push_back({Text::tr("Count"), countText(object.count)});
        if (scene.hasGenerations() && !isOld(scene.space(space).kind))
            facts.push_back({Text::tr("Age"), ageText(scene, object)});
        if (scene.marking || (showing.cycleHasColours() && scene.inCycleScope(object.at))) {
            const Colour colour = scene.colourOf(object);
            facts.push_back({Text::tr("Colour"), colour == Colour::None
                                                     ? Text::tr("none: above TAMS, so it counts as live")
                                                 : object.markedAtBirth && colour == Colour::Black && !scene.marking
                                                     ? Text::tr("black: new since the cycle began")
                                                     : colourName(colour)});
        }
        if (const SatbEntry* entry = scene.satb.find(number(object.id)); entry && showsInternals)
            facts.push_back({Text::tr("Queued in"),
                             Text::tr("the SATB buffer of %1").arg(threadName(scene, entry->thread).toHtmlEscaped())});
    }
    facts.push_back(whyAlive(showing, object));
    if (const TypeInfo& type = scene.catalog->type(object.type);
        inHeap && showing.reachability && (type.isLoader || type.isClassObject))
        facts.push_back({Text::tr("Class held"), whyLoaded(showing, object)});
    addContents(scene, object, facts);
    if (!inHeap) return facts;

    QStringList referrers;
    for (const Referrer& referrer : referrersOf(scene, object.id, 6)) referrers << referrerLink(scene, referrer);
    if (!referrers.isEmpty()) facts.push_back({Text::tr("Pointed to by"), referrers.join("<br>")});
    if (scene.hasGenerations() && showsInternals) facts.push_back({Text::tr("Mark word"), markWordText(scene, object)});
    if (showsInternals)
        facts.push_back({Text::tr("Header"), scene.catalog->type(object.type).isArray
                                                 ? Text::tr("16 B: mark word, class, length")
                                                 : Text::tr("12 B: mark word, class")});
    if (object.line != 0) {
        const QString line = QString::number(object.line);
        facts.push_back({Text::tr("Made at"),
                         link("line", object.line,
                              sourceName.isEmpty() ? Text::tr("line %1").arg(line) : sourceName + ':' + line)});
    }
    facts.push_back({Text::tr("Life so far"), lifeOf(scene, object)});
    return facts;
}

} // namespace gclab
