#pragma once

// What the system tells about other processes. Implemented in platform.cpp.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gclab {

enum class ProcessId : uint32_t {};

struct Process {
    std::string name;
    uint64_t birth; ///< tells it from a later process with the same id
};

/// Empty if there is none, or it has ended and only waits for its parent.
std::optional<Process> runningProcess(ProcessId id);

struct MappedFile {
    std::filesystem::path path;        ///< as the process sees it
    std::filesystem::path fromOutside; ///< the same file, if the process is in a container
    bool isWrittenThrough;             ///< what the process stores there goes to the file
    bool isDeleted;
};

/// Empty if this user may not know.
std::optional<std::vector<MappedFile>> filesMappedBy(ProcessId id);

} // namespace gclab
