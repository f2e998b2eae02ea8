#include "widgets/objects/objects_picture.h"

#include "widgets/objects/cycle_strip.h"
#include "widgets/objects/work_strip.h"
#include "widgets/text/names.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ObjectsPicture)
};

bool isSameThing(const ObjectBox& one, const ObjectBox& other) {
    return one.kind == other.kind && one.object == other.object && one.rect.topLeft() == other.rect.topLeft();
}

bool hasSameThing(const std::vector<ObjectBox>& boxes, const ObjectBox& box) {
    return std::ranges::any_of(boxes, [&](const ObjectBox& other) { return isSameThing(box, other); });
}

/// A box that slides along its row hops, so that it does not plough through its neighbours' labels.
QRectF between(const QRectF& from, const QRectF& to, double progress) {
    const double hop = from.top() == to.top() ? from.height() * 0.45 * std::sin(progress * std::numbers::pi) : 0;
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * progress - QPointF(0, hop),
            from.size() + (to.size() - from.size()) * progress};
}

} // namespace

void ObjectsPicture::paint(QPainter& painter, double progress) const {
    const Showing& showing = now_.showing;
    if (!showing.moment) return;
    const Scene& scene = showing.scene();
    if (!before_.showing.moment) progress = 1;
    const bool moving = progress < 1;
    const Pen pen(painter, plan_.theme);
    if (!grid_.isEmpty()) grid_.paint(pen, showing, openRegions_.regions(), openRegions_.subject());
    if (!plan_.cycleStrip.isEmpty()) paintCycleStrip(pen, showing, plan_.cycleStrip);
    for (const SpacePanel& panel : plan_.panels) {
        if (panel.id == SpaceId::None) {
            pen.box(panel.frame, {}, pen.theme.border, 0.5, true);
            pen.text(panel.frame, {Text::tr("Click a region to open it here."), {}}, pen.theme.font(0.88),
                     pen.theme.muted);
            continue;
        }
        paintPanel(pen, showing, panel, (moving ? before_ : now_).showing.scene().space(panel.id), progress);
        paintUnderBoxes(pen, panel);
    }
    roots_.paint(pen, showing);

    // What has gone fades out, what is new fades in, and what has a new address glides there.
    const auto glides = [&](const ObjectBox& box) {
        return moving && box.holdsObject() &&
               std::ranges::any_of(glides_, [&](const Glide& glide) { return glide.to.object == box.object; });
    };
    painter.setOpacity(std::max(0.0, 1 - 1.3 * progress));
    if (moving)
        for (const ObjectBox& box : before_.boxes)
            if (!glides(box) && !hasSameThing(now_.boxes, box)) paintBox(pen, box);
    for (const ObjectBox& box : now_.boxes) {
        if (glides(box)) continue;
        painter.setOpacity(moving && !hasSameThing(before_.boxes, box) ? std::min(1.0, 0.2 + 1.3 * progress) : 1);
        paintBox(pen, box);
    }
    painter.setOpacity(1);
    for (const ObjectBox& box : now_.boxes)
        if (!glides(box)) paintRings(pen, showing, box);
    if (scene.hasRegions() && showing.cycleHasColours() && pen.theme.showsInternals)
        for (const SpacePanel& panel : plan_.panels) paintTams(pen, panel);
    if (scene.cursor) paintCursor(pen);
    if (!work_.isEmpty()) paintWorkStrip(pen, showing, work_);

    painter.setOpacity(glides_.empty() ? 1 : std::min(1.0, 0.25 + progress));
    for (const auto& [path, style] : arrows_) pen.arrow(path, style);
    painter.setOpacity(1);
    if (!moving) return;
    for (const Glide& glide : glides_) {
        ObjectBox box = progress < 0.5 ? glide.from : glide.to;
        box.rect = between(glide.from.rect, glide.to.rect, progress);
        paintBox(pen, box);
        paintRings(pen, showing, box);
    }
}

/// A dashed line where the region's top was when marking began.
void ObjectsPicture::paintTams(const Pen& pen, const SpacePanel& panel) const {
    const Scene& scene = now_.showing.scene();
    if (panel.id == SpaceId::None || scene.space(panel.id).kind != SpaceKind::Old) return;
    const Address tams = scene.regionFacts[number(panel.id)].tams;
    double x = panel.origin.x() - panel.gap / 2;
    for (const ObjectBox& box : now_.boxes)
        if (!box.inFold && box.range.start < tams && scene.spaceOf(box.range.start) == panel.id)
            x = box.range.end <= tams ? box.rect.right() + panel.gap / 2 : Stretch{box.range, box.rect}.xOf(tams);
    const double width = 2.7 * pen.em, left = std::clamp(x - width / 2, panel.frame.left() + 2,
                                                         std::max(panel.frame.left(), panel.frame.right() - width) + 2);
    const QRectF label(left, panel.frame.bottom() - 0.6 * pen.em, width - 4, 0.95 * pen.em);
    pen.painter.setPen(QPen(pen.theme.text, 0.11 * pen.em, Qt::DashLine));
    pen.painter.drawLine(QPointF(x, panel.origin.y() - 0.3 * pen.em), QPointF(x, label.top()));
    pen.box(label, pen.theme.text, {}, 0.25);
    pen.text(label, {QStringLiteral("TAMS")}, pen.theme.font(0.68, QFont::DemiBold), pen.theme.well);
}

