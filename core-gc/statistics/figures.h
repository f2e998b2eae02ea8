#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gclab {

struct Statistics;

/// One number of a Statistics, under the name that CSV, JSON and lessons know it by.
struct Figure {
    enum class Unit : uint8_t { Count, Size, SizePerSecond, Milliseconds, Percent };

    std::string_view name; ///< "longest_pause_ms"
    Unit unit;
    double (*of)(const Statistics&);
};

std::span<const Figure> figures();

} // namespace gclab
