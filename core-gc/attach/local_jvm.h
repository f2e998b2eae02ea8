#pragma once

#include "core-gc/attach/jvm_sample.h"
#include "core-gc/base/processes.h"

#include <fstream>

namespace gclab {

/// Where the hsperfdata_USER folders are.
struct CounterHome {
    std::filesystem::path folder;
    bool isOnlyPlace = false; ///< a process with no file there is not even looked at
};

/// /tmp, which HotSpot uses whatever TMPDIR says; or only the folder that GCLAB_PERFDATA_ROOT names.
CounterHome usualCounterHome();

/// A JVM on this machine, seen through its counter file. The file is only read, and the JVM never notices.
class LocalJvm {
public:
    /// Throws UserError, which says why the process cannot be watched.
    explicit LocalJvm(ProcessId id, const CounterHome& home = usualCounterHome());

    ProcessId id() const { return id_; }
    const JvmFacts& facts() const { return *facts_; }
    bool isRunning() const;

    /// After the JVM has exited, its last values. Throws UserError if the file has been cut short or damaged.
    JvmSample sample();

private:
    CounterTable readCounters();

    ProcessId id_;
    uint64_t birth_ = 0;
    std::filesystem::path path_;
    std::ifstream file_; ///< copied, not mapped: reading a mapping of a file that has shrunk is fatal
    std::optional<JvmFacts> facts_;
    std::chrono::steady_clock::time_point started_;
};

/// Those that this user can watch, by id.
std::vector<LocalJvm> localJvms(const CounterHome& home = usualCounterHome());

/// Throws UserError unless the text is a whole positive number.
ProcessId processIdIn(std::string_view text);

} // namespace gclab
