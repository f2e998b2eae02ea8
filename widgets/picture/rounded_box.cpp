#include "widgets/picture/rounded_box.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace gclab {
namespace {

void trace(QPainter& painter, const RoundedBox& box) {
    QPen pen(box.line, box.lineWidth);
    if (box.dashed) pen.setDashPattern({4, 3});
    painter.setPen(box.line.isValid() ? pen : QPen(Qt::NoPen));
    painter.setBrush(box.fill.isValid() ? QBrush(box.fill) : QBrush());
    const double inset = box.line.isValid() ? box.lineWidth / 2.0 : 0;
    painter.drawRoundedRect(QRectF(box.rect).adjusted(inset, inset, -inset, -inset), box.radius, box.radius);
}

/// Whether it paints opaquely on the screen, and its whole numbers fall on whole pixels.
bool paintsScreenPixels(const QPainter& painter) {
    const double ratio = painter.device()->devicePixelRatio();
    return painter.device()->devType() == QInternal::Widget && painter.opacity() == 1 &&
           painter.transform().isIdentity() && ratio == std::floor(ratio);
}

/// The box, shrunk to its four corners.
QPixmap cornersOf(RoundedBox box, int side, int ratio) {
    const auto code = [](const QColor& colour) { return colour.isValid() ? colour.rgba() : 0; };
    const QString key = QString::asprintf("box %x %x %d %d %d", code(box.fill), code(box.line), qRound(16 * box.radius),
                                          box.lineWidth, ratio * side);
    QPixmap corners;
    if (QPixmapCache::find(key, &corners)) return corners;
    box.rect = {0, 0, 2 * side, 2 * side};
    corners = QPixmap(box.rect.size() * ratio);
    corners.setDevicePixelRatio(ratio);
    corners.fill(Qt::transparent);
    QPainter painter(&corners);
    painter.setRenderHint(QPainter::Antialiasing);
    trace(painter, box);
    painter.end();
    QPixmapCache::insert(key, corners);
    return corners;
}

/// Antialiasing costs by the length of the outline, and only the corners need it.
void assemble(QPainter& painter, const RoundedBox& box, int side) {
    const QRect& rect = box.rect;
    const int ratio = qRound(painter.device()->devicePixelRatio()), pixels = side * ratio;
    const QPixmap corners = cornersOf(box, side, ratio);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const int x : {0, 1})
        for (const int y : {0, 1})
            painter.drawPixmap(rect.topLeft() + QPoint(x * (rect.width() - side), y * (rect.height() - side)), corners,
                               QRect(x * pixels, y * pixels, pixels, pixels));

    const QRect wide = rect.adjusted(0, side, 0, -side), tall = rect.adjusted(side, 0, -side, 0);
    if (box.fill.isValid())
        for (const QRect& part :
             {wide, tall.adjusted(0, 0, 0, side - rect.height()), tall.adjusted(0, rect.height() - side, 0, 0)})
            painter.fillRect(part, box.fill);
    const int across = rect.width() - box.lineWidth, down = rect.height() - box.lineWidth;
    if (box.line.isValid())
        for (const QRect& edge : {wide.adjusted(0, 0, -across, 0), wide.adjusted(across, 0, 0, 0),
                                  tall.adjusted(0, 0, 0, -down), tall.adjusted(0, down, 0, 0)})
            painter.fillRect(edge, box.line);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void RoundedBox::paint(QPainter& painter) const {
    const int side = int(std::ceil(radius)) + lineWidth + 1;
    if (!dashed && std::min(rect.width(), rect.height()) > 2 * side && paintsScreenPixels(painter))
        assemble(painter, *this, side);
    else
        trace(painter, *this);
}

void fillPixels(QPainter& painter, const QRect& rect, const QColor& colour) {
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth && !painter.transform().isIdentity());
    painter.fillRect(rect, colour);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

} // namespace gclab
