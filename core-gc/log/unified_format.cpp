#include "core-gc/collectors/registry.h"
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

struct Names {
    std::string_view collector, young, old;
};

Names namesOf(CollectorId id) {
    switch (id) {
    case CollectorId::Serial: return {"Serial", "DefNew", "Tenured"};
    case CollectorId::ParNew: return {"ParNew", "ParNew", "Tenured"};
    case CollectorId::Parallel: return {"Parallel", "PSYoungGen", "ParOldGen"};
    case CollectorId::ParallelSerialOld: return {"Parallel", "PSYoungGen", "PSOldGen"};
    case CollectorId::Cms: return {"Concurrent Mark Sweep", "ParNew", "CMS"};
    case CollectorId::DefNewCms: return {"Concurrent Mark Sweep", "DefNew", "CMS"};
    default: return {findCollector(id)->old, {}, {}};
    }
}

/// Both generations, over the whole pause. The entry has only those that were collected; the other is the rest.
std::string generationLines(const GcLog& log, const PauseEntry& entry, const std::string& id) {
    const Names names = namesOf(log.machine().options().collector);
    if (names.young.empty() || entry.generations.empty() || isCyclePause(entry.kind)) return {};
    const auto restOf = [&heap = entry.heap](const Occupancy& part) {
        return Occupancy{heap.before.less(part.before), heap.after.less(part.after), heap.capacity.less(part.capacity)};
    };
    const auto asYoung = [&](const GenerationEntry& part) {
        return part.name.starts_with(names.young) ? part.occupancy : restOf(part.occupancy);
    };
    Occupancy young = asYoung(entry.generations.back());
    young.before = asYoung(entry.generations.front()).before;
    return fmt::format("{0}{1}: {2}\n{0}{3}: {4}\n", id, names.young, log.change(young), names.old,
                       log.change(restOf(young)));
}

std::string heapLines(const GcLog& log, const PauseEntry& entry, const std::string& id) {
    if (!entry.regions) return generationLines(log, entry, id);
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

std::string opening(const GcLog& log) {
    return decorated(log, "gc", fmt::format("Using {}\n", namesOf(log.machine().options().collector).collector));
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

std::string concurrentPhase(const GcLog& log, CycleKind kind, std::string_view name, std::optional<Duration> duration) {
    const bool isG1 = kind == CycleKind::G1;
    const std::string id = fmt::format("GC({}) ", log.machine().counters().collections - 1);
    const bool opensCycle = name == "root-region-scan" && !duration;
    std::string cycle = opensCycle ? decorated(log, "gc", id + "Concurrent Mark Cycle\n") : "";
    if (isG1 && !log.detailed()) return cycle;

    std::string title = name == "root-region-scan" ? "scan-root-regions" : std::string(name);
    for (size_t i = 0; i < title.size(); ++i)
        title[i] = title[i] == '-' ? ' ' : i == 0 || title[i - 1] == ' ' ? char(title[i] - 'a' + 'A') : title[i];
    return cycle +
           decorated(log, isG1 ? "gc,marking" : "gc",
                     fmt::format("{}Concurrent {}{}\n", id, title, duration ? " " + milliseconds(*duration) : ""));
}

} // namespace gclab::unified
