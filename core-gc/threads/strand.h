#pragma once

#include "core-gc/threads/mutator.h"

#include <condition_variable>
#include <memory>
#include <thread>

namespace gclab {

/// All that the machine knows about one thread. It outlives the thread, since others may still unpark it.
struct Strand {
    Strand(Machine& machine, ThreadId id) : mutator(machine, *this, id) {}

    Mutator mutator;
    std::string name;
    bool daemon = false;
    RootGroupId stack{};
    std::unique_ptr<ThreadBody> body;

    // Guarded by the World's mutex.
    std::thread thread;
    std::condition_variable wake;
    bool permit = false;
    std::optional<Wait> waiting;
    std::optional<Duration> deadline;
    std::optional<ThreadId> awaited;
};

} // namespace gclab
