#pragma once

// What a real JVM's counters mean, in the lab's terms.

#include "core-gc/heap/usage.h"
#include "core-gc/options/options.h"

#include <string>

namespace gclab {

class CounterTable;

/// What a JVM counts where jstat says FGC.
enum class FullCount : uint8_t {
    FullCollections,
    AndCyclePauses, ///< CMS, before it had a counter for a cycle's pauses
    AndCycles,      ///< Shenandoah: every pause and every cycle, and the time includes concurrent work
};

/// What stays the same while a JVM runs.
struct JvmFacts {
    std::string command;   ///< the main class or jar, and its arguments
    std::string arguments; ///< the JVM's own
    std::string version;   ///< "1.8.0_472", "25.0.2"
    std::string collectorName;
    std::optional<CollectorId> collector; ///< if the lab has it
    FullCount fullCount = FullCount::FullCollections;
    bool hasRegions = false; ///< G1
    bool hasPermGen = false;
    bool hasAges = false;
    /// From JDK 25, no thread looks at the spaces between collections, and there is no clock among the counters.
    bool hasSampler = false;

    explicit JvmFacts(const CounterTable& counters);
};

/// A JVM's counters at one moment.
struct JvmSample {
    struct Work {
        uint64_t count = 0;
        Duration time{};
    };

    Duration time{}; ///< since the JVM started
    /// A space that the collector lacks has a maximum of zero. Spaces that share the heap have maxima that add up to
    /// it.
    HeapUsage usage;
    SpaceUsage methodArea, classSpace;
    Work young, full, cyclePauses; ///< jstat's YGC, FGC and CGC
    Work compiled, loaded;
    uint64_t unloaded = 0;
    std::string lastCause; ///< in HotSpot's words; empty before the first collection

    uint32_t tenuringThreshold = 0, maxTenuringThreshold = 0;
    Bytes desiredSurvivorSize;
    std::array<Bytes, 16> bytesOfAge;

    JvmSample(const CounterTable& counters, Duration uptime);

    Work collecting() const {
        return {young.count + full.count + cyclePauses.count, young.time + full.time + cyclePauses.time};
    }
};

/// How long the JVM has run: by its own clock, or else by the calendar.
Duration uptimeOf(const CounterTable& counters);

} // namespace gclab
