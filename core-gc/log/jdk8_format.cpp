#include "core-gc/collect/collector.h"
#include "core-gc/log/formats.h"
#include "core-gc/machine/machine.h"

#include <fmt/core.h>

namespace gclab::jdk8 {
namespace {

std::string stamp(const GcLog& log, Duration time) {
    const Options& options = log.machine().options();
    return options.printGcTimeStamps || !options.gcLogFile.empty() ? fmt::format("{:.3f}: ", inSeconds(time)) : "";
}

std::string seconds(Duration duration) {
    return fmt::format("{:.7f} secs", inSeconds(duration));
}

std::string times(const GcLog& log, ProcessorTime processor, Duration real) {
    if (!log.detailed()) return {};
    return fmt::format(" [Times: user={:.2f} sys={:.2f}, real={:.2f} secs] ", inSeconds(processor.user),
                       inSeconds(processor.system), inSeconds(real));
}

bool isJdk7(const GcLog& log) {
    return log.machine().options().jdk == 7;
}

struct PermGenNames {
    std::string_view inPause, inSummary;
};

PermGenNames permGenNames(const GcLog& log) {
    switch (log.machine().options().collector) {
    case CollectorId::Parallel:
    case CollectorId::ParallelSerialOld: return {" [PSPermGen", "PSPermGen      "};
    case CollectorId::Cms:
    case CollectorId::DefNewCms: return {", [CMS Perm ", "concurrent-mark-sweep perm gen"};
    case CollectorId::G1: return {", [Perm", "compacting perm gen "};
    default: return {", [Perm ", "compacting perm gen "};
    }
}

std::string metadata(const GcLog& log, const PauseEntry& entry) {
    if (!log.detailed() || !entry.collectedOld) return {};
    const Occupancy occupancy = log.metadata(entry.metaspaceBefore);
    return fmt::format("{}: {}K->{}K({}K)]", isJdk7(log) ? permGenNames(log).inPause : ", [Metaspace",
                       occupancy.before / 1_KB, occupancy.after / 1_KB, occupancy.capacity / 1_KB);
}

/// JDK 7 names no cause.
std::string cause(const GcLog& log, const PauseEntry& entry) {
    return isJdk7(log) ? "" : fmt::format(" ({})", GcLog::nameOf(entry.cause));
}

/// "[GC (Allocation Failure) ", and in JDK 7 "[GC".
std::string heading(const GcLog& log, const PauseEntry& entry) {
    return fmt::format("[{}{}{}", entry.full ? "Full GC" : "GC", cause(log, entry), isJdk7(log) ? "" : " ");
}

std::string generational(const GcLog& log, const PauseEntry& entry) {
    std::string line = heading(log, entry) + (entry.scavengeFailed ? "--" : "");
    for (const GenerationEntry& part : entry.generations)
        if (!log.detailed() || !entry.timesGenerations) line += part.tenuring;
    for (size_t i = 0; i < entry.generations.size() && log.detailed(); ++i) {
        const GenerationEntry& part = entry.generations[i];
        if (entry.timesGenerations)
            line += fmt::format("{}[{}{}: {}, {}]", stamp(log, part.start), part.name, part.tenuring,
                                log.change(part.occupancy), seconds(part.end - part.start));
        else
            line += fmt::format("{}[{}: {}]", i == 0 && !isJdk7(log) ? "" : " ", part.name, log.change(part.occupancy));
    }
    return fmt::format("{} {}{}, {}]", line, log.change(entry.heap), metadata(log, entry),
                       seconds(entry.end - entry.start));
}

std::string cmsPause(const GcLog& log, const PauseEntry& entry) {
    std::string line = heading(log, entry);
    if (isJdk7(log) && log.detailed() && entry.kind == CollectionKind::CmsInitialMark) line += ' ';
    for (const GenerationEntry& part : entry.generations) {
        const std::string used = log.size(part.occupancy.after), capacity = log.size(part.occupancy.capacity);
        const auto spaced = [](std::string size) { return size.insert(size.size() - 1, " "); };
        if (log.detailed())
            line += &part == &entry.generations.back()
                        ? fmt::format("[{}: {}({})]", part.name, used, capacity)
                        : fmt::format("[{}: {} ({})]", part.name, spaced(used), spaced(capacity));
    }
    return fmt::format("{} {}({}), {}]", line, log.size(entry.heap.after), log.size(entry.heap.capacity),
                       seconds(entry.end - entry.start));
}

/// G1 chooses a unit for each figure.
std::string inOwnUnit(Bytes size) {
    if (size >= 100_MB) return fmt::format("{:.1f}M", size.real() / (1_MB).real());
    return size >= 100_KB ? fmt::format("{:.1f}K", size.real() / (1_KB).real()) : fmt::format("{:.1f}B", size.real());
}

std::string g1Pause(const GcLog& log, const PauseEntry& entry) {
    const std::string time = seconds(entry.end - entry.start), change = log.change(entry.heap);
    const std::string end = log.detailed() ? "\n" : "";
    if (entry.kind == CollectionKind::G1Remark) return fmt::format("[GC remark, {}]{}", time, end);
    if (entry.kind == CollectionKind::G1Cleanup) return fmt::format("[GC cleanup {}, {}]{}", change, time, end);

    const RegionEntry& regions = *entry.regions;
    std::string text = entry.full ? fmt::format("{} {}, {}]", heading(log, entry), change, time)
                                  : fmt::format("[GC pause{} ({}){}{}{}{}, {}]", cause(log, entry),
                                                entry.kind == CollectionKind::G1Mixed ? "mixed" : "young",
                                                regions.initialMark ? " (initial-mark)" : "", regions.tenuring,
                                                !regions.exhausted ? ""
                                                : log.detailed()   ? " (to-space exhausted)"
                                                                   : "--",
                                                log.detailed() ? "" : " " + change, time);
    if (!log.detailed()) return text;
    if (!entry.full)
        text += fmt::format("\n   [Parallel Time: {:.1f} ms, GC Workers: {}]\n   [Other: {:.1f} ms]",
                            1000 * inSeconds(regions.parallelTime), log.machine().plan().workers,
                            1000 * inSeconds(entry.end - entry.start - regions.parallelTime));
    const auto sized = [&](uint32_t count) { return inOwnUnit(log.machine().plan().region * count); };
    return text + fmt::format("\n   [Eden: {}({})->{}({}) Survivors: {}->{} Heap: {}({})->{}({})]{}\n",
                              sized(regions.before.eden), sized(regions.before.edenTarget), sized(regions.after.eden),
                              sized(regions.after.edenTarget), sized(regions.before.survivor),
                              sized(regions.after.survivor), inOwnUnit(entry.heap.before),
                              inOwnUnit(regions.before.capacity), inOwnUnit(entry.heap.after),
                              inOwnUnit(entry.heap.capacity), metadata(log, entry));
}

} // namespace

std::string pause(const GcLog& log, const PauseEntry& entry) {
    const auto format = log.machine().plan().region != 0_B                                ? g1Pause
                        : isCyclePause(entry.kind) && entry.kind != CollectionKind::Slice ? cmsPause
                                                                                          : generational;
    return stamp(log, entry.start) + format(log, entry) + times(log, entry.processor, entry.end - entry.start) + '\n';
}

std::string methodArea(const GcLog& log) {
    const Occupancy classes = log.metadata({});
    const uint64_t used = classes.after / 1_KB, capacity = classes.capacity / 1_KB;
    if (isJdk7(log)) return fmt::format(" {} total {}K, used {}K\n", permGenNames(log).inSummary, capacity, used);
    return fmt::format(" Metaspace       used {0}K, capacity {1}K, committed {1}K, reserved {1}K\n", used, capacity);
}

std::string concurrentPhase(const GcLog& log, CycleKind kind, std::string_view name, std::optional<Duration> duration) {
    const std::string now = stamp(log, log.machine().now());
    if (kind == CycleKind::G1)
        return fmt::format("{}[GC concurrent-{}-{}]\n", now, name, duration ? "end, " + seconds(*duration) : "start");
    if (!log.detailed()) return {};
    if (!duration) return fmt::format("{}[CMS-concurrent-{}-start]\n", now, name);
    return fmt::format("{0}[CMS-concurrent-{1}: {2:.3f}/{2:.3f} secs]\n", now, name, inSeconds(*duration));
}

} // namespace gclab::jdk8
