#pragma once

#include <array>

namespace gclab {

/// A notch of the speed control.
struct Speed {
    static constexpr std::array stepsPerSecond = {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 300.0, 3000.0};
    /// The notch above all rates: no recording, real time, all cores.
    static constexpr int full = int(stepsPerSecond.size());

    int notch = 3;

    bool isFull() const { return notch == full; }
    /// Steps a second; not at full speed.
    double rate() const { return stepsPerSecond.at(notch); }
};

} // namespace gclab
