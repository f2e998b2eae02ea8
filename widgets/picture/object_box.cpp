#include "widgets/picture/object_box.h"

#include "core-gc/journal/scene/reachability.h"
#include "widgets/picture/fold_survey.h"
#include "widgets/picture/rounded_box.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainter>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ObjectBox)
};

constexpr double titleScale = 0.92, smallTitleScale = 0.8;

QString both(const QString& first, const QString& second) {
    return first + QStringLiteral(" · ") + second;
}

QStringList titleOf(const Scene& scene, const Block& block) {
    const SceneObject* object = scene.object(block.object);
    if (!object) return {block.kind == Block::Kind::Hole ? Text::tr("hole") : Text::tr("filler"), {}};
    const QString id = QString::number(number(block.object));
    const QString bareType = QString::fromStdString(scene.catalog->type(block.type).name);
    QStringList wordings{typeName(*scene.catalog, object->type, object->length) + ' ' + id, bareType + ' ' + id};
    for (qsizetype length = std::min<qsizetype>(bareType.size() - 2, 16); length >= 4; length -= 3)
        wordings << bareType.first(length) + QStringLiteral("… ") + id;
    return wordings << '#' + id << QString();
}

QString shortNameAt(const Scene& scene, Address address) {
    const SpaceId space = scene.spaceOf(address);
    return scene.hasRegions() ? Text::tr("region %1").arg(number(space)) : spaceName(scene, space);
}

QStringList heldText(ReferenceKind kind) {
    switch (kind) {
    case ReferenceKind::Soft: return {Text::tr("softly reachable"), Text::tr("soft only")};
    case ReferenceKind::Weak: return {Text::tr("weakly reachable"), Text::tr("weak only")};
    case ReferenceKind::Final: return {Text::tr("awaits finalize()"), Text::tr("finalizable")};
    default: return {Text::tr("phantom reachable"), Text::tr("phantom")};
    }
}

QStringList countLabel(const Showing& showing, const SceneObject& object) {
    const QString count = Text::tr("count %1").arg(object.count);
    if (!showing.reachability || !showing.reachability->isLeaked(object.id))
        return {count, QString::number(object.count)};
    return {both(Text::tr("leaked"), count), both(Text::tr("leaked"), QString::number(object.count)),
            Text::tr("leaked")};
}

QStringList detailOf(const Showing& showing, const ObjectBox& box, const SceneObject& object) {
    const Scene& scene = showing.scene();
    const QString size = sizeText(object.size()), arrow = QStringLiteral("→ ");
    const bool isLarge = scene.catalog->type(object.type).isArray;
    const auto withSize = [&](const QString& text) {
        return isLarge ? QStringList{both(text, size), text} : QStringList{text};
    };
    if (box.holdsObject() && showing.focus.lost && showing.focus.object == object.id) return {Text::tr("LOST")};
    if (scene.countsReferences()) return countLabel(showing, object);
    if (box.holdsObject() && showing.isFloating(object)) return {Text::tr("floating garbage"), Text::tr("floating")};
    switch (box.shade) {
    case Shade::Feeble: return heldText(showing.reachability->heldOnlyBy(object.id));
    case Shade::Forwarded: return {arrow + shortNameAt(scene, object.at)};
    case Shade::Contested: return {Text::tr("racing")};
    case Shade::Garbage: return withSize(Text::tr("garbage"));
    case Shade::Live: break;
    default: return {colourName(box.mark)};
    }
    if (object.selfForwarded) return {arrow + Text::tr("itself")};
    if (hasSlid(scene, object)) return {Text::tr("moved")};
    if (object.planned == object.at) return {Text::tr("stays")};
    if (object.planned != Ref::Null) {
        const QString space = shortNameAt(scene, object.planned), address = addressText(object.planned);
        if (!scene.hasGenerations()) return {arrow + address};
        return {arrow + space + ' ' + address, arrow + address, arrow + space};
    }
    if (showing.cycleHasColours() && scene.sparedByCycle(object))
        return {Text::tr("new: counts as live"), Text::tr("new: live")};
    return isOld(box.space) || !scene.hasGenerations() ? QStringList{size}
                                                       : withSize(Text::tr("age %1").arg(object.age));
}

const SceneBuffer* bufferAt(const Scene& scene, Address address) {
    for (const SceneBuffer& buffer : scene.buffers)
        if (buffer.range.contains(address)) return &buffer;
    return nullptr;
}

size_t threeDigits(size_t count) {
    size_t unit = 1;
    while (count / unit >= 1000) unit *= 10;
    return (count + unit / 2) / unit * unit;
}

