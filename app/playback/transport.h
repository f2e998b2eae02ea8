#pragma once

#include <cstdint>

namespace gclab {

/// What the buttons and keys that move through a run ask for.
enum class Transport : uint8_t {
    Restart,
    Back,
    PlayOrPause,
    Step,
    NextPhase,
    PreviousPhase,
    NextCollection,
    PreviousCollection,
    ToggleFold
};

} // namespace gclab
