#pragma once

#include "core-gc/journal/events/vocabulary.h"
#include "core-gc/threads/mutator.h"

#include <condition_variable>
#include <memory>
#include <thread>
#include <vector>

namespace gclab {

enum class Role : uint8_t {
    Program,
    Daemon,
    User,    ///< acts for the user
    Service, ///< the collector's own
};

/// All that the machine knows about one thread. It outlives the thread, since others may still unpark it.
struct Strand {
    Strand(Machine& machine, ThreadId id) : mutator(machine, *this, id) {}

    Mutator mutator;
    std::string name;
    Role role = Role::Program;
    Actor actor;
    RootGroupId stack{};
    std::unique_ptr<ThreadBody> body;

    // G1's barriers fill these, and hand them over when they are full.
    std::vector<Ref> satbBuffer;
    std::vector<Address> cardBuffer;

    // Guarded by the World's mutex.
    std::thread thread;
    std::condition_variable wake;
    bool permit = false;
    std::optional<Wait> waiting;
    std::optional<Duration> deadline;
    std::optional<ThreadId> awaited;
    /// A collector's, since the thread began to wait. Until then a cycle may yet find a Reference and wake it.
    bool timerHasFired = false;
};

} // namespace gclab
