#include "app/export/gif_palette.h"

#include <algorithm>

namespace gclab {
namespace {

/// Squared, and weighted roughly as the eye weighs the three.
uint64_t distanceBetween(QRgb one, QRgb other) {
    const int64_t red = qRed(one) - qRed(other), green = qGreen(one) - qGreen(other), blue = qBlue(one) - qBlue(other);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

void GifPalette::study(const QImage& picture) {
    const int width = picture.width();
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0, start = 0; x < width; start = x) {
            while (x < width && row[x] == row[start]) ++x;
            counts_[row[start]] += x - start;
        }
    }
}

// Each round takes the colour whose pixels, all together, would be worst served without it.
void GifPalette::choose() {
    struct Candidate {
        QRgb colour;
        uint64_t count;
        uint64_t distance; // to the nearest that has been chosen
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts_.size());
    for (const auto& [colour, count] : counts_)
        candidates.push_back({colour, count, distanceBetween(qRgb(0, 0, 0), qRgb(255, 255, 255))});
    const auto harm = [](const Candidate& candidate) {
        return std::pair(candidate.count * candidate.distance, candidate.colour);
    };
    while (colours_.size() < std::min(mostColours, candidates.size())) {
        const QRgb chosen = std::ranges::max_element(candidates, {}, harm)->colour;
        colours_.push_back(chosen);
        for (Candidate& candidate : candidates)
            candidate.distance = std::min(candidate.distance, distanceBetween(candidate.colour, chosen));
    }
}

uint8_t GifPalette::nearest(QRgb colour) {
    const auto [entry, isNew] = nearest_.try_emplace(colour);
    if (isNew) {
        const auto distance = [colour](QRgb other) { return distanceBetween(colour, other); };
        entry->second = uint8_t(std::ranges::min_element(colours_, {}, distance) - colours_.begin());
    }
    return entry->second;
}

} // namespace gclab
