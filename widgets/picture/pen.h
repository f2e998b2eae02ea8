#pragma once

#include "widgets/picture/showing.h"
#include "widgets/theme/theme.h"

#include <QRectF>
#include <QStringList>

class QPainter;
class QPainterPath;

namespace gclab {

struct ShadeStyle {
    QColor fill, line, text;
    bool dashed = false;
};

ShadeStyle styleOf(const Theme& theme, SpaceKind space, Shade shade);

double widthOf(const QFont& font, const QString& text);

/// The strokes that all pictures of the heap are made of, on any QPainter.
class Pen {
public:
    Pen(QPainter& target, const Theme& colours);
    ~Pen();
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    QPainter& painter;
    const Theme& theme;
    const double em;

    /// An invalid colour leaves that part out. The line lies inside the rectangle.
    void box(const QRectF& rect, const QColor& fill, const QColor& line = {}, double radius = 0.35,
             bool dashed = false) const;
    void box(const QRectF& rect, const ShadeStyle& style) const {
        box(rect, style.fill, style.line, 0.35, style.dashed);
    }
    /// The ring round the step's object or the selection.
    void ring(const QRectF& rect, const QColor& colour, double distance = 0.2) const;

    /// One line: the first of the wordings that fits, or else the last, cut short. Returns its width.
    double text(const QRectF& rect, const QStringList& wordings, const QFont& font, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignHCenter) const;

    /// An empty, half or full circle, which tells white, grey and black with no colour.
    void colourMark(QPointF centre, Colour colour, const QColor& ink) const;
    /// A worker's number in a disc of its colour.
    void badge(QPointF centre, Actor actor) const;
    void arrow(const QPainterPath& path, Link::Style style) const;
};

/// The room that a heading takes at the left of `line`.
QRectF headingRect(const Theme& theme, const QRectF& line, const QString& title);
/// A space's colour and name.
void paintHeading(const Pen& pen, const QRectF& rect, const QColor& colour, const QString& title);

/// A folded corner, for a region in the collection set.
void paintCollectionSetMark(const Pen& pen, const QRectF& rect);

} // namespace gclab