/// A flag at the scan pointer, or where the sweep has got to.
void ObjectsPicture::paintCursor(const Pen& pen) const {
    const Scene& scene = now_.showing.scene();
    const Address at = *scene.cursor;
    const bool sweeps = scene.spaces.size() == 1;
    const auto space = SpaceId(sweeps || scene.spaces[0].isToSpace ? 0 : 1);
    const SpacePanel& panel = *plan_.panelOf(space);
    QRectF place = panel.rectOf(0, 1);
    double x = place.left() - panel.gap / 2;
    for (const ObjectBox& box : now_.boxes) {
        if (box.inFold || box.range.start > at || scene.spaceOf(box.range.start) != space) continue;
        place = box.rect;
        x = box.range.start == at ? place.left() - panel.gap / 2
            : box.range.end <= at ? place.right() + panel.gap / 2
                                  : Stretch{box.range, place}.xOf(at);
    }
    const QString name = sweeps ? Text::tr("sweep") : Text::tr("scan");
    const QFont font = pen.theme.font(0.72, QFont::DemiBold);
    const double width = widthOf(font, name) + 0.7 * pen.em, thickness = 0.16 * pen.em;
    const QRectF flag(std::min(x - thickness / 2, panel.frame.right() - width - 2),
                      place.bottom() + (sweeps ? -0.1 : 1.3) * pen.em, width, 0.95 * pen.em);
    pen.box({x - thickness / 2, place.top() - 0.2 * pen.em, thickness, flag.top() - place.top() + 0.5 * pen.em},
            pen.theme.text, {}, 0);
    pen.box(flag, pen.theme.panel, pen.theme.text, 0.2);
    pen.text(flag, {name}, font, pen.theme.text);
}

/// The top pointer, the cards, and a line under the boxes of each buffer in its owner's colour.
void ObjectsPicture::paintUnderBoxes(const Pen& pen, const SpacePanel& panel) const {
    const Scene& scene = now_.showing.scene();
    if (const QRectF top = now_.tops[number(panel.id)]; !top.isEmpty()) {
        const QPointF tip(top.left(), top.center().y());
        const double size = 0.25 * pen.em;
        pen.painter.setPen(Qt::NoPen);
        pen.painter.setBrush(pen.theme.muted);
        pen.painter.drawPolygon(QPolygonF({tip, tip + QPointF(1.6 * size, -size), tip + QPointF(1.6 * size, size)}));
        pen.text(top.adjusted(2.4 * size, 0, pen.em, 0),
                 {scene.space(panel.id).kind == SpaceKind::Half && scene.space(panel.id).isToSpace ? Text::tr("free")
                                                                                                   : Text::tr("top")},
                 pen.theme.font(0.82), pen.theme.muted, Qt::AlignLeft);
    }

    std::map<double, std::vector<Stretch>> rows;
    for (const ObjectBox& box : now_.boxes) {
        if (box.inFold || !scene.space(panel.id).committed().contains(box.range.start)) continue;
        rows[box.rect.top()].push_back(panel.cardsUnder(box));
        for (const SceneBuffer& buffer : scene.buffers) {
            if (!buffer.range.contains(box.range.start) || !pen.theme.showsInternals) continue;
            const bool isLast =
                box.range.end >= buffer.range.end || box.rect.right() + panel.slotPitch > panel.header.right();
            const double thickness = std::max(2, pen.theme.px(0.15));
            const double y =
                scene.hasCards(box.range.start) ? box.rect.top() - 2 * thickness : box.rect.bottom() + thickness;
            pen.box({box.rect.left(), y, box.rect.width() + (isLast ? 0 : panel.gap + 1), thickness},
                    blend(pen.theme.well, pen.theme.colourOf(buffer.owner), 0.6), {}, 0);
        }
    }
    for (const auto& [top, stretches] : rows) paintCardStrip(pen, now_.showing, stretches);
}

QRectF ObjectsPicture::rectOf(ObjectId object) const {
    for (const ObjectBox& box : now_.boxes)
        if (box.holdsObject() && box.object == object) return box.rect;
    return {};
}

QRectF ObjectsPicture::frameOf(SpaceId space) const {
    if (!grid_.isEmpty()) return grid_.rectOf(space);
    const SpacePanel* panel = plan_.panelOf(space);
    return panel ? panel->frame : QRectF();
}

Hit ObjectsPicture::hitAt(QPointF point) const {
    if (!now_.showing.moment) return {};
    const Scene& scene = now_.showing.scene();
    if (const RootsStrip::Chip* chip = roots_.chipAt(point); chip && chip->root) return hitOf(scene, *chip->root);
    for (auto box = now_.boxes.rbegin(); box != now_.boxes.rend(); ++box) {
        if (box->rect.contains(point))
            return {box->object, box->kind == Cell::Kind::Fold ? std::optional(box->range.start) : std::nullopt,
                    describe(now_.showing, *box)};
        const Stretch cards = plan_.panelOf(scene.spaceOf(box->range.start))->cardsUnder(*box);
        if (!box->inFold && cards.rect.contains(point))
            return {.tip = describeCardAt(scene, cards.addressAt(point.x()))};
    }
    for (const SpacePanel& panel : plan_.panels)
        if (panel.id != SpaceId::None && panel.header.contains(point)) return {.tip = describe(scene, panel.id)};
    if (const SpaceId region = grid_.regionAt(point); region != SpaceId::None)
        return {.fold = scene.space(region).bottom, .tip = describe(scene, region)};
    return {};
}

} // namespace gclab
