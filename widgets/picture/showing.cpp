#include "widgets/picture/showing.h"

#include "core-gc/journal/scene/reachability.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Showing)
};

QString meaningOf(Shade shade) {
    switch (shade) {
    case Shade::Live: return {};
    case Shade::Garbage: return Text::tr("Garbage: no root leads to it any more.");
    case Shade::Forwarded: return Text::tr("The object has been copied. This old place holds a forwarding pointer.");
    case Shade::Contested: return Text::tr("One of two copies. The worker that loses the race takes its copy back.");
    case Shade::Filler:
        return Text::tr("A dummy array plugs this gap, so that the space can be walked object by object.");
    case Shade::Hole: return Text::tr("Free memory on a free list. Only an object that fits can use it.");
    case Shade::Feeble: return Text::tr("No strong reference leads to it, only a soft, weak, final or phantom one.");
    case Shade::White: return Text::tr("White: the marking has not reached it.");
    case Shade::Grey: return Text::tr("Grey: reached, but its references have not been followed yet.");
    case Shade::Black: return Text::tr("Black: reached, and all its references have been followed.");
    }
    return {};
}

} // namespace

Showing::Showing(std::shared_ptr<const Moment> shown, std::shared_ptr<const Reachability> known)
    : moment(std::move(shown)), reachability(std::move(known)), focus(moment ? focusOf(*moment) : StepFocus()) {}

bool Showing::isGarbage(ObjectId object) const {
    // A new object is in its thread's hands before it is in any root.
    if (object == focus.object && std::holds_alternative<event::Allocated>(moment->happening.headline)) return false;
    return reachability && reachability->isGarbage(object);
}

bool Showing::isMarking() const {
    return scene().marking && scene().collection &&
           (scene().collection->phase == Phase::Mark || scene().collection->phase == Phase::References);
}

Shade Showing::shadeOf(const Block& block) const {
    switch (block.kind) {
    case Block::Kind::Forwarded: return Shade::Forwarded;
    case Block::Kind::Hole: return Shade::Hole;
    case Block::Kind::Filler: return Shade::Filler;
    case Block::Kind::Contested: return Shade::Contested;
    case Block::Kind::Object: break;
    }
    const SceneObject* object = scene().marking || cycleHasColours() ? scene().object(block.object) : nullptr;
    const bool justCopied = object && !scene().marking && scene().collection && object->colouredIn == scene().colouring;
    const Colour colour = object && !justCopied ? scene().colourOf(*object) : Colour::None;
    if (colour == Colour::None) {
        if (isGarbage(block.object)) return Shade::Garbage;
        return reachability && reachability->heldOnlyBy(block.object) != ReferenceKind::None ? Shade::Feeble
                                                                                             : Shade::Live;
    }
    if (scene().marking && !isMarking()) return colour == Colour::White ? Shade::Garbage : Shade::Live;
    return colour == Colour::Black ? Shade::Black : colour == Colour::Grey ? Shade::Grey : Shade::White;
}

std::optional<Actor> Showing::moverOf(const SceneObject& object) const {
    const std::optional<SceneCollection>& collection = scene().collection;
    if (!collection || object.movedIn != collection->number || !hasSeveralWorkers(scene())) return {};
    if (!isYoung(collection->kind) && !hasSlid(scene(), object)) return {};
    return Actor::of(object.movedBy);
}

std::vector<Link> Showing::selectionLinks() const {
    constexpr size_t most = 16;
    std::vector<Link> links;
    const auto add = [&](const Referrer& referrer, ObjectId target) {
        if (const auto link = linkOf(*moment, referrer, target, Link::Style::Selected)) links.push_back(*link);
    };
    for (const ObjectId object : {selection, hovered == selection ? ObjectId::None : hovered}) {
        if (object == ObjectId::None) continue;
        for (const Referrer& referrer : referrersOf(scene(), object, most)) add(referrer, object);
        forFirstEdgesFrom(scene(), object, most, [&](const Edge& edge) { add({object, edge.offset}, edge.target); });
    }
    return links;
}

QString Showing::describe(const Block& block) const {
    const QString name = block.kind == Block::Kind::Filler ? Text::tr("Filler")
                         : block.kind == Block::Kind::Hole ? Text::tr("Hole")
                                                           : objectName(scene(), block.object);
    QStringList lines{name,
                      Text::tr("%1 at %2 in %3")
                          .arg(sizeText(block.range().size()), addressText(block.at), spaceNameAt(scene(), block.at))};
    if (const SceneObject* object = scene().object(block.object); object && block.kind == Block::Kind::Object) {
        if (scene().hasGenerations()) lines << Text::tr("Age %1").arg(object->age);
        if (isFloating(*object)) lines << Text::tr("Floating garbage: unreachable, but this cycle will not free it.");
        if (const auto mover = moverOf(*object)) lines << Text::tr("Moved by worker %1").arg(mover->index);
    }
    lines << meaningOf(shadeOf(block));
    return lines.join('\n').trimmed();
}

void forFirstEdgesFrom(const Scene& scene, ObjectId holder, size_t most, FunctionRef<void(const Edge&)> visit) {
    scene.edges.forEachWhile(pairKey(number(holder), 0), pairKey(number(holder) + 1, 0), [&](const Edge& edge) {
        visit(edge);
        return --most > 0;
    });
}

std::vector<Referrer> referrersOf(const Scene& scene, ObjectId object, size_t most) {
    std::vector<Referrer> found;
    size_t left = fewObjects;
    scene.roots.forEachWhile(0, UINT64_MAX, [&](const SceneRoot& root) {
        if (root.target == object && found.size() < most) found.push_back({.root = root.id});
        return --left > 0;
    });
    left = 4 * fewObjects;
    scene.edges.forEachWhile(0, UINT64_MAX, [&](const Edge& edge) {
        if (edge.target == object && found.size() < most) found.push_back({edge.holder, edge.offset});
        return --left > 0;
    });
    return found;
}

bool hasSlid(const Scene& scene, const SceneObject& object) {
    if (!scene.collection || (scene.collection->phase != Phase::Move && scene.collection->phase != Phase::Compact))
        return false;
    // Serial Old may follow a young collection that has the same number, and has moved objects too.
    const bool isWherePlanned = object.planned == object.at || scene.collection->kind != CollectionKind::SerialOld;
    return object.movedIn == scene.collection->number && isWherePlanned;
}

const Block* firstBlockIn(const Scene& scene, Range range) {
    const Block* first = nullptr;
    scene.blocks.forEachWhile(range.start.offset(), range.end.offset(), [&](const Block& block) {
        first = &block;
        return false;
    });
    return first;
}

const Block* lastBlockIn(const Scene& scene, Range range) {
    const Block* last = range.empty() ? nullptr : scene.blocks.lastUpTo(range.end.offset() - 1);
    return last && range.contains(last->at) ? last : nullptr;
}

size_t blocksIn(const Scene& scene, Range range) {
    return scene.blocks.count(range.start.offset(), range.end.offset());
}

} // namespace gclab
