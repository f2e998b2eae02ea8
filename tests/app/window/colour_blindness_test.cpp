#include "widgets/theme/theme.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace gclab {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::pair<const char*, Matrix> visions[] = {
    {"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia", {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}}},
    {"deuteranopia", {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}}},
    {"tritanopia", {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
/// Relative to the white of sRGB.
constexpr Matrix toXyz{{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}};

Triple times(const Matrix& matrix, const Triple& colour) {
    Triple result{};
    for (size_t i = 0; i < 3; ++i)
        result[i] =
            std::clamp(matrix[i][0] * colour[0] + matrix[i][1] * colour[1] + matrix[i][2] * colour[2], 0.0, 1.0);
    return result;
}

Triple xyzAsSeen(const QColor& colour, const Matrix& vision) {
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    return times(toXyz, times(vision, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
}

/// In CIELAB, where about 2 can just be noticed.
double difference(const QColor& one, const QColor& other, const Matrix& vision) {
    const auto bent = [](double v) { return v > 0.008856 ? std::cbrt(v) : 7.787 * v + 16.0 / 116; };
    const Triple a = xyzAsSeen(one, vision), b = xyzAsSeen(other, vision);
    const double x = bent(a[0]) - bent(b[0]), y = bent(a[1]) - bent(b[1]), z = bent(a[2]) - bent(b[2]);
    return std::hypot(116 * y, 500 * (x - y), 200 * (y - z));
}

/// As WCAG defines it.
double contrast(const QColor& one, const QColor& other, const Matrix& vision) {
    const double a = xyzAsSeen(one, vision)[1] + 0.05, b = xyzAsSeen(other, vision)[1] + 0.05;
    return std::max(a / b, b / a);
}

TEST(ColourBlindness, TheSpacesCanBeToldApartAndTheirTextRead) {
    for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
        const Theme theme(kind);
        const std::array fills{theme.eden, theme.survivor, theme.old, theme.humongous, theme.neutral, theme.stopped};
        for (const auto& [name, vision] : visions) {
            SCOPED_TRACE(name);
            for (size_t i = 0; i < fills.size(); ++i) {
                for (size_t j = 0; j < i; ++j) EXPECT_GT(difference(fills[i], fills[j], vision), 17) << i << ' ' << j;
                if (fills[i] != theme.stopped) {
                    EXPECT_GT(contrast(fills[i], theme.ink, vision), 4.5) << i;
                }
            }
            for (const QColor& text : {theme.text, theme.muted}) EXPECT_GT(contrast(text, theme.panel, vision), 4.5);
        }
    }
}

} // namespace
} // namespace gclab
