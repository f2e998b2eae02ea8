#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// Memory that is drawn evenly across a rectangle.
struct Stretch {
    Range range;
    QRectF rect;

    double xOf(Address address) const;
    QRectF rectOf(Range part) const;
    Address addressAt(double x) const;
};

/// Paints Old's cards across stretches that follow one another in one row. While Parallel Old has regions, which are
/// what matters then, it paints those and the dense prefix, in the young spaces too.
void paintCardStrip(const Pen& pen, const Showing& showing, const std::vector<Stretch>& stretches);

/// For a tooltip: the card, or the region, at that address of Old.
QString describeCardAt(const Scene& scene, Address address);

} // namespace gclab
