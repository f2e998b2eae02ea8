#pragma once

#include "core-gc/options/options.h"

#include <memory>
#include <span>
#include <string_view>

namespace gclab {

class Collector;
class Machine;

struct CollectorEntry {
    CollectorId id;
    std::string_view name;  ///< "parallel-serial-old"
    std::string_view flags; ///< the flags that choose it
    std::string_view young; ///< "Parallel Scavenge"; the same as `old` if one collector has the whole heap
    std::string_view old;   ///< "Serial Old"
    int lastJdk;            ///< the last JDK that has the pair; 0 if today's still does
    std::unique_ptr<Collector> (*create)(Machine&);
    const char* gist = nullptr; ///< of a textbook algorithm; it and the name are translated in the context "Message"
};

/// HotSpot's collectors, then the textbook algorithms. Every list of them, in the window, the messages and the tests,
/// comes from here.
std::span<const CollectorEntry> collectors();

/// Null for a collector that gclab lacks.
const CollectorEntry* findCollector(CollectorId id);

} // namespace gclab
