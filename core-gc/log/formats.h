#pragma once

#include "core-gc/log/gc_log.h"

namespace gclab {

// Each gives whole lines. A concurrent phase has a duration when it ends, and none when it begins.

namespace jdk8 {
std::string pause(const GcLog& log, const PauseEntry& entry);
std::string concurrentPhase(const GcLog& log, CycleKind kind, std::string_view name, std::optional<Duration> duration);
/// The last line of the heap's summary.
std::string methodArea(const GcLog& log);
} // namespace jdk8

namespace unified {
std::string pause(const GcLog& log, const PauseEntry& entry);
/// "Using G1"
std::string opening(const GcLog& log);
std::string concurrentPhase(const GcLog& log, CycleKind kind, std::string_view name, std::optional<Duration> duration);
/// Puts the time, the level and the tags before each line.
std::string decorated(const GcLog& log, std::string_view tags, std::string_view lines);
} // namespace unified

} // namespace gclab
