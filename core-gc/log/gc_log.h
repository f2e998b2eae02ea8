#pragma once

#include "core-gc/base/platform.h"
#include "core-gc/journal/scene.h"

#include <string>

namespace gclab {

class Machine;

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

/// One entry of the log.
struct PauseEntry {
    bool full = false; ///< whether it is headed "Full GC", which says less than one might think
    bool collectedOld = false;
    bool timesGenerations = true; ///< Parallel's format does not
    bool scavengeFailed = false;  ///< Parallel's "--"
    Occupancy heap;
    std::vector<GenerationEntry> generations;
};

struct PauseTimes {
    Cause cause;
    Duration start, end;
    ProcessorTime processor;
};

/// Writes JDK 8's log. A classroom heap is logged in bytes, where kilobytes would all be 0K.
class GcLog {
public:
    explicit GcLog(Machine& machine);

    bool enabled() const { return enabled_; }
    bool detailed() const;

    void write(const PauseEntry& entry, const PauseTimes& times);
    /// The lines of -XX:+PrintTenuringDistribution; empty without it.
    std::string tenuringLines(const Tenuring& tenuring) const;
    void writeHeapSummary();

    // For collectors that write lines of their own:
    std::string size(Bytes bytes) const;
    std::string change(const Occupancy& occupancy) const;
    std::string stamp(Duration time) const;
    std::string metaspace() const;
    static std::string seconds(Duration duration);
    static std::string processorTimes(const PauseTimes& times);
    static std::string_view nameOf(Cause cause);
    static std::string addresses(std::initializer_list<Address> addresses, std::string_view separator = ", ");
    std::string generationLine(std::string_view name, Bytes capacity, Bytes used,
                               std::initializer_list<Address> bounds) const;

private:
    Machine& machine_;
    bool enabled_;
};

} // namespace gclab
