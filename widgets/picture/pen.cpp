#include "widgets/picture/pen.h"

#include "widgets/picture/rounded_box.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace gclab {
namespace {

QFont headingFont(const Theme& theme) {
    return theme.font(1.02, QFont::DemiBold);
}

} // namespace

ShadeStyle styleOf(const Theme& theme, SpaceKind space, Shade shade) {
    const QColor colour = theme.colourOf(space), white(0xfafbfd);
    switch (shade) {
    case Shade::Live: return {colour, colour, theme.ink};
    case Shade::Garbage: return {blend(theme.well, colour, 0.1), blend(theme.well, colour, 0.42), theme.muted};
    case Shade::Forwarded: return {theme.well, theme.isDark() ? colour : colour.darker(130), theme.text, true};
    case Shade::Contested: return {blend(theme.well, colour, 0.35), theme.stopped, theme.text, true};
    case Shade::Filler: return {blend(theme.well, theme.neutral, 0.16), theme.border, theme.muted};
    case Shade::Hole: return {theme.well, blend(theme.well, theme.muted, 0.7), theme.muted, true};
    case Shade::Feeble:
        return {blend(theme.well, colour, 0.4), theme.isDark() ? colour : colour.darker(130), theme.text};
    case Shade::White: return {white, QColor(0x8790a2), theme.ink};
    case Shade::Grey: return {QColor(0x969eae), QColor(0x6c7586), theme.ink};
    case Shade::Black: return {QColor(0x050608), QColor(theme.isDark() ? 0xaeb6c4 : 0x050608), white};
    }
    return {};
}

double widthOf(const QFont& font, const QString& text) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

Pen::Pen(QPainter& target, const Theme& colours) : painter(target), theme(colours), em(colours.em) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

Pen::~Pen() {
    painter.restore();
}

void Pen::box(const QRectF& rect, const QColor& fill, const QColor& line, double radius, bool dashed) const {
    const QRect snapped(QPoint(qRound(rect.left()), qRound(rect.top())),
                        QPoint(qRound(rect.right()) - 1, qRound(rect.bottom()) - 1));
    RoundedBox{.rect = snapped,
               .radius = std::min(radius * em, snapped.width() / 4.0),
               .fill = fill,
               .line = line == fill ? QColor() : line,
               .lineWidth = std::max(1, theme.px(0.07)),
               .dashed = dashed}
        .paint(painter);
}

void Pen::ring(const QRectF& rect, const QColor& colour, double distance) const {
    const double out = distance * em;
    painter.setPen(QPen(colour, 0.16 * em));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(-out, -out, out, out), 0.35 * em + out, 0.35 * em + out);
}

double Pen::text(const QRectF& rect, const QStringList& wordings, const QFont& font, const QColor& colour,
                 Qt::Alignment alignment) const {
    if (wordings.isEmpty()) return 0;
    const QFontMetricsF metrics(font);
    double width = 0;
    const auto fitting = std::ranges::find_if(wordings, [&](const QString& wording) {
        width = metrics.horizontalAdvance(wording);
        return width <= rect.width();
    });
    const QString line =
        fitting != wordings.end() ? *fitting : metrics.elidedText(wordings.back(), Qt::ElideMiddle, rect.width());
    if (line.isEmpty()) return 0;
    if (fitting == wordings.end()) width = metrics.horizontalAdvance(line);
    const double spare = rect.width() - width;
    const double indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(rect.left() + indent, qRound(rect.center().y() + metrics.capHeight() / 2)), line);
    return width;
}

void Pen::colourMark(QPointF centre, Colour colour, const QColor& ink) const {
    const double radius = 0.27 * em;
    const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(ink, 0.09 * em));
    painter.setBrush(colour == Colour::Black ? QBrush(ink) : QBrush());
    painter.drawEllipse(disc);
    if (colour != Colour::Grey) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPie(disc, 90 * 16, 180 * 16);
}

