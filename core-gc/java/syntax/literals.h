#pragma once

#include "core-gc/java/syntax/source_file.h"

#include <cstdint>
#include <string>

namespace gclab::java {

struct NumberLiteral {
    enum class Kind : std::uint8_t { Int, Long, Float, Double };

    Kind kind = Kind::Int;
    std::int64_t integer = 0;
    double real = 0;
};

/// `isNegated`: a minus sign precedes it, which makes room for one more value. The sign is not applied.
NumberLiteral readNumber(const Span& token, bool isNegated);
/// The contents of a string or character literal.
std::u16string readQuoted(const Span& token);
} // namespace gclab::java
