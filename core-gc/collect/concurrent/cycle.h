#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/threads/mutator.h"

namespace gclab {

/// What the cycles of CMS and G1 have in common: a thread that runs beside the program, the phase that it is in, and
/// that a full collection may end it at any of that thread's polls.
class Cycle {
public:
    virtual ~Cycle() = default;

    /// Starts the thread.
    void start(std::string_view threadName);
    bool running() const { return running_; }
    /// For a full collection, which is about to undo all that the cycle has found.
    void abandon(const Collection& collection);
    /// Adds the cycle to a scene from a heap walk.
    virtual void describe(Scene& scene) const;

protected:
    Cycle(Machine& machine, CycleKind kind) : machine_(machine), kind_(kind) {}

    /// One round of the thread's life: wait, and run a cycle if one is due.
    virtual void serve() = 0;
    virtual void forget() = 0;

    Mutator& thread() const { return *thread_; }
    Phase phase() const { return phase_; }
    Duration cycleTime() const;

    void open();
    void enter(Phase phase, Activity activity, size_t count = 0);
    /// Says how the cycle went. It is over unless `mixedFollow`.
    void close(Bytes freed, bool mixedFollow = false);
    void note(const event::Headline& headline) const;

    // These three leave serve() if the cycle has been abandoned meanwhile.
    void poll();
    void sleep(Duration duration);
    void pause(CollectionKind kind, Cause cause, FunctionRef<void(Collection&)> work);

    Machine& machine_;

private:
    struct Abandoned {};

    CycleKind kind_;
    Mutator* thread_ = nullptr;
    std::atomic<bool> running_ = false;
    bool abandoned_ = false;
    std::atomic<Phase> phase_ = Phase::InitialMark;
    Duration began_{};
};

} // namespace gclab
