#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// The mark stack, or each worker's queue, beside the roots.
bool hasWorkStrip(const Scene& scene);
void paintWorkStrip(const Pen& pen, const Showing& showing, const QRectF& frame);

/// The newest entries of a worker's queue or mark stack that fit, and the number of the others.
void paintQueue(const Pen& pen, const Showing& showing, WorkerId worker, QRectF room, bool withTypes);

} // namespace gclab
