#pragma once

#include "core-gc/base/units.h"

#include <array>

namespace gclab {

struct SpaceUsage {
    Bytes used;
    Bytes capacity; ///< committed
    Bytes maximum;  ///< reserved

    bool operator==(const SpaceUsage&) const = default;
};

/// The totals that Visual GC shows.
struct HeapUsage {
    SpaceUsage eden;
    std::array<SpaceUsage, 2> survivors;
    SpaceUsage old;

    Bytes used() const { return eden.used + survivors[0].used + survivors[1].used + old.used; }
    bool operator==(const HeapUsage&) const = default;
};

} // namespace gclab
