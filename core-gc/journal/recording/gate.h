#pragma once

#include "core-gc/journal/history/history.h"

#include <condition_variable>

namespace gclab {

/// Holds a recorded run back once it has done what the user asked for.
class Gate {
public:
    struct FullSpeed {};
    struct NextLandmark {
        Landmark landmark;
        StepNumber after;
    };
    using Goal = std::variant<StepNumber, NextLandmark, FullSpeed>;

    explicit Gate(const History& history) : history_(history) {}

    void setGoal(Goal goal);
    bool wantsFullSpeed() const;

    /// Called by the run after each step. Throws RunEnded once the gate is closed.
    void pass();
    void close();
    bool closed() const { return closed_.load(std::memory_order_relaxed); }

    bool busy() const;
    void awaitIdle();

private:
    bool reached() const;
    bool idle() const { return closed_ || (holding_ && reached()); }

    const History& history_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Goal goal_ = StepNumber(0);
    bool holding_ = false;
    std::atomic<bool> closed_ = false;
};

} // namespace gclab
