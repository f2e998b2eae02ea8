#pragma once

#include "app/playback/speed.h"

#include <QString>

#include <span>

namespace gclab {

/// A program in resources/examples. Its texts are translated in the context "Message".
struct Example {
    const char* fileName;
    const char* group;
    const char* title;
    const char* promise; ///< what to watch for
    Speed speed = {};    ///< at which that is seen within a minute

    QByteArray source() const;
};

/// In the order of the picker. The first is the one that gclab starts with.
std::span<const Example> examples();
/// No program, but a heap to fill by hand.
const Example& emptyHeapExample();

} // namespace gclab
