#pragma once

#include "core-gc/base/units.h"

namespace gclab {

/// The run's time. While recording it counts work, so that a run repeats exactly and stands still while the user looks.
/// At full speed it is the real clock. It changes between the two only while the world is stopped.
class Clock {
public:
    Clock(bool modelled, double slowdown) : modelled_(modelled), slowdown_(slowdown) {}

    Duration now() const { return modelled_ ? counted_ : counted_ + (Real::now() - realSince_); }
    std::chrono::steady_clock::time_point realTimeOf(Duration moment) const { return realSince_ + (moment - counted_); }

    /// A time that a flag gives, such as a pause goal, as this clock would measure it.
    Duration goal(Duration asGiven) const {
        return modelled_ ? asGiven : Duration(int64_t(double(asGiven.count()) / slowdown_));
    }

    /// The reverse.
    Duration asGoal(Duration measured) const {
        return modelled_ ? measured : Duration(int64_t(double(measured.count()) * slowdown_));
    }

    void countWork(double nanoseconds) { counted_ += Duration(int64_t(nanoseconds * slowdown_)); }
    void skipTo(Duration moment) { counted_ = moment; }

    void setModelled(bool modelled) {
        counted_ = now();
        realSince_ = Real::now();
        modelled_ = modelled;
    }

private:
    using Real = std::chrono::steady_clock;

    bool modelled_;
    double slowdown_;
    Duration counted_{};
    Real::time_point realSince_ = Real::now();
};

} // namespace gclab
