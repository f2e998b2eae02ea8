#pragma once

#include "core-gc/machine/experiment.h"

#include <QStringList>

#include <stop_token>

namespace gclab {

/// A position told by what happens there, so that it is still about right when a later gclab counts its steps
/// differently: "gc 4 cards +2", "gc 4 after +7", "start +12".
struct Place {
    uint32_t collection = 0;    ///< 0 counts from the start of the run
    std::optional<Phase> phase; ///< without one, counts from the collection's last step
    StepNumber offset = 0;
    uint32_t part = Position::whole;

    bool operator==(const Place&) const = default;
};

Place placeOf(const History& history, Position position);

/// Runs as far as the place and no further, and waits for that. Empty if the run ends before it, or on `stop`.
std::optional<Position> runTo(Experiment& experiment, const Place& place, const std::stop_token& stop = {});

QString toText(const Place& place);
/// Empty for a name that scenario files do not have.
std::optional<Phase> phaseWithKey(const QString& key);

} // namespace gclab
