// Threads, waiting and the atomic classes.

#include "core-gc/base/message.h"
#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"

#include <thread>

namespace gclab::java {
namespace {

/// Only of a thread that has been started.
ThreadId idOf(const JavaThread& caller, Ref threadObject) {
    return ThreadId(caller.memory().read<uint32_t>(threadObject + caller.known().threadNumber, __ATOMIC_SEQ_CST));
}

Duration deadlineAfter(const JavaThread& thread, int64_t millis) {
    if (millis < 0) throw Fault{FaultKind::IllegalArgument, "timeout value is negative"};
    constexpr std::chrono::milliseconds century = std::chrono::years(100); // as good as Long.MAX_VALUE, and no overflow
    return thread.runtime().host.now() + std::min(std::chrono::milliseconds(millis), century);
}

void sleep(JavaThread& thread, int64_t millis) {
    const Duration deadline = deadlineAfter(thread, millis);
    while (thread.parkUnlessDue(Wait::Sleep, deadline)) {
    }
    thread.throwIfInterrupted("sleep interrupted");
}

/// A timeout of 0 is none.
void wait(JavaThread& thread, const Ref& object, int64_t millis, Wait reason, std::optional<ThreadId> awaited) {
    std::optional<Duration> deadline;
    if (millis != 0) deadline = deadlineAfter(thread, millis);
    if (!thread.runtime().monitors.wait(thread, object, reason, deadline, awaited)) thread.throwIfInterrupted("");
}

Mutator* tryStart(JavaThread& parent, Ref object, bool daemon, Bytes stackSize) try {
    const WellKnown& known = parent.known();
    auto body = std::make_unique<JavaThread>(parent.runtime(), object, known.runThread, stackSize);
    body->arguments()->set(object);
    const std::string name = parent.textOf(parent.memory().reference(object + known.threadName));
    return parent.runtime().host.startThread(name, daemon, std::move(body));
} catch (const UserError&) {
    return nullptr; // the system has no room for the stack
}

void start(JavaThread& parent, Ref object, bool daemon, int64_t stackSize) {
    const Bytes state = parent.known().threadState;
    parent.setField(object, state, number(JavaThread::State::Runnable));
    if (Mutator* started = tryStart(parent, object, daemon, Bytes(std::max<int64_t>(stackSize, 0))))
        return parent.setField(object, parent.known().threadNumber, number(started->id()));
    parent.setField(object, state, number(JavaThread::State::New));
    throw Fault{FaultKind::OutOfMemory, "unable to create new native thread"};
}

/// Applies an atomic operation to the value of an AtomicInteger or an AtomicLong.
template <typename Integer, typename Operation>
auto update(JavaThread& thread, Ref object, Operation operation) {
    const Bytes offset = sizeof(Integer) == 4 ? thread.known().atomicIntegerValue : thread.known().atomicLongValue;
    const auto result = operation(std::atomic_ref(*reinterpret_cast<Integer*>(thread.memory().bytes(object + offset))));
    thread.noteFieldWritten(object, offset);
    return result;
}

template <typename Integer>
void addAtomic(NativeTable& table, std::string_view compareAndSet, std::string_view getAndSet,
               std::string_view getAndAdd) {
    table.add(compareAndSet, [](JavaThread& thread, Ref self, Integer expected, Integer desired) {
        return update<Integer>(thread, self,
                               [&](auto value) { return value.compare_exchange_strong(expected, desired); });
    });
    table.add(getAndSet, [](JavaThread& thread, Ref self, Integer desired) {
        return update<Integer>(thread, self, [&](auto value) { return value.exchange(desired); });
    });
    table.add(getAndAdd, [](JavaThread& thread, Ref self, Integer delta) {
        return update<Integer>(thread, self, [&](auto value) { return value.fetch_add(delta); });
    });
}

} // namespace

void addThreadNatives(NativeTable& table) {
    table.add("java.lang.Thread.currentThread()", [](JavaThread& thread) { return thread.threadObject(); });
    table.add("java.lang.Thread.sleep(long)", [](JavaThread& thread, int64_t millis) { sleep(thread, millis); });
    table.add("java.lang.Thread.yield()", [](JavaThread& thread) {
        thread.self().poll();
        std::this_thread::yield();
    });
    table.add("java.lang.Thread.holdsLock(Object)",
              [](JavaThread& thread, Ref lock) { return thread.runtime().monitors.isHeldBy(thread, required(lock)); });
    table.add(
        "java.lang.Thread.start0(boolean,long)",
        [](JavaThread& thread, Ref self, bool daemon, int64_t stackSize) { start(thread, self, daemon, stackSize); });
    table.add("java.lang.Thread.awaitEnd(long)", [](JavaThread& thread, const Ref& self, int64_t millis) {
        wait(thread, self, millis, Wait::Join, idOf(thread, self));
    });
    table.add("java.lang.Thread.wake()",
              [](JavaThread& thread, Ref self) { thread.runtime().monitors.wake(idOf(thread, self)); });

    table.add("java.lang.Object.wait(long)", [](JavaThread& thread, const Ref& self, int64_t millis) {
        wait(thread, self, millis, Wait::Notification, {});
    });
    table.add("java.lang.Object.notify()",
              [](JavaThread& thread, Ref self) { thread.runtime().monitors.notify(thread, self, false); });
    table.add("java.lang.Object.notifyAll()",
              [](JavaThread& thread, Ref self) { thread.runtime().monitors.notify(thread, self, true); });

    addAtomic<uint32_t>(table, "java.util.concurrent.atomic.AtomicInteger.compareAndSet(int,int)",
                        "java.util.concurrent.atomic.AtomicInteger.getAndSet(int)",
                        "java.util.concurrent.atomic.AtomicInteger.getAndAdd(int)");
    addAtomic<uint64_t>(table, "java.util.concurrent.atomic.AtomicLong.compareAndSet(long,long)",
                        "java.util.concurrent.atomic.AtomicLong.getAndSet(long)",
                        "java.util.concurrent.atomic.AtomicLong.getAndAdd(long)");
}

} // namespace gclab::java
