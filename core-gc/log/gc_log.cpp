#include "core-gc/log/gc_log.h"

#include "core-gc/collect/collector.h"
#include "core-gc/log/formats.h"
#include "core-gc/machine/machine.h"

#include <fmt/core.h>

namespace gclab {

GcLog::GcLog(Machine& machine)
    : machine_(machine), enabled_(machine.options().printGc || detailed() || !machine.options().gcLogFile.empty()),
      unified_(machine.options().unifiedLog) {}

bool GcLog::detailed() const {
    return machine_.options().printGcDetails;
}

std::string GcLog::size(Bytes bytes) const {
    return machine_.plan().scale.classroom ? fmt::format("{}B", bytes.count()) : fmt::format("{}K", bytes / 1_KB);
}

std::string GcLog::change(const Occupancy& occupancy) const {
    return fmt::format("{}->{}({})", size(occupancy.before), size(occupancy.after), size(occupancy.capacity));
}

Occupancy GcLog::metadata(Bytes before) const {
    const MetaspaceState state = machine_.metaspace().state();
    return {before, state.used, state.permGen ? state.threshold : std::max(before, state.used).roundedUp(4_KB)};
}

std::string_view GcLog::nameOf(Cause cause) {
    switch (cause) {
    case Cause::AllocationFailure: return "Allocation Failure";
    case Cause::SystemGc: return "System.gc()";
    case Cause::Ergonomics: return "Ergonomics";
    case Cause::CmsInitialMark: return "CMS Initial Mark";
    case Cause::CmsFinalRemark: return "CMS Final Remark";
    case Cause::G1EvacuationPause: return "G1 Evacuation Pause";
    case Cause::G1HumongousAllocation: return "G1 Humongous Allocation";
    case Cause::G1Marking: return "No GC";
    case Cause::MetadataThreshold: return "Metadata GC Threshold";
    case Cause::LastDitch: return "Last ditch collection";
    case Cause::Pacing: return "Incremental Slice";
    case Cause::User: return "Diagnostic Command";
    }
    return {};
}

std::string GcLog::addresses(std::initializer_list<Address> addresses, std::string_view separator) {
    std::string text;
    for (const Address address : addresses)
        text += fmt::format("{}0x{:016x}", text.empty() ? "[" : separator, (address - heapStart).count());
    return text + ')';
}

std::string GcLog::generationLine(std::string_view name, Bytes capacity, Bytes used,
                                  std::initializer_list<Address> bounds) const {
    return fmt::format(" {} total {}, used {} {}\n", name, size(capacity), size(used), addresses(bounds));
}

std::string GcLog::tenuringLines(const Tenuring& tenuring) const {
    if (!machine_.options().printTenuringDistribution) return {};
    std::string lines = fmt::format("\nDesired survivor size {} bytes, new threshold {} (max {})\n",
                                    tenuring.desiredSurvivorSize.count(), tenuring.threshold, tenuring.maximum);
    Bytes total;
    for (size_t age = 1; age < tenuring.bytesOfAge.size() && tenuring.hotSpotKeepsAges; ++age) {
        const Bytes bytes = tenuring.bytesOfAge[age];
        total += bytes;
        if (bytes != 0_B)
            lines += fmt::format("- age {:3}: {:10} bytes, {:10} total\n", age, bytes.count(), total.count());
    }
    return lines;
}

void GcLog::write(const PauseEntry& entry) {
    std::string text;
    if (enabled_) {
        text = unified_ ? unified::pause(*this, entry) : jdk8::pause(*this, entry);
    } else {
        for (const GenerationEntry& generation : entry.generations) text += generation.tenuring;
        if (entry.regions) text = entry.regions->tenuring;
    }
    if (!text.empty()) machine_.write(Stream::GcLog, text);
}

void GcLog::writeConcurrentPhase(CycleKind kind, std::string_view name, std::optional<Duration> duration) {
    if (!enabled_) return;
    const std::string text = unified_ ? unified::concurrentPhase(*this, kind, name, duration)
                                      : jdk8::concurrentPhase(*this, kind, name, duration);
    if (!text.empty()) machine_.write(Stream::GcLog, text);
}

void GcLog::concurrentPhaseEnds(CycleKind kind, std::string_view name, Duration start) {
    writeConcurrentPhase(kind, name, machine_.now() - start);
}

void GcLog::writeHeapSummary() {
    if (!detailed()) return;
    const std::string text = "Heap\n" + machine_.collector().summary() + jdk8::methodArea(*this);
    machine_.write(Stream::GcLog, unified_ ? unified::decorated(*this, "gc,heap,exit", text) : text);
}

} // namespace gclab
