#include "core-gc/journal/recording/gate.h"

#include "core-gc/base/overloaded.h"

namespace gclab {

void Gate::setGoal(Goal goal) {
    const std::scoped_lock lock(mutex_);
    goal_ = goal;
    changed_.notify_all();
}

bool Gate::wantsFullSpeed() const {
    const std::scoped_lock lock(mutex_);
    return std::holds_alternative<FullSpeed>(goal_);
}

bool Gate::reached() const {
    return std::visit(
        Overloaded{[&](StepNumber step) { return history_.lastStep() >= step; },
                   [&](NextLandmark next) { return history_.next(next.landmark, next.after).has_value(); },
                   [](FullSpeed) { return false; }},
        goal_);
}

void Gate::pass() {
    std::unique_lock lock(mutex_);
    while (!closed_ && reached()) {
        holding_ = true;
        changed_.notify_all();
        changed_.wait(lock);
    }
    holding_ = false;
    if (closed_) throw RunEnded();
}

void Gate::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

bool Gate::busy() const {
    const std::scoped_lock lock(mutex_);
    return !idle();
}

void Gate::awaitIdle() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return idle(); });
}

} // namespace gclab
