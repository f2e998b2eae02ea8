#pragma once

#include "core-gc/threads/mutator.h"

#include <deque>
#include <mutex>
#include <vector>

namespace gclab::java {

class JavaThread;

/// A running thread's number in the mark words of the objects that it has locked. Counts from 1, and is reused.
enum class LockerId : uint32_t { None = 0 };

/// `synchronized`, wait and notify.
///
/// A lock that nobody contends for is *thin*: the mark word's monitor bits hold its owner and its depth, and taking or
/// releasing it is one compare-and-swap. A thread that has to wait *inflates* it: the bits then number a Monitor, which
/// has queues. The last thread to leave gives the Monitor back. No Monitor refers to its object, which is free to move:
/// each `object` below is a root of the calling thread.
class Monitors {
public:
    explicit Monitors(const ObjectMemory& memory) : memory_(memory) {}

    LockerId addThread(Mutator& thread);
    void removeThread(LockerId locker);
    /// Unparks the thread, if it is running.
    void wake(ThreadId id);

    /// SAFEPOINT.
    void enter(JavaThread& thread, const Ref& object);
    void exit(const JavaThread& thread, Ref object);
    bool isHeldBy(const JavaThread& thread, Ref object);

    /// SAFEPOINT. Releases the lock until notified, interrupted or past the deadline. Returns whether it was notified.
    bool wait(JavaThread& thread, const Ref& object, Wait reason, std::optional<Duration> deadline,
              std::optional<ThreadId> awaited);
    void notify(const JavaThread& thread, Ref object, bool all);

private:
    struct Monitor {
        LockerId owner = LockerId::None;
        uint32_t depth = 0;
        std::vector<Mutator*> entering; // all are woken when the owner leaves, and compete afresh
        std::vector<Mutator*> waiting;  // to be notified, longest first
    };

    // These need the mutex.
    Monitor* inflate(Ref object);
    Monitor& ownedMonitor(const JavaThread& thread, Ref object);
    void release(Monitor& monitor, Ref object);

    const ObjectMemory memory_;
    std::mutex mutex_;
    std::deque<Monitor> monitors_;
    std::vector<uint32_t> unused_;
    std::vector<Mutator*> lockers_{nullptr}; // by LockerId
};

} // namespace gclab::java