void fillFold(const Showing& showing, ObjectBox& box) {
    const Scene& scene = showing.scene();
    FoldSurvey found = survey(showing, box.range, std::clamp(int(box.rect.width() / 4), 8, 128));
    // Unless the fold has been looked through, its fillers have been counted too.
    const QString count = found.exact ? countText(found.objects) : "≈" + countText(threeDigits(found.objects));
    const QString size = sizeText(box.range.size());
    if (found.objects == 1 && found.like) { // and fillers
        box.title = titleOf(scene, *found.like);
    } else if (const SceneObject* like = found.like ? scene.object(found.like->object) : nullptr) {
        const QString type = found.sameSize ? typeName(*scene.catalog, like->type, like->length)
                                            : QString::fromStdString(scene.catalog->type(like->type).name);
        box.title << (found.exact ? Text::tr("%1 × %2") : Text::tr("%1 objects, mostly %2")).arg(count, type);
    }
    box.title << (!found.exact         ? Text::tr("%1 objects").arg(count)
                  : found.objects == 0 ? Text::tr("unused")
                                       : objectsText(found.objects))
              << count << QString();
    QString state;
    if (found.exact && found.shade < Shade::White && (showing.reachability || scene.marking))
        state = found.live == 0 ? (scene.countsReferences() ? Text::tr("leaked") : Text::tr("garbage"))
                : found.shade == Shade::Forwarded ? Text::tr("%1 moved").arg(countText(found.live))
                : found.live == found.objects     ? Text::tr("all live")
                                                  : Text::tr("%1 live").arg(countText(found.live));
    const QString summary = state.isEmpty() ? size : both(size, state);
    box.detail = {both(summary, Text::tr("click to unfold")), summary, state.isEmpty() ? size : state, {}};
    box.shade = found.shade;
    box.shades = std::move(found.shades);
}

/// A fold looks like a pile of boxes, with a band that shows where in it the live objects lie.
void paintPile(const Pen& pen, const ObjectBox& box, ShadeStyle& style) {
    const auto isLikeWhole = [&](Shade shade) { return shade == box.shade || shade == Shade::Filler; };
    const bool mixed = !std::ranges::all_of(box.shades, isLikeWhole);
    if (mixed) {
        const QColor colour = box.shade >= Shade::White ? pen.theme.neutral : pen.theme.colourOf(box.space);
        style = {blend(pen.theme.well, colour, 0.28), colour, pen.theme.text};
    }
    const double step = std::max(2, pen.theme.px(0.18));
    const QRectF front = box.rect.adjusted(0, 0, -2 * step, 0);
    for (const int depth : {2, 1})
        pen.box(front.adjusted(depth * step, depth * step, depth * step, -depth * step), pen.theme.well, style.line);
    pen.box(front, style);
    if (!mixed) return;
    const QRectF band =
        QRectF(front.left() + 2 * step, front.bottom() - 2 * step, front.width() - 4 * step, 2 * step - 1);
    const double width = band.width() / double(box.shades.size());
    for (size_t i = 0; i < box.shades.size(); ++i) {
        const ShadeStyle part = styleOf(pen.theme, box.space, box.shades[i]);
        fillPixels(pen.painter,
                   QRectF(band.left() + double(i) * width, band.top(), width, band.height()).toAlignedRect(),
                   part.fill);
    }
}

void paintLabels(const Pen& pen, const ObjectBox& box, const QRectF& room, const QColor& colour) {
    const double em = pen.em, lineHeight = 1.06 * em;
    const bool twoLines = room.height() > 2.1 * em;
    const QRectF title(room.left() + 1, room.center().y() - (twoLines ? lineHeight : lineHeight / 2), room.width() - 2,
                       lineHeight);
    const bool faint = box.shade == Shade::Garbage || box.shade == Shade::Filler || box.shade == Shade::Forwarded;
    const QFont::Weight weight = faint ? QFont::Normal : QFont::DemiBold;
    QFont font = pen.theme.font(titleScale, weight);
    if (widthOf(font, box.title.front()) > title.width() - 0.3 * em) font = pen.theme.font(smallTitleScale, weight);
    if (room.height() > 1.35 * room.width()) { // as on the spine of a book
        if (room.width() < 0.85 * em) return;
        pen.painter.save();
        pen.painter.translate(room.bottomLeft());
        pen.painter.rotate(-90);
        pen.text({1, 0, room.height() - 2, room.width()}, box.title, pen.theme.font(0.76, weight), colour);
        return pen.painter.restore();
    }
    pen.text(title, box.title, font, colour);
    if (!twoLines) return;
    const double markRoom = box.mark == Colour::None || room.width() < 3.6 * em ? 0 : 0.85 * em;
    const QRectF detail = title.translated(0, lineHeight).adjusted(markRoom, 0, 0, 0);
    const double width = pen.text(detail, box.detail + QStringList{QString()}, pen.theme.font(0.82), colour);
    if (markRoom > 0)
        pen.colourMark({detail.center().x() - width / 2 - 0.55 * em, detail.center().y()}, box.mark, colour);
}

} // namespace

