#pragma once

#include "core-gc/threads/clock.h"
#include "core-gc/threads/strand.h"

#include <deque>
#include <functional>
#include <mutex>
#include <random>
#include <vector>

namespace gclab {

/// The program's threads, and who of them may run.
///
/// At full speed all run at once, until one stops the world: it raises every thread's attention flag, and each waits at
/// its next poll. While recording they take turns in a seeded order; the others wait at a poll or are parked, so
/// whoever has the turn may touch the recorder and the clock with no lock.
class World {
public:
    World(Clock& clock, bool takingTurns, uint64_t seed, uint32_t turnLength);
    ~World();

    /// Makes the strand with `prepare` and runs `main` on a new thread, which must call enter() first and leave() last.
    /// Null if there are too many.
    Strand* spawn(Machine& machine, FunctionRef<void(Strand&)> prepare, std::function<void(Strand&)> main);
    /// Lets the threads that were spawned so far begin.
    void open();
    void enter(Strand& self);
    /// False, with nothing done, for the last thread that is no daemon: it must end the run instead.
    bool leave(Strand& self);

    /// Waits if the world is being stopped. While taking turns, `effort` is taken off the thread's turn.
    void poll(Strand& self, uint32_t effort);

    enum class Woken : uint8_t { Normally, ForErrand, Deadlocked };
    /// True, and the permit is used up, if park() would return at once.
    bool takePermit(Strand& self);
    Woken park(Strand& self, Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited);
    void unpark(Strand& strand);
    /// While taking turns: wakes the thread, and lets it run after the current one's next poll.
    void giveNextTurn(Strand& strand);
    Strand& turnHolder() const { return *turn_; }

    /// Makes `self` the one thread that may stop the world. If another came first, waits for it and returns false.
    bool claimSafepoint(Strand& self);
    /// The threads that stopOthers() would have to wait for, while taking turns.
    uint32_t threadsToStop();
    /// Returns when no other thread runs. While taking turns, each runs to its next poll and is then reported.
    void stopOthers(FunctionRef<void(Strand&, uint32_t stillRunning)> arrived);
    /// While taking turns the others are at a safepoint anyway, and this leaves them where they are.
    void holdOthers();
    void resume();
    bool holdsSafepoint(const Strand& strand) const { return stopper_ == &strand; }

    // While the world is stopped, or for the thread whose turn it is:
    const std::vector<Strand*>& threads() const { return live_; }
    /// What the thread is parked for, unless it has been woken.
    std::optional<Wait> waitOf(const Strand& strand);
    void setTakingTurns(bool takingTurns);

    /// Of the program.
    size_t threadCount() const { return programThreads_; }

    /// Asks for some thread to come to a poll, even if all are parked. From any thread.
    void requestErrand();
    bool errandWanted() const { return errandWanted_.load(std::memory_order_relaxed); }
    void errandTaken() { errandWanted_ = false; }

    /// Makes every thread throw RunEnded as soon as it polls or waits. From any thread.
    void end();
    bool ending() const { return ending_.load(std::memory_order_relaxed); }
    void joinAll();

private:
    using Lock = std::unique_lock<std::mutex>;

    bool canRun(const Strand& strand) const;
    bool hasLeave(const Strand& strand) const;
    bool deadlocked() const;
    void passTurn();
    void standStill(Lock& lock, Strand& self);
    void stopRunning();
    void awaitLeave(Lock& lock, Strand& self);
    void updateAttention();

    Clock& clock_;
    std::mutex mutex_;
    std::deque<Strand> strands_;
    std::vector<Strand*> live_;
    std::vector<std::thread> finished_;
    std::atomic<size_t> programThreads_ = 0;
    uint32_t running_ = 0; // threads that may be touching the heap
    bool open_ = false;
    std::atomic<Strand*> stopper_ = nullptr;
    bool stopped_ = false;
    std::atomic<bool> errandWanted_ = false;
    std::atomic<bool> ending_ = false;

    bool takingTurns_;
    Strand* turn_ = nullptr;
    Strand* nextTurn_ = nullptr;
    int64_t turnLeft_ = 0;
    uint32_t turnLength_;
    std::mt19937_64 random_;
};

} // namespace gclab
