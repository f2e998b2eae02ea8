#pragma once

#include "core-gc/base/units.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gclab {

/// HotSpot allows no larger one (-XX:PerfDataMemorySize).
inline constexpr Bytes largestCounterFile = 2_MB;

/// The named numbers and texts of a HotSpot counter file (hsperfdata), as they stood when its bytes were copied.
class CounterTable {
public:
    /// Any bytes are safe. Throws UserError, naming `fileName`, unless they are a whole counter file.
    CounterTable(std::string_view bytes, std::string_view fileName);

    bool has(std::string_view name) const { return numbers_.contains(name) || texts_.contains(name); }
    /// Zero if it is absent or negative.
    uint64_t number(std::string_view name) const;
    /// Empty if it is absent. Control characters have become spaces.
    std::string text(std::string_view name) const;

private:
    std::map<std::string, int64_t, std::less<>> numbers_;
    std::map<std::string, std::string, std::less<>> texts_;
};

} // namespace gclab
