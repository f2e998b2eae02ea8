#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gclab {

enum class Format : uint8_t { Png, Svg, Pdf, Gif, Csv };

inline constexpr std::array formatSuffixes = {"png", "svg", "pdf", "gif", "csv"};

inline QString suffixOf(Format format) {
    return formatSuffixes.at(size_t(format));
}

/// By the end of its name, in any case.
inline std::optional<Format> formatOfFile(const QString& path) {
    for (size_t i = 0; i < formatSuffixes.size(); ++i)
        if (path.endsWith('.' + suffixOf(Format(i)), Qt::CaseInsensitive)) return Format(i);
    return std::nullopt;
}

inline bool holdsOneStep(Format format) {
    return format == Format::Png || format == Format::Svg;
}

} // namespace gclab
