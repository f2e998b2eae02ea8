#pragma once

#include "app/export/gif_palette.h"

#include <chrono>

class QIODevice;
struct GifFileType;

namespace gclab {

/// Writes an animation that repeats for ever. Each frame holds only the pixels that differ from the frame before.
/// The device must take all that it is given, as a QBuffer does.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, GifPalette palette);
    /// Writes the last frame and the end.
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// RGB32, of the writer's size. One like the last only makes that stay longer.
    void add(const QImage& frame, std::chrono::milliseconds stay);

private:
    void writePending();

    GifFileType* gif_;
    GifPalette palette_;
    QImage shown_;

    // A frame waits for the next, because its time is written first.
    QRect area_;
    std::vector<uint8_t> pixels_;
    std::chrono::milliseconds stay_{};
};

} // namespace gclab