void Pen::badge(QPointF centre, Actor actor) const {
    const double radius = 0.58 * em;
    painter.setPen(QPen(theme.well, 0.1 * em));
    painter.setBrush(theme.colourOf(actor));
    painter.drawEllipse(centre, radius, radius);
    text({centre - QPointF(em, em), QSizeF(2 * em, 2 * em)}, {QString::number(actor.index)},
         theme.font(0.75, QFont::Bold), theme.well);
}

void Pen::arrow(const QPainterPath& path, Link::Style style) const {
    using Style = Link::Style;
    if (path.elementCount() < 2) return;
    const bool minor = style == Style::Faint || style == Style::Cut;
    const QColor colour = style == Style::OldToYoung   ? theme.stopped
                          : style == Style::Forwarding ? theme.text
                          : style == Style::Followed   ? theme.accent
                          : style == Style::Weak       ? theme.colourOf(Actor())
                          : style == Style::Selected   ? blend(theme.muted, theme.text, 0.6)
                                                       : theme.muted;
    const double width = em * (minor                      ? 0.09
                               : style == Style::Selected ? 0.12
                                                          : 0.16),
                 head = em * (minor ? 0.45 : 0.68);
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (style == Style::Forwarding) pen.setDashPattern({2.5, 1.8});
    if (style == Style::Weak) pen.setDashPattern({1, 1.2});
    if (style == Style::Cut) pen.setDashPattern({1.5, 2.5});
    if (!minor) painter.strokePath(path, QPen(theme.well, width + 0.12 * em, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(path, pen);

    const QPointF start = path.elementAt(0), tip = path.currentPosition();
    const QPointF along = QLineF(QPointF(), tip - path.elementAt(path.elementCount() - 2)).unitVector().p2() * head;
    const QPointF across(-along.y() * 0.62, along.x() * 0.62), point = tip + along * 0.3;
    painter.setBrush(colour);
    for (const QPen& outline :
         {QPen(theme.well, minor ? 0 : 0.2 * em), QPen(Qt::NoPen)}) { // a halo parts it from a ring
        painter.setPen(outline);
        painter.drawPolygon(QPolygonF({point, point - along + across, point - along - across}));
    }
    if (style == Style::Weak) { // hollow
        painter.setBrush(theme.well);
        painter.drawPolygon(QPolygonF(
            {point - along * 0.35, point - along * 0.82 + across * 0.5, point - along * 0.82 - across * 0.5}));
        painter.setBrush(colour);
    }
    painter.drawEllipse(start, head * 0.32, head * 0.32);
    if (style != Style::Cut) return;
    const QPointF middle = path.pointAtPercent(0.5), arm(0.28 * em, 0.28 * em), otherArm(arm.x(), -arm.y());
    painter.setPen(QPen(theme.stopped, 0.14 * em, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(middle - arm, middle + arm);
    painter.drawLine(middle - otherArm, middle + otherArm);
}

QRectF headingRect(const Theme& theme, const QRectF& line, const QString& title) {
    return {line.topLeft(), QSizeF(1.1 * theme.em + widthOf(headingFont(theme), title) + 1, line.height())};
}

void paintHeading(const Pen& pen, const QRectF& rect, const QColor& colour, const QString& title) {
    const double side = 0.7 * pen.em;
    pen.box({rect.left(), rect.center().y() - side / 2, side, side}, colour, {}, 0.16);
    pen.text(rect.adjusted(1.1 * pen.em, 0, 0, 0), {title}, headingFont(pen.theme), pen.theme.text, Qt::AlignLeft);
}

void paintCollectionSetMark(const Pen& pen, const QRectF& rect) {
    const double side = std::min({0.95 * pen.em, rect.height() / 2, rect.width()});
    pen.painter.setPen(QPen(pen.theme.well, 1));
    pen.painter.setBrush(pen.theme.stopped);
    pen.painter.drawPolygon(
        QPolygonF({rect.topRight(), rect.topRight() + QPointF(0, side), rect.topRight() - QPointF(side, 0)}));
}

} // namespace gclab
