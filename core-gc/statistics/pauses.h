#pragma once

#include "core-gc/base/units.h"

#include <array>
#include <vector>

namespace gclab {

enum class PauseKind : uint8_t { Young, Full, Cycle };

/// The lengths of a run's pauses, as a histogram whose size does not grow with their number.
class Pauses {
public:
    /// Pauses whose lengths are within 9% of each other.
    struct Bin {
        int index;
        Duration longest;
        std::array<uint32_t, 3> counts; ///< by PauseKind

        uint32_t count() const { return counts[0] + counts[1] + counts[2]; }
    };

    void add(PauseKind kind, Duration length);

    uint32_t count() const { return counts_[0] + counts_[1] + counts_[2]; }
    uint32_t count(PauseKind kind) const { return counts_[size_t(kind)]; }
    Duration total() const { return total_; }
    Duration longest() const { return bins_.empty() ? Duration() : bins_.back().longest; }
    /// The length that this share of the pauses does not exceed; it errs upwards, by less than a bin.
    Duration percentile(double percent) const;
    /// Those that are not empty, the shortest first.
    const std::vector<Bin>& bins() const { return bins_; }

private:
    std::vector<Bin> bins_;
    std::array<uint32_t, 3> counts_{};
    Duration total_{};
};

} // namespace gclab
