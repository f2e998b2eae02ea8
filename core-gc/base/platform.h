#pragma once

// Every call to the operating system that the standard library does not cover. A port changes platform.cpp alone.

#include "core-gc/base/units.h"

#include <cstddef>

namespace gclab {

/// A block of address space that reads as zeros and costs memory only where it has been written.
class ReservedMemory {
public:
    /// Throws UserError if the system refuses.
    explicit ReservedMemory(Bytes size);
    ~ReservedMemory();
    ReservedMemory(const ReservedMemory&) = delete;
    ReservedMemory& operator=(const ReservedMemory&) = delete;

    template <typename Element = std::byte>
    Element* data() const {
        return static_cast<Element*>(start_);
    }

    void preferHugePages(Bytes offset, Bytes length);
    /// Faults the pages in now, so that no pause has to. Their contents stay.
    void touch(Bytes offset, Bytes length);

private:
    void* mapping_;
    void* start_;
    Bytes mappedSize_;
};

/// Starts fetching a cache line that is about to be written.
inline void prefetchForWriting(const void* place) {
    __builtin_prefetch(place, 1);
    asm volatile(""); // or g++ finds that a function which only prefetches does nothing, and drops its calls
}

Bytes physicalMemory();

struct ProcessorTime {
    Duration user{};
    Duration system{};
};
ProcessorTime processorTime();

} // namespace gclab
