#pragma once

#include "core-gc/machine/hand_actions.h"

#include <deque>
#include <mutex>

namespace gclab {

/// The thread that acts for the user, and the script of what it has done and has yet to do.
class Hands {
public:
    explicit Hands(Machine& machine) : machine_(machine) {}

    /// From any thread.
    void schedule(const ScriptedAction& action);
    std::vector<ScriptedAction> script() const;

    /// Called by the run between steps: gives the next turn to the user's thread if an action is due.
    void admit(StepNumber lastStep);

private:
    class Thread;

    Machine& machine_;
    mutable std::mutex mutex_;
    std::vector<ScriptedAction> script_;
    size_t admitted_ = 0;
    std::deque<HandAction> due_; // only the thread whose turn it is touches these two
    Mutator* thread_ = nullptr;
};

} // namespace gclab
