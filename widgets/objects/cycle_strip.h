#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// CMS and G1 have a strip under the spaces, for their books: the mark stack and the SATB buffers while marking, CMS's
/// free lists, G1's ranking, and otherwise how near the next cycle is.
bool hasCycleStrip(const Scene& scene);
void paintCycleStrip(const Pen& pen, const Showing& showing, const QRectF& frame);

} // namespace gclab
