#pragma once

#include <QImage>

#include <vector>

namespace gclab {

struct GifFrame {
    QImage image; ///< all that is on show, not only what has changed
    int milliseconds;
    QRect changed;
};

/// Empty if giflib cannot read it to its end.
std::vector<GifFrame> readGif(const QString& path);

} // namespace gclab
