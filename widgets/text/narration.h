#pragma once

#include "core-gc/journal/history/history.h"

#include <QString>

namespace gclab {

/// Plain text, one line each.
struct Narration {
    QString headline; ///< what happened
    QString reason;   ///< why, with the actual numbers
};

/// Needs only a QCoreApplication.
Narration narrate(const Moment& moment);

} // namespace gclab
