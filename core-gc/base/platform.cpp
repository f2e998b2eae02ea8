#include "core-gc/base/platform.h"

#include "core-gc/base/message.h"
#include "core-gc/base/processes.h"
#include "core-gc/base/standard_input.h"

#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace gclab {
namespace {

constexpr Bytes pageSize = 4_KB;
constexpr Bytes hugePageSize = 2_MB;

Duration asDuration(timeval time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

std::string folderOf(ProcessId id) {
    return "/proc/" + std::to_string(uint32_t(id));
}

} // namespace

ReservedMemory::ReservedMemory(Bytes size) : mappedSize_(size + hugePageSize) {
    mapping_ =
        mmap(nullptr, mappedSize_.count(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping_ == MAP_FAILED) // NOLINT(performance-no-int-to-ptr): the system's own macro
        throw UserError(
            Message(GCLAB_TEXT("This machine cannot reserve %1 KB of memory. Try a smaller -Xmx."), size / 1_KB));
    const Bytes mappedAt(reinterpret_cast<uintptr_t>(mapping_));
    start_ = static_cast<std::byte*>(mapping_) + (mappedAt.roundedUp(hugePageSize) - mappedAt).count();
}

ReservedMemory::~ReservedMemory() {
    munmap(mapping_, mappedSize_.count());
}

void ReservedMemory::preferHugePages(Bytes offset, Bytes length) {
    const Bytes first = offset.roundedDown(pageSize);
    madvise(data() + first.count(), (offset + length - first).count(), MADV_HUGEPAGE);
}

void ReservedMemory::touch(Bytes offset, Bytes length) {
    for (Bytes at = offset; at < offset + length; at += pageSize) {
        volatile std::byte& byte = data()[at.count()];
        const std::byte contents = byte;
        byte = contents;
    }
}

Bytes physicalMemory() {
    return Bytes(uint64_t(sysconf(_SC_PAGESIZE))) * uint64_t(sysconf(_SC_PHYS_PAGES));
}

std::optional<int> pollStandardInput() {
    // If it was closed at the start, its number has since gone to one of Qt's event counters, which has no file type.
    struct stat status {};
    if (fstat(STDIN_FILENO, &status) != 0 || (status.st_mode & S_IFMT) == 0) return endOfInput;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) <= 0) return {};
    unsigned char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : endOfInput;
}

ProcessorTime processorTime() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {asDuration(usage.ru_utime), asDuration(usage.ru_stime)};
}

std::optional<Process> runningProcess(ProcessId id) {
    // "id (name) state ...", where the name may hold anything and the time of birth is the 22nd field.
    std::ostringstream contents;
    contents << std::ifstream(folderOf(id) + "/stat").rdbuf();
    const std::string line = contents.str();
    const size_t open = line.find('('), close = line.rfind(')');
    if (open == std::string::npos || close == std::string::npos) return {};
    std::istringstream fields(line.substr(close + 1));
    std::string state, skipped;
    fields >> state;
    for (int field = 4; field < 22; ++field) fields >> skipped;
    Process process{line.substr(open + 1, close - open - 1), 0};
    if (!(fields >> process.birth) || state == "Z" || state == "X") return {};
    return process;
}

std::optional<std::vector<MappedFile>> filesMappedBy(ProcessId id) {
    constexpr std::string_view deleted = " (deleted)";
    std::ifstream maps(folderOf(id) + "/maps");
    if (!maps) return {};
    std::vector<MappedFile> files;
    for (std::string line; std::getline(maps, line);) { // "from-to rw-s offset device inode /path"
        const size_t slash = line.find('/');
        if (slash == std::string::npos) continue;
        const bool isDeleted = line.ends_with(deleted);
        const std::string path = line.substr(slash, line.size() - slash - (isDeleted ? deleted.size() : 0));
        files.push_back({path, folderOf(id) + "/root" + path, line.find(" rw-s ") < slash, isDeleted});
    }
    return files;
}

} // namespace gclab
