#pragma once

#include <QImage>

#include <unordered_map>
#include <vector>

namespace gclab {

/// A few colours that stand for all those of some pictures. They are colours that really occur, so flat areas keep
/// theirs exactly and need no dithering.
class GifPalette {
public:
    /// A GIF has 256, and one is needed for "as in the frame before".
    static constexpr size_t mostColours = 255;

    /// Counts the colours of an RGB32 picture.
    void study(const QImage& picture);
    /// Ends the studying.
    void choose();

    const std::vector<QRgb>& colours() const { return colours_; }
    uint8_t nearest(QRgb colour);

private:
    std::unordered_map<QRgb, uint64_t> counts_;
    std::vector<QRgb> colours_;
    std::unordered_map<QRgb, uint8_t> nearest_;
};

} // namespace gclab