ObjectBox boxOf(const Showing& showing, const Block& block, const QRectF& rect) {
    const Scene& scene = showing.scene();
    ObjectBox box{.range = block.range(),
                  .rect = rect,
                  .space = scene.space(scene.spaceOf(block.at)).kind,
                  .shade = showing.shadeOf(block),
                  .object = block.object,
                  .title = titleOf(scene, block),
                  .detail = {sizeText(block.range().size())}};
    const SceneObject* object = scene.object(block.object);
    if (!object) return box;
    if (box.holdsObject()) {
        const Colour colour = scene.colourOf(*object);
        box.mark = box.shade >= Shade::White || colour == Colour::Grey ? colour : Colour::None;
        box.leaked = showing.reachability && showing.reachability->isLeaked(object->id);
        box.actor = showing.moverOf(*object);
    } else if (const auto* race = std::get_if<event::CopyContested>(&showing.moment->happening.headline)) {
        if (block.at == race->rivalCopy) box.actor = Actor::of(race->rival);
        if (block.at == race->copy) box.actor = showing.moment->happening.actor;
    }
    box.detail = detailOf(showing, box, *object);
    return box;
}

ObjectBox boxOf(const Showing& showing, const Cell& cell, const QRectF& rect) {
    const Scene& scene = showing.scene();
    if (cell.kind == Cell::Kind::Single) return boxOf(showing, *scene.blockAt(cell.range.start), rect);
    ObjectBox box{.kind = cell.kind,
                  .range = cell.range,
                  .rect = rect,
                  .space = scene.space(scene.spaceOf(cell.range.start)).kind,
                  .labelRect = rect};
    if (cell.kind == Cell::Kind::Fold) {
        fillFold(showing, box);
    } else if (const SceneBuffer* buffer = bufferAt(scene, cell.range.start)) {
        const bool isThreads = buffer->kind == BufferKind::Tlab;
        const QString name = isThreads ? QStringLiteral("TLAB") : QStringLiteral("PLAB"),
                      size = sizeText(cell.range.size());
        box.actor = buffer->owner;
        if (isThreads || hasSeveralWorkers(scene)) box.title << both(name, actorName(scene, buffer->owner));
        box.title << name + ' ' + QString::number(buffer->owner.index) << name << QString();
        box.detail = {Text::tr("%1 free").arg(size), size};
    }
    return box;
}

double titleWidth(const Scene& scene, const Theme& theme, const Block& block) {
    return widthOf(theme.font(smallTitleScale, QFont::DemiBold), titleOf(scene, block).front()) + 0.3 * theme.em;
}

void paintBox(const Pen& pen, const ObjectBox& box) {
    ShadeStyle style = styleOf(pen.theme, box.space, box.shade);
    switch (box.kind) {
    case Cell::Kind::Buffer: {
        if (!pen.theme.showsInternals) break; // to a beginner it is just free
        const QColor colour = pen.theme.colourOf(box.actor.value_or(Actor()));
        pen.box(box.rect, blend(pen.theme.well, colour, 0.07), blend(pen.theme.well, colour, 0.5));
        paintLabels(pen, box, box.rect, colour);
        break;
    }
    case Cell::Kind::Fold:
        paintPile(pen, box, style);
        paintLabels(pen, box, box.labelRect.adjusted(0, -0.1 * pen.em, -0.3 * pen.em, -0.1 * pen.em), style.text);
        break;
    case Cell::Kind::Single:
        pen.box(box.rect, style.fill, box.inFold && style.line == style.fill ? pen.theme.well : style.line, 0.35,
                style.dashed);
        if (box.leaked) pen.box(box.rect, {}, pen.theme.stopped, 0.35, true);
        paintLabels(pen, box, box.rect, style.text);
        if (box.actor) pen.badge(box.rect.bottomRight() - QPointF(0.35, 0.35) * pen.em, *box.actor);
    }
}

void paintRings(const Pen& pen, const Showing& showing, const ObjectBox& box) {
    if (!box.holdsObject()) return;
    if (showing.focus.lost && box.object == showing.focus.object) pen.ring(box.rect, pen.theme.stopped, 0.38);
    const bool selected = box.object == showing.selection;
    if (selected || box.object == showing.focus.object)
        pen.ring(box.rect, selected ? pen.theme.accent : pen.theme.text);
    else if (box.object == showing.hovered)
        pen.ring(box.rect, pen.theme.muted, 0.1);
}

QString describe(const Showing& showing, const ObjectBox& box) {
    const Scene& scene = showing.scene();
    if (box.kind == Cell::Kind::Fold)
        return Text::tr("%1\n%2 from %3\nClick to unfold.")
            .arg(box.title.front(), sizeText(box.range.size()), addressText(box.range.start));
    if (box.kind == Cell::Kind::Single) return showing.describe(*scene.blockAt(box.range.start));
    return (box.space == SpaceKind::Eden ? Text::tr("%1 has %2 left in its own allocation buffer (TLAB).")
                                         : Text::tr("%1 has %2 left in its own promotion buffer (PLAB)."))
        .arg(actorName(scene, box.actor.value_or(Actor())), sizeText(box.range.size()));
}

} // namespace gclab
