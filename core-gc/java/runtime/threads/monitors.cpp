#include "core-gc/java/runtime/threads/monitors.h"

#include "core-gc/java/runtime/threads/java_thread.h"

#include <algorithm>

namespace gclab::java {
namespace {

// The monitor bits: 0 if unlocked; `inflated` plus a Monitor's index; or a LockerId plus `reentry` for each entry after
// the first.
constexpr uint32_t reentry = 1U << 10, inflated = 1U << 24;
static_assert(maxThreads < reentry && inflated * 2 - 1 == MarkWord::maxMonitor);

bool isThinLockOf(LockerId locker, uint32_t bits) {
    return bits < inflated && bits % reentry == number(locker);
}

bool contains(const std::vector<Mutator*>& threads, const Mutator* thread) {
    return std::find(threads.begin(), threads.end(), thread) != threads.end();
}

} // namespace

LockerId Monitors::addThread(Mutator& thread) {
    const std::lock_guard lock(mutex_);
    auto place = std::find(lockers_.begin() + 1, lockers_.end(), nullptr);
    if (place == lockers_.end()) place = lockers_.insert(place, nullptr);
    *place = &thread;
    return LockerId(place - lockers_.begin());
}

void Monitors::removeThread(LockerId locker) {
    const std::lock_guard lock(mutex_);
    lockers_[number(locker)] = nullptr;
}

void Monitors::wake(ThreadId id) {
    const std::lock_guard lock(mutex_);
    for (Mutator* thread : lockers_)
        if (thread != nullptr && thread->id() == id) thread->unpark();
}

void Monitors::enter(JavaThread& thread, const Ref& object) {
    const LockerId me = thread.locker();
    for (;;) {
        MarkWord mark = memory_.mark(object);
        const uint32_t bits = mark.monitor();
        if (bits == 0 || (isThinLockOf(me, bits) && bits + reentry < inflated)) {
            if (memory_.replaceMark(object, mark, mark.withMonitor(bits == 0 ? number(me) : bits + reentry))) return;
            continue;
        }
        std::unique_lock lock(mutex_);
        Monitor* monitor = inflate(object);
        if (monitor == nullptr) continue;
        if (monitor->owner == LockerId::None || monitor->owner == me) {
            monitor->owner = me;
            ++monitor->depth;
            return;
        }
        if (!contains(monitor->entering, &thread.self())) monitor->entering.push_back(&thread.self());
        const ThreadId owner = lockers_[number(monitor->owner)]->id();
        lock.unlock();
        thread.park(Wait::Monitor, {}, owner);
    }
}

void Monitors::exit(const JavaThread& thread, Ref object) {
    MarkWord mark = memory_.mark(object);
    while (isThinLockOf(thread.locker(), mark.monitor())) {
        const uint32_t rest = mark.monitor() < reentry ? 0 : mark.monitor() - reentry;
        if (memory_.replaceMark(object, mark, mark.withMonitor(rest))) return;
    }
    const std::lock_guard lock(mutex_);
    Monitor& monitor = ownedMonitor(thread, object);
    if (--monitor.depth == 0) release(monitor, object);
}

bool Monitors::isHeldBy(const JavaThread& thread, Ref object) {
    const std::lock_guard lock(mutex_);
    const uint32_t bits = memory_.mark(object).monitor();
    return bits < inflated ? isThinLockOf(thread.locker(), bits) : monitors_[bits - inflated].owner == thread.locker();
}

bool Monitors::wait(JavaThread& thread, const Ref& object, Wait reason, std::optional<Duration> deadline,
                    std::optional<ThreadId> awaited) {
    std::unique_lock lock(mutex_);
    Monitor& monitor = ownedMonitor(thread, object);
    if (thread.isInterrupted()) return false;
    const uint32_t depth = monitor.depth;
    monitor.waiting.push_back(&thread.self());
    release(monitor, object);

    // Once this thread is notified, the Monitor may come to serve another object; the thread is not in its queue then.
    for (bool waiting = true; waiting;) {
        lock.unlock();
        waiting = thread.parkUnlessDue(reason, deadline, awaited);
        lock.lock();
        waiting = waiting && contains(monitor.waiting, &thread.self());
    }
    const bool notified = std::erase(monitor.waiting, &thread.self()) == 0;
    lock.unlock();
    for (uint32_t i = 0; i < depth; ++i) enter(thread, object);
    return notified;
}

void Monitors::notify(const JavaThread& thread, Ref object, bool all) {
    if (isThinLockOf(thread.locker(), memory_.mark(object).monitor())) return; // nobody waits on a thin lock
    const std::lock_guard lock(mutex_);
    Monitor& monitor = ownedMonitor(thread, object);
    const auto first = monitor.waiting.begin();
    const auto last = all || monitor.waiting.empty() ? monitor.waiting.end() : first + 1;
    monitor.entering.insert(monitor.entering.end(), first, last);
    monitor.waiting.erase(first, last);
}

/// Null if the object is not locked.
Monitors::Monitor* Monitors::inflate(Ref object) {
    for (MarkWord mark = memory_.mark(object);;) {
        const uint32_t bits = mark.monitor();
        if (bits == 0) return nullptr;
        if (bits >= inflated) return &monitors_[bits - inflated];
        if (unused_.empty()) {
            unused_.push_back(uint32_t(monitors_.size()));
            monitors_.emplace_back();
        }
        if (!memory_.replaceMark(object, mark, mark.withMonitor(inflated + unused_.back()))) continue;
        Monitor& monitor = monitors_[unused_.back()];
        unused_.pop_back();
        monitor.owner = LockerId(bits % reentry);
        monitor.depth = bits / reentry + 1;
        return &monitor;
    }
}

Monitors::Monitor& Monitors::ownedMonitor(const JavaThread& thread, Ref object) {
    Monitor* monitor = inflate(object);
    if (monitor == nullptr || monitor->owner != thread.locker()) throw Fault{FaultKind::IllegalMonitorState};
    return *monitor;
}

void Monitors::release(Monitor& monitor, Ref object) {
    monitor.owner = LockerId::None;
    monitor.depth = 0;
    if (monitor.waiting.empty()) {
        MarkWord mark = memory_.mark(object);
        unused_.push_back(mark.monitor() - inflated);
        while (!memory_.replaceMark(object, mark, mark.withMonitor(0))) {
        } // another thread may be adding a hash
    }
    for (Mutator* thread : monitor.entering) thread->unpark();
    monitor.entering.clear();
}

} // namespace gclab::java
