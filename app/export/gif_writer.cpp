#include "app/export/gif_writer.h"

#include <QIODevice>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace gclab {
namespace {

constexpr uint8_t unchangedPixel = GifPalette::mostColours;

int passToDevice(GifFileType* gif, const GifByteType* bytes, int count) {
    return int(static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QRect areaThatDiffers(const QImage& before, const QImage& after) {
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb *one = rowOf(before, y), *other = rowOf(after, y);
        if (std::memcmp(one, other, sizeof(QRgb) * after.width()) == 0) continue;
        int left = 0, right = after.width() - 1;
        while (one[left] == other[left]) ++left;
        while (one[right] == other[right]) --right;
        area |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return area;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, GifPalette palette)
    : gif_(EGifOpen(&device, passToDevice, nullptr)), palette_(std::move(palette)) {
    if (!gif_) throw std::bad_alloc();
    std::array<GifColorType, GifPalette::mostColours + 1> colours{};
    std::ranges::transform(palette_.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)), GifByteType(qBlue(colour))};
    });
    const ColorMapObject map{int(colours.size()), 8, false, colours.data()};
    EGifSetGifVersion(gif_, true);
    EGifPutScreenDesc(gif_, size.width(), size.height(), map.BitsPerPixel, 0, &map);

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver = {1, 0, 0};
    EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_, int(looping.size()), looping.data());
    EGifPutExtensionBlock(gif_, int(forEver.size()), forEver.data());
    EGifPutExtensionTrailer(gif_);
}

GifWriter::~GifWriter() {
    writePending();
    EGifCloseFile(gif_, nullptr);
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds stay) {
    const bool isFirst = shown_.isNull();
    if (const QRect area = isFirst ? frame.rect() : areaThatDiffers(shown_, frame); !area.isEmpty()) {
        writePending();
        area_ = area;
        pixels_.resize(size_t(area.width()) * area.height());
        uint8_t* pixel = pixels_.data();
        QRgb colour = palette_.colours().front();
        uint8_t index = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const QRgb *row = rowOf(frame, y), *before = isFirst ? nullptr : rowOf(shown_, y);
            for (int x = area.left(), right = area.right(); x <= right; ++x) {
                const bool isSame = before && before[x] == row[x];
                if (!isSame && row[x] != colour) index = palette_.nearest(colour = row[x]);
                *pixel++ = isSame ? unchangedPixel : index;
            }
        }
        shown_ = frame;
    }
    stay_ += stay;
}

void GifWriter::writePending() {
    if (area_.isEmpty()) return;
    const int hundredths = int(std::min<int64_t>(std::exchange(stay_, {}).count() / 10, UINT16_MAX));
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedPixel};
    std::array<GifByteType, 4> bytes{};
    EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, int(EGifGCBToExtension(&control, bytes.data())), bytes.data());
    EGifPutImageDesc(gif_, area_.x(), area_.y(), area_.width(), area_.height(), false, nullptr);
    EGifPutLine(gif_, pixels_.data(), int(pixels_.size()));
}

} // namespace gclab
