#pragma once

#include <QString>

namespace gclab {

/// In a terminal, which gives two columns to a Chinese, Japanese or Korean character.
inline qsizetype columnsOf(char32_t c) {
    return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300 ? 2 : 1;
}

inline qsizetype columnsOf(const QString& text) {
    qsizetype columns = 0;
    for (const char32_t c : text.toStdU32String()) columns += columnsOf(c);
    return columns;
}

} // namespace gclab
