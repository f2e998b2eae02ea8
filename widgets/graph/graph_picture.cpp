#include "widgets/graph/graph_picture.h"

#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainter>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(GraphPicture)
};

} // namespace

void GraphPicture::paint(QPainter& painter, double progress) const {
    if (!showing_.moment) return;
    const Pen pen(painter, theme_);
    const double em = pen.em;
    const auto heading = [&](const QRectF& line, const QColor& colour, const QString& title) {
        const QRectF rect = headingRect(theme_, line, title);
        paintHeading(pen, rect, colour, title);
        return rect;
    };
    pen.box(frame_, theme_.well, theme_.border, 0.5);
    pen.box(garbageFrame_, {}, theme_.border, 0.5, true);
    const QRectF top(rootsArea_.left(), 0.25 * em, frame_.width() - 2 * rootsArea_.left(), 1.5 * em);
    heading(top, theme_.neutral, Text::tr("Roots"));
    const QRectF title = heading({liveArea_.left(), top.top(), 0, top.height()}, theme_.neutral, Text::tr("Reachable"));
    heading(garbageFrame_.adjusted(top.left(), 0, 0, 0), theme_.border, Text::tr("Garbage"));
    pen.text(top.adjusted(title.right() + em - top.left(), 0, 0, 0), {note_, note_.section(':', 0, 0)},
             theme_.font(0.85), theme_.muted, Qt::AlignRight);
    if (!showing_.scene().detailed)
        pen.text(frame_, {Text::tr("At full speed single objects are not recorded. Pause to see them.")}, theme_.font(),
                 theme_.muted);

    for (const Chip& chip : chips_) paintChip(pen, chip);
    for (const auto& [object, node] : nodes_) paintNode(pen, node, progress);
    for (const Wire& wire : wires_) pen.arrow(pathOf(wire, progress), wire.style);
    for (const Wire& wire : wires_) paintFieldName(pen, wire, progress);
    for (const auto& [object, node] : nodes_)
        if (node.unseen > 0) paintUnseen(pen, rectOf(object, progress), node.unseen);
}

void GraphPicture::paintChip(const Pen& pen, const Chip& chip) const {
    pen.box(chip.rect, theme_.panel, blend(theme_.border, theme_.muted, 0.4), 0.4, !chip.root);
    const QRectF room = chip.rect.adjusted(0.3 * pen.em, 0, -0.3 * pen.em, 0);
    if (!chip.root) return void(pen.text(room, {chip.label}, theme_.font(0.85), theme_.muted));
    pen.text(room.translated(0, -0.5 * pen.em), {chip.caption}, theme_.font(0.76), theme_.muted);
    pen.text(room.translated(0, 0.48 * pen.em), {chip.label}, theme_.font(0.92, QFont::Medium), theme_.text);
    if (showing_.focus.root == chip.root->id) pen.ring(chip.rect, theme_.accent, 0);
}

void GraphPicture::paintNode(const Pen& pen, const Node& node, double progress) const {
    ObjectBox box = node.box;
    box.rect = rectOf(box.object, progress);
    const bool isColoured = box.shade == Shade::White || box.shade == Shade::Grey || box.shade == Shade::Black;
    pen.painter.setOpacity(before_.contains(box.object) ? 1 : std::min(1.0, 0.2 + 1.3 * progress));
    paintBox(pen, box);
    if (isColoured) // white, grey and black have taken the place of its space's colour
        pen.box({box.rect.left() + 0.18 * pen.em, box.rect.top() + 0.3 * pen.em, 0.22 * pen.em,
                 box.rect.height() - 0.6 * pen.em},
                theme_.colourOf(box.space), {}, 0.1);
    pen.painter.setOpacity(1);

    paintRings(pen, showing_, box);
}

void GraphPicture::paintUnseen(const Pen& pen, const QRectF& box, size_t count) const {
    const QString more = '+' + countText(count);
    const QFont font = theme_.font(0.72, QFont::DemiBold);
    QRectF badge(0, 0, widthOf(font, more) + 0.5 * pen.em, 0.95 * pen.em);
    badge.moveBottomRight(box.bottomRight() + QPointF(0.6, 0.45) * pen.em);
    pen.box(badge, theme_.panel, theme_.muted, 0.45);
    pen.text(badge, {more}, font, theme_.text);
}

void GraphPicture::paintFieldName(const Pen& pen, const Wire& wire, double progress) const {
    if (density_ == Density::Crowded || wire.chip || wire.style == Link::Style::Cut ||
        nodes_.at(wire.referrer.holder).isGarbage)
        return;
    const QString name = slotName(showing_.scene(), wire.referrer.holder, wire.referrer.offset);
    const QFont font = theme_.font(0.72);
    const double room = pitch_.width() - box_.width() - 1.1 * pen.em;
    QRectF label(0, 0, std::min(widthOf(font, name) + 3, room), 0.85 * pen.em);
    const QPainterPath path = pathOf(wire, progress);
    const QPointF start = path.elementAt(0), tip = path.currentPosition(), way = tip - start;
    label.moveCenter(path.pointAtPercent(0.48));
    if (way.x() > pen.em && way.x() < pitch_.width() && std::abs(way.y()) > box_.height() * 0.8) // one of a fan
        label.moveCenter(tip + QPointF(-label.width() / 2, (way.y() > 0 ? -0.8 : 0.8) * pen.em));
    pen.box(label, theme_.well, {}, 0.2);
    pen.text(label, {name}, font, wire.style == Link::Style::Faint ? theme_.muted : theme_.text);
}

Hit GraphPicture::hitAt(QPointF point) const {
    for (const auto& [object, node] : nodes_) {
        if (!node.box.rect.contains(point)) continue;
        QString tip = describe(showing_, node.box);
        if (node.unseen > 0) tip += '\n' + Text::tr("Not shown: %1").arg(referencesText(node.unseen));
        return {object, {}, tip};
    }
    for (const Chip& chip : chips_)
        if (chip.rect.contains(point))
            return chip.root ? hitOf(showing_.scene(), *chip.root)
                             : Hit{.tip = Text::tr("The JVM's own objects, and the roots that there is no room for")};
    return {};
}

QRectF GraphPicture::rectOf(ObjectId object) const {
    const auto node = nodes_.find(object);
    return node == nodes_.end() ? QRectF() : node->second.box.rect;
}

QRectF GraphPicture::chipOf(RootId root) const {
    for (const Chip& chip : chips_)
        if (chip.root && chip.root->id == root) return chip.rect;
    return {};
}

std::vector<Arrow> GraphPicture::arrows() const {
    std::vector<Arrow> all;
    for (const Wire& wire : wires_)
        if (wire.style != Link::Style::Cut && (!wire.chip || chips_[*wire.chip].root))
            all.push_back({pathOf(wire, 1), wire.referrer});
    return all;
}

} // namespace gclab
