#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace gclab {

/// A rectangle with rounded corners, on whole pixels. An invalid colour leaves that part out.
struct RoundedBox {
    QRect rect;
    double radius;
    QColor fill, line;
    int lineWidth; ///< the line lies inside the rectangle
    bool dashed;

    /// The painter must antialias.
    void paint(QPainter& painter) const;
};

/// Several times as fast as filling with antialiasing on, which whole pixels do not need.
void fillPixels(QPainter& painter, const QRect& rect, const QColor& colour);

} // namespace gclab
