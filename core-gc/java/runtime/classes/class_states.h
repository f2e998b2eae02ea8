#pragma once

#include "core-gc/java/bytecode/program.h"
#include "core-gc/threads/mutator.h"

#include <mutex>

namespace gclab::java {

/// Which classes are initialised, and by whom. Vm.initialize() in the library runs the initialisers.
class ClassStates {
public:
    explicit ClassStates(const Program& program);

    /// Whether the thread may use the class as it is: it is initialised, or this very thread is at it.
    bool isUsable(ClassId type, const Mutator& self) const {
        const Entry& entry = entries_[number(type)];
        return entry.done.load(std::memory_order_acquire) || entry.initializer.load(std::memory_order_relaxed) == &self;
    }

    /// SAFEPOINT. Waits while another thread initialises the class. True if that now falls to this one, which must then
    /// call end(). Throws a Fault if an earlier attempt failed.
    bool begin(ClassId type, Mutator& self);
    void end(ClassId type, bool succeeded);

private:
    struct Entry {
        std::atomic<bool> done;
        std::atomic<Mutator*> initializer;
        bool failed = false;
    };

    const Program& program_;
    std::vector<Entry> entries_;
    std::mutex mutex_;
    std::vector<std::pair<ClassId, Mutator*>> waiting_;
};

} // namespace gclab::java
