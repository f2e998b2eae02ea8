#include "core-gc/java/runtime/classes/class_states.h"

#include "core-gc/java/runtime/fault.h"

namespace gclab::java {

ClassStates::ClassStates(const Program& program) : program_(program), entries_(program.classes.size()) {}

bool ClassStates::begin(ClassId type, Mutator& self) {
    Entry& entry = entries_[number(type)];
    for (;;) {
        std::unique_lock lock(mutex_);
        if (isUsable(type, self)) return false;
        if (entry.failed) throw Fault{FaultKind::NoClassDefFound, "Could not initialize class " + program_[type].name};
        const Mutator* other = entry.initializer;
        if (other == nullptr) {
            entry.initializer = &self;
            return true;
        }
        waiting_.emplace_back(type, &self);
        lock.unlock();
        self.park(Wait::Monitor, {}, other->id());
    }
}

void ClassStates::end(ClassId type, bool succeeded) {
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[number(type)];
    // A library class fails only for want of stack or heap. A JVM has those classes ready from the start, so try again.
    entry.failed = !succeeded && program_[type].isUser;
    entry.done = succeeded;
    entry.initializer = nullptr;
    for (const auto& [awaited, thread] : waiting_)
        if (awaited == type) thread->unpark();
    std::erase_if(waiting_, [type](const auto& waiter) { return waiter.first == type; });
}

} // namespace gclab::java
