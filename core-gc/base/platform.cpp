#include "core-gc/base/platform.h"

#include "core-gc/base/message.h"
#include "core-gc/base/standard_input.h"

#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gclab {
namespace {

constexpr Bytes pageSize = 4_KB;
constexpr Bytes hugePageSize = 2_MB;

Duration asDuration(timeval time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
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

} // namespace gclab
