#include "core-gc/log/formats.h"
#include "core-gc/machine/machine.h"

#include <fmt/core.h>

namespace gclab::unified {
namespace {

std::string milliseconds(Duration duration) {
    return fmt::format("{:.3f}ms", 1000 * inSeconds(duration));
}

std::string titleOf(const PauseEntry& entry) {
    if (entry.kind == CollectionKind::CmsInitialMark) return "Pause Initial Mark";
    if (entry.kind == CollectionKind::G1Cleanup) return "Pause Cleanup";
    if (entry.kind == CollectionKind::Slice) return "Pause Slice";
    if (isCyclePause(entry.kind)) return "Pause Remark";
    const std::string_view cause = GcLog::nameOf(entry.cause);
    if (entry.collectedOld) return fmt::format("Pause Full ({})", cause);
    if (!entry.regions) return fmt::format("Pause Young ({})", cause);
    const std::string_view sort = entry.regions->initialMark              ? "Concurrent Start"
                                  : entry.kind == CollectionKind::G1Mixed ? "Mixed"
                                                                          : "Normal";
    return fmt::format("Pause Young ({}) ({}){}", sort, cause, entry.regions->exhausted ? " (Evacuation Failure)" : "");
}

std::string heapLines(const GcLog& log, const PauseEntry& entry, const std::string& id) {
    std::string lines;
    for (const GenerationEntry& part : entry.generations)
        if (!isCyclePause(entry.kind))
            lines +=
                fmt::format("{}{}: {}\n", id, part.name.substr(0, part.name.find(' ')), log.change(part.occupancy));
    if (!entry.regions) return lines;
    const RegionCounts &before = entry.regions->before, &after = entry.regions->after;
    return fmt::format("{0}Eden regions: {1}->{2}({3})\n{0}Survivor regions: {4}->{5}\n{0}Old regions: "
                       "{6}->{7}\n{0}Humongous regions: {8}->{9}\n",
                       id, before.eden, after.eden, after.edenTarget, before.survivor, after.survivor, before.old,
                       after.old, before.humongous, after.humongous);
}

} // namespace

std::string decorated(const GcLog& log, std::string_view tags, std::string_view lines) {
    const std::string prefix =
        fmt::format("[{:.3f}s][info][{:{}}] ", inSeconds(log.machine().now()), tags, log.detailed() ? 12 : 2);
    std::string text;
    for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
        text += prefix + std::string(lines.substr(0, end + 1));
    return text;
}

std::string pause(const GcLog& log, const PauseEntry& entry) {
    const std::string id = fmt::format("GC({}) ", entry.number - 1), title = id + titleOf(entry);
    const Occupancy& heap = entry.heap;
    const std::string change =
        log.machine().plan().scale.classroom
            ? log.change(heap)
            : fmt::format("{}M->{}M({}M)", heap.before / 1_MB, heap.after / 1_MB, heap.capacity / 1_MB);
    const Duration real = entry.end - entry.start;
    std::string summary = decorated(log, "gc", fmt::format("{} {} {}\n", title, change, milliseconds(real)));
    if (!log.detailed()) return summary;

    const Occupancy metadata = log.metadata(entry.metaspaceBefore);
    return decorated(log, "gc,start", title + '\n') + decorated(log, "gc,heap", heapLines(log, entry, id)) +
           decorated(log, "gc,metaspace",
                     fmt::format("{}Metaspace: {}K->{}K({}K)\n", id, metadata.before / 1_KB, metadata.after / 1_KB,
                                 metadata.capacity / 1_KB)) +
           summary +
           decorated(log, "gc,cpu",
                     fmt::format("{}User={:.2f}s Sys={:.2f}s Real={:.2f}s\n", id, inSeconds(entry.processor.user),
                                 inSeconds(entry.processor.system), inSeconds(real)));
}

std::string concurrentPhase(const GcLog& log, std::string_view name, std::optional<Duration> duration) {
    std::string title = name == "root-region-scan" ? "scan-root-regions" : std::string(name);
    for (size_t i = 0; i < title.size(); ++i)
        title[i] = title[i] == '-' ? ' ' : i == 0 || title[i - 1] == ' ' ? char(title[i] - 'a' + 'A') : title[i];
    return decorated(log, "gc",
                     fmt::format("GC({}) Concurrent {}{}\n", log.machine().counters().collections - 1, title,
                                 duration ? " " + milliseconds(*duration) : ""));
}

} // namespace gclab::unified
