// How a thread makes the runtime's throwables, and finds who catches one.

#include "core-gc/java/runtime/objects/array_contents.h"
#include "core-gc/java/runtime/threads/java_thread.h"

namespace gclab::java {

Ref JavaThread::captureTrace(const Class& throwable) {
    CallStack::Trace trace;
    stack_.appendTrace(trace, &throwable);
    return newTrace(trace);
}

Ref JavaThread::newTrace(const CallStack::Trace& trace) {
    if (const Ref shared = runtime_.area.tryTrace(trace); shared != Ref::Null) return shared;
    const Ref array = allocate(known().intArray, int32_t(trace.size()));
    writeInts(memory_, array, trace);
    return array;
}

/// Runs no Java, for which there may be no stack left, and succeeds however full the heap is.
Ref JavaThread::throwableFor(const Fault& fault, const LinkedMethod* native) {
    CallStack::Trace trace;
    if (native != nullptr && !native->isHidden) trace = {int32_t(native->id), -2};
    stack_.appendTrace(trace, nullptr);
    if (fault.kind == FaultKind::OutOfMemory) return runtime_.area.outOfMemoryError(self(), fault.message, trace);

    try {
        const ClassId type = known().faults[number(fault.kind)];
        const Held message(*this, fault.message.empty() ? Ref::Null : newMessage(fault.message));
        const Held backtrace(*this, newTrace(trace));
        Ref object = self_->allocate(typeOf(type));
        if (object == Ref::Null) object = runtime_.area.tryAllocate(type);
        const Held throwable(*this, object != Ref::Null ? object : allocate(type));
        self_->storeField(*throwable, known().throwableBacktrace, *backtrace);
        if (*message != Ref::Null) self_->storeField(*throwable, known().throwableMessage, *message);
        return *throwable;
    } catch (const Fault& outOfMemory) {
        return runtime_.area.outOfMemoryError(self(), outOfMemory.message, trace);
    }
}

bool JavaThread::unwind(Ref throwable, const Value* thrownFrom) {
    const std::optional<CallStack::Catch> found = stack_.findCatch(classOf(throwable));
    if (!found) return false;
    Frame& frame = *found->frame;
    const ExceptionHandler& handler = *found->handler;

    // The bottom frame catches whatever the program does not, to print it.
    const bool nowUncaught = &frame == stack_.bottom() && !std::exchange(uncaught_, true);
    if (self_->recording()) {
        const Held held(*this, throwable);
        if (thrownFrom == nullptr || thrownFrom != passingOn_) self_->noteThrown(throwable);
        if (nowUncaught) {
            const Ref message = memory_.reference(throwable + known().throwableMessage);
            self_->noteUncaught(memory_.typeOf(throwable), message == Ref::Null ? "" : textOf(message));
        }
    }

    stack_.setTop(&frame);
    frame.pc = frame.method->code + handler.target;
    frame.slots[handler.slot].set(throwable);
    passingOn_ = handler.type == ClassId::None ? &frame.slots[handler.slot] : nullptr;
    return true;
}

} // namespace gclab::java
