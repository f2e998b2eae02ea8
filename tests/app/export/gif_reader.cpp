#include "tests/app/export/gif_reader.h"

#include <gif_lib.h>

namespace gclab {

std::vector<GifFrame> readGif(const QString& path) {
    GifFileType* gif = DGifOpenFileName(qPrintable(path), nullptr);
    if (!gif) return {};
    std::vector<GifFrame> frames;
    QImage shown(gif->SWidth, gif->SHeight, QImage::Format_RGB32);
    const int count = DGifSlurp(gif) == GIF_OK ? gif->ImageCount : 0;
    for (int i = 0; i < count; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, i, &control);
        const GifImageDesc& area = gif->SavedImages[i].ImageDesc;
        const GifByteType* index = gif->SavedImages[i].RasterBits;
        for (int y = 0; y < area.Height; ++y) {
            QRgb* row = reinterpret_cast<QRgb*>(shown.scanLine(area.Top + y)) + area.Left;
            for (int x = 0; x < area.Width; ++x, ++index) {
                const GifColorType& colour = gif->SColorMap->Colors[*index];
                if (*index != control.TransparentColor) row[x] = qRgb(colour.Red, colour.Green, colour.Blue);
            }
        }
        frames.push_back({shown, 10 * control.DelayTime, {area.Left, area.Top, area.Width, area.Height}});
    }
    DGifCloseFile(gif, nullptr);
    return frames;
}

} // namespace gclab
