#pragma once

#include "core-gc/log/pause_entry.h"

namespace gclab {

class Machine;
struct Tenuring;

/// Writes the GC log: JDK 8's, or with -Xlog:gc that of later JDKs. A classroom heap is logged in bytes, where
/// kilobytes would all be 0K.
class GcLog {
public:
    explicit GcLog(Machine& machine);

    bool detailed() const;

    void write(const PauseEntry& entry);
    /// `name` as JDK 8 has it: "mark", "abortable-preclean", "root-region-scan".
    void concurrentPhaseBegins(CycleKind kind, std::string_view name) { writeConcurrentPhase(kind, name, {}); }
    void concurrentPhaseEnds(CycleKind kind, std::string_view name, Duration start);
    void writeHeapSummary();

    /// The lines of -XX:+PrintTenuringDistribution; empty without it.
    std::string tenuringLines(const Tenuring& tenuring) const;

    // The pieces of the formats:
    Machine& machine() const { return machine_; }
    std::string size(Bytes bytes) const;
    std::string change(const Occupancy& occupancy) const;
    /// Metaspace or PermGen, from `before` to now.
    Occupancy metadata(Bytes before) const;
    static std::string_view nameOf(Cause cause);
    static std::string addresses(std::initializer_list<Address> addresses, std::string_view separator = ", ");
    std::string generationLine(std::string_view name, Bytes capacity, Bytes used,
                               std::initializer_list<Address> bounds) const;

private:
    void writeConcurrentPhase(CycleKind kind, std::string_view name, std::optional<Duration> duration);

    Machine& machine_;
    bool enabled_;
    bool unified_;
};

} // namespace gclab
