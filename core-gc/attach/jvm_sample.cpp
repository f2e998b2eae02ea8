#include "core-gc/attach/jvm_sample.h"

#include "core-gc/attach/counter_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace gclab {
namespace {

// No real counter comes near these, and with them sums of damaged ones cannot overflow.
constexpr uint64_t mostBytes = uint64_t(1) << 56;
constexpr double mostSeconds = 1e9;

Duration fromSeconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(std::clamp(seconds, 0.0, mostSeconds)));
}

Duration timeIn(const CounterTable& counters, std::string_view name) {
    const uint64_t frequency = counters.number("sun.os.hrt.frequency");
    return frequency == 0 ? Duration() : fromSeconds(double(counters.number(name)) / double(frequency));
}

Bytes sizeIn(const CounterTable& counters, std::string_view name) {
    return Bytes(std::min(counters.number(name), mostBytes));
}

SpaceUsage spaceIn(const CounterTable& counters, const std::string& name) {
    // Older G1s add a word to each limit, so that no tool divides by zero.
    const auto limit = [&](const char* part) { return sizeIn(counters, "sun.gc." + name + part).roundedDown(16_B); };
    return {sizeIn(counters, "sun.gc." + name + ".used"), limit(".capacity"), limit(".maxCapacity")};
}

JvmSample::Work collectorIn(const CounterTable& counters, int number) {
    const std::string name = fmt::format("sun.gc.collector.{}.", number);
    return {counters.number(name + "invocations"), timeIn(counters, name + "time")};
}

bool hasPermGenIn(const CounterTable& counters) {
    return counters.has("sun.gc.generation.2.space.0.used");
}

bool isG1(const CounterTable& counters) {
    return counters.text("sun.gc.policy.name") == "GarbageFirst";
}

bool isZ(const CounterTable& counters) {
    return counters.text("sun.gc.collector.2.name").starts_with('Z');
}

HeapUsage heapIn(const CounterTable& counters) {
    HeapUsage usage{spaceIn(counters, "generation.0.space.0"),
                    {spaceIn(counters, "generation.0.space.1"), spaceIn(counters, "generation.0.space.2")},
                    spaceIn(counters, "generation.1.space.0")};
    if (!isG1(counters) && !isZ(counters)) return usage;
    // Each space claims the whole heap as its maximum. As in the lab, the memory that none has taken counts as Old's.
    for (SpaceUsage* space : {&usage.eden, &usage.survivors[1]}) {
        if (space->maximum == 0_B) continue;
        space->maximum = std::max(space->capacity, isZ(counters) ? 1_B : 0_B); // ZGC's may be empty, yet it is there
        usage.old.maximum = usage.old.maximum.less(space->capacity);
    }
    usage.old.maximum = std::max({usage.old.maximum, usage.old.capacity, 1_B});
    return usage;
}

std::pair<std::string, std::optional<CollectorId>> collectorOf(const CounterTable& counters) {
    const std::string policy = counters.text("sun.gc.policy.name"), old = counters.text("sun.gc.collector.1.name");
    if (policy == "Copy:MSC") return {"Serial", CollectorId::Serial};
    if (policy == "ParNew:MSC") return {"ParNew", CollectorId::ParNew};
    if (policy == "ParScav:MSC")
        return {"Parallel", old == "PSMarkSweep" ? CollectorId::ParallelSerialOld : CollectorId::Parallel};
    if (policy.ends_with(":CMS")) return {"CMS", policy == "Copy:CMS" ? CollectorId::DefNewCms : CollectorId::Cms};
    if (isG1(counters)) return {"G1", CollectorId::G1};
    if (isZ(counters)) return {"ZGC", {}};
    if (old.starts_with("Shenandoah")) return {"Shenandoah", {}};
    if (old.empty() && counters.text("sun.gc.generation.1.name") == "Heap") return {"Epsilon", {}};
    return {policy.empty() ? old : policy, {}};
}

} // namespace

JvmFacts::JvmFacts(const CounterTable& counters)
    : command(counters.text("sun.rt.javaCommand")), arguments(counters.text("java.rt.vmArgs")),
      version(counters.text("java.property.java.version")), hasRegions(isG1(counters)),
      hasPermGen(hasPermGenIn(counters)), hasAges(counters.has("sun.gc.generation.0.agetable.size")),
      hasSampler(counters.has("sun.os.hrt.ticks")) {
    std::tie(collectorName, collector) = collectorOf(counters);
    if (collectorName == "CMS" && !counters.has("sun.gc.collector.2.name")) fullCount = FullCount::AndCyclePauses;
    if (collectorName == "Shenandoah") fullCount = FullCount::AndCycles;
}

JvmSample::JvmSample(const CounterTable& counters, Duration uptime)
    : time(uptime), usage(heapIn(counters)),
      methodArea(spaceIn(counters, hasPermGenIn(counters) ? "generation.2.space.0" : "metaspace")),
      classSpace(spaceIn(counters, "compressedclassspace")), young(collectorIn(counters, 0)),
      full(collectorIn(counters, 1)),
      cyclePauses(collectorIn(counters, 2)), compiled{counters.number("sun.ci.totalCompiles"),
                                                      timeIn(counters, "java.ci.totalTime")},
      loaded{counters.number("java.cls.loadedClasses") + counters.number("java.cls.sharedLoadedClasses"),
             timeIn(counters, "sun.cls.time")},
      unloaded(counters.number("java.cls.unloadedClasses") + counters.number("java.cls.sharedUnloadedClasses")),
      lastCause(counters.text("sun.gc.lastCause")),
      tenuringThreshold(uint32_t(counters.number("sun.gc.policy.tenuringThreshold"))),
      maxTenuringThreshold(uint32_t(counters.number("sun.gc.policy.maxTenuringThreshold"))),
      desiredSurvivorSize(sizeIn(counters, "sun.gc.policy.desiredSurvivorSize")) {
    if (lastCause == "No GC") lastCause.clear();
    for (size_t age = 1; age < bytesOfAge.size(); ++age)
        bytesOfAge[age] = sizeIn(counters, fmt::format("sun.gc.generation.0.agetable.bytes.{:02}", age));
}

Duration uptimeOf(const CounterTable& counters) {
    if (counters.has("sun.os.hrt.ticks")) return timeIn(counters, "sun.os.hrt.ticks");
    const Duration now = std::chrono::system_clock::now().time_since_epoch();
    return fromSeconds(inSeconds(now) - double(counters.number("sun.rt.createVmBeginTime")) / 1000);
}

} // namespace gclab
