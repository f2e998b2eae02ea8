#pragma once

#include "core-gc/journal/history/history.h"

namespace gclab {

/// The places that a playback does not pass on its way forwards.
class Stops {
public:
    virtual ~Stops() = default;

    /// The first one after `after`, up to and including `upTo`, which has been recorded.
    virtual std::optional<Position> first(Position after, Position upTo) = 0;
    /// Whether one may come at any step with nothing else to follow, so that the run had better not hurry ahead.
    virtual bool comeAnyTime() const = 0;
};

} // namespace gclab
