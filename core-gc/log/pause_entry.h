#pragma once

// What a collection tells the log. The formats decide how much of it to print.

#include "core-gc/base/platform.h"
#include "core-gc/journal/events/vocabulary.h"

#include <string>
#include <vector>

namespace gclab {

struct Occupancy {
    Bytes before, after, capacity;
};

/// One generation's part in a pause.
struct GenerationEntry {
    std::string name; ///< with any remark: "DefNew (promotion failed) "
    Occupancy occupancy;
    Duration start{}, end{};
    std::string tenuring;
};

struct RegionCounts {
    uint32_t eden = 0, survivor = 0, old = 0, humongous = 0;
    uint32_t edenTarget = 0;
    Bytes capacity;
};

/// G1's part in a pause.
struct RegionEntry {
    RegionCounts before, after;
    bool initialMark = false;
    bool exhausted = false;
    Duration parallelTime{};
    std::string tenuring;
};

struct PauseEntry {
    uint32_t number = 0;
    CollectionKind kind{};
    Cause cause{};
    Duration start{}, end{};
    ProcessorTime processor;

    bool full = false; ///< whether it is headed "Full GC", which says less than one might think
    bool collectedOld = false;
    bool timesGenerations = true; ///< Parallel's format does not
    bool scavengeFailed = false;  ///< Parallel's "--"
    Occupancy heap;
    Bytes metaspaceBefore;
    std::vector<GenerationEntry> generations;
    std::optional<RegionEntry> regions;
};

} // namespace gclab
