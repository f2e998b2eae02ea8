#pragma once

#include "core-gc/collectors/textbook/non_moving_collector.h"

namespace gclab {

/// Conservative and incremental collection are variations on it.
class MarkSweep : public NonMovingCollector {
public:
    explicit MarkSweep(Machine& machine);

protected:
    void collect(Cause cause) override;

    LiveMap live_; ///< clear between collections
};

} // namespace gclab
