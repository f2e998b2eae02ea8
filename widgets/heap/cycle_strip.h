#pragma once

#include "widgets/heap/pen.h"

namespace gclab {

/// CMS and G1 have a strip under the spaces, for their books: the mark stack and the SATB buffers while marking, CMS's
/// free lists, G1's ranking, and otherwise how near the next cycle is.
bool hasCycleStrip(const Scene& scene);
void paintCycleStrip(const Pen& pen, const Showing& showing, const QRectF& frame);

/// The newest entries of a worker's queue or mark stack that fit, and the number of the others.
void paintQueue(const Pen& pen, const Showing& showing, WorkerId worker, QRectF room, bool withTypes);

} // namespace gclab
