#include "widgets/objects/work_strip.h"

#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(WorkStrip)
};

} // namespace

void paintQueue(const Pen& pen, const Showing& showing, WorkerId worker, QRectF room, bool withTypes) {
    const Scene& scene = showing.scene();
    const size_t length = scene.queueLength(worker);
    const QFont font = pen.theme.font(0.8, QFont::DemiBold);
    const double pitch = (withTypes ? 5.2 : 2.3) * pen.em;
    size_t fitting = size_t(std::max(0.0, room.width() / pitch));
    if (length == 0) {
        pen.text(room, {Text::tr("empty"), "0"}, pen.theme.font(0.8), pen.theme.muted, Qt::AlignLeft);
    } else if (length > fitting) {
        const double width = widthOf(font, countText(length) + "+") + 0.3 * pen.em;
        fitting = size_t(std::max(0.0, (room.width() - width) / pitch));
        pen.text(room, {countText(length - fitting) + (fitting > 0 ? "+" : "")}, font, pen.theme.text, Qt::AlignLeft);
        room.setLeft(room.left() + width);
    }
    const ShadeStyle style = styleOf(pen.theme, SpaceKind::Old, Shade::Grey);
    uint64_t key = pairKey(number(worker), UINT32_MAX);
    for (size_t i = std::min(length, fitting); i-- > 0;) {
        const WorkEntry* entry = scene.work.lastUpTo(key);
        key = entry->key() - 1;
        const QRectF chip(room.left() + double(i) * pitch, room.top(), pitch - 0.2 * pen.em, room.height());
        pen.box(chip, style);
        pen.text(chip.adjusted(1, 0, -1, 0),
                 {objectName(scene, entry->object).remove('#'), QString::number(number(entry->object))}, font,
                 style.text);
    }
}

bool hasWorkStrip(const Scene& scene) {
    if (!scene.collection || !scene.detailed) return false;
    const CollectionKind kind = scene.collection->kind;
    return isYoung(kind) ? kind != CollectionKind::DefNew : scene.collection->phase == Phase::Mark;
}

void paintWorkStrip(const Pen& pen, const Showing& showing, const QRectF& frame) {
    const Scene& scene = showing.scene();
    const double em = pen.em, height = 1.45 * em;
    pen.box(frame, pen.theme.well, pen.theme.border, 0.5);
    QRectF line(frame.left() + 0.7 * em, frame.center().y() - height / 2, frame.width() - 1.1 * em, height);
    const int workers = hasSeveralWorkers(scene) ? int(scene.workers.size()) : 1;
    const QString title = workers == 1 ? (scene.marking ? Text::tr("Mark stack") : Text::tr("Queue"))
                                       : (scene.marking ? Text::tr("Stacks") : Text::tr("Queues"));
    const QRectF heading = headingRect(pen.theme, line, title);
    paintHeading(pen, heading, pen.theme.neutral, title);
    line.setLeft(heading.right() + 0.7 * em);
    if (workers == 1) return paintQueue(pen, showing, WorkerId(0), line, true);

    const int rows = frame.height() > 3.6 * em || workers > 8 ? 2 : 1, columns = (workers + rows - 1) / rows;
    const double pitch = line.width() / columns, rowHeight = std::min(1.3 * height, (frame.height() - 0.2 * em) / rows);
    const auto laneOf = [&](int worker) {
        const int row = worker / columns;
        const double middle = frame.center().y() + (row - (rows - 1) / 2.0) * rowHeight,
                     high = std::min(height, rowHeight);
        return QRectF(line.left() + worker % columns * pitch, middle - high / 2, pitch - 0.3 * em, high);
    };
    const auto badgeOf = [&](int worker) {
        return QPointF(laneOf(worker).left() + 0.6 * em, laneOf(worker).center().y());
    };
    const Actor acting = showing.moment->happening.actor;
    for (int worker = 0; worker < workers; ++worker) {
        const Actor actor = Actor::of(WorkerId(worker));
        if (actor == acting)
            pen.box(laneOf(worker).adjusted(-0.2 * em, -0.15 * em, 0.1 * em, 0.15 * em),
                    blend(pen.theme.well, pen.theme.colourOf(actor), 0.18), pen.theme.colourOf(actor), 0.5);
        pen.badge(badgeOf(worker), actor);
        paintQueue(pen, showing, WorkerId(worker), laneOf(worker).adjusted(1.4 * em, 0, 0, 0), false);
    }
    if (const std::optional<WorkerId> robbed = showing.focus.robbed) {
        const QPointF below(0, 0.7 * em), from = badgeOf(number(*robbed)) + below,
                                          to = badgeOf(int(acting.index)) + below;
        QPainterPath path(from);
        path.cubicTo(from + 2 * below, to + 2 * below, to);
        pen.arrow(path, Link::Style::OldToYoung);
    }
}

} // namespace gclab
