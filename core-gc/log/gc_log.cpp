#include "core-gc/log/gc_log.h"

#include "core-gc/collect/collector.h"
#include "core-gc/machine/machine.h"

#include <fmt/core.h>

namespace gclab {
namespace {

bool logsToFile(const Options& options) {
    return !options.gcLogFile.empty();
}

} // namespace

GcLog::GcLog(Machine& machine)
    : machine_(machine), enabled_(machine.options().printGc || detailed() || logsToFile(machine.options())) {}

bool GcLog::detailed() const {
    return machine_.options().printGcDetails;
}

std::string GcLog::size(Bytes bytes) const {
    return machine_.plan().scale.classroom ? fmt::format("{}B", bytes.count()) : fmt::format("{}K", bytes / 1_KB);
}

std::string GcLog::change(const Occupancy& occupancy) const {
    return fmt::format("{}->{}({})", size(occupancy.before), size(occupancy.after), size(occupancy.capacity));
}

std::string GcLog::stamp(Duration time) const {
    const Options& options = machine_.options();
    return options.printGcTimeStamps || logsToFile(options) ? fmt::format("{:.3f}: ", inSeconds(time)) : "";
}

std::string GcLog::metaspace() const {
    const Bytes used = machine_.heap().metadataSize();
    return fmt::format("[Metaspace: {0}K->{0}K({1}K)]", used / 1_KB, used.roundedUp(4_KB) / 1_KB);
}

std::string GcLog::seconds(Duration duration) {
    return fmt::format("{:.7f} secs", inSeconds(duration));
}

std::string GcLog::processorTimes(const PauseTimes& times) {
    return fmt::format(" [Times: user={:.2f} sys={:.2f}, real={:.2f} secs] ", inSeconds(times.processor.user),
                       inSeconds(times.processor.system), inSeconds(times.end - times.start));
}

std::string_view GcLog::nameOf(Cause cause) {
    switch (cause) {
    case Cause::AllocationFailure: return "Allocation Failure";
    case Cause::SystemGc: return "System.gc()";
    case Cause::Ergonomics: return "Ergonomics";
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

void GcLog::write(const PauseEntry& entry, const PauseTimes& times) {
    std::string tenuring;
    for (const GenerationEntry& generation : entry.generations) tenuring += generation.tenuring;
    if (!enabled_) {
        if (!tenuring.empty()) machine_.write(Stream::GcLog, tenuring);
        return;
    }

    std::string line =
        fmt::format("{}[{} ({}) ", stamp(times.start), entry.full ? "Full GC" : "GC", nameOf(times.cause));
    if (entry.scavengeFailed) line += "--";
    if (!detailed() || !entry.timesGenerations) line += tenuring;
    for (size_t i = 0; i < entry.generations.size() && detailed(); ++i) {
        const GenerationEntry& part = entry.generations[i];
        if (entry.timesGenerations)
            line += fmt::format("{}[{}{}: {}, {}]", stamp(part.start), part.name, part.tenuring, change(part.occupancy),
                                seconds(part.end - part.start));
        else
            line += fmt::format("{}[{}: {}]", i == 0 ? "" : " ", part.name, change(part.occupancy));
    }
    line += ' ' + change(entry.heap);
    if (detailed() && entry.collectedOld) line += ", " + metaspace();
    line += fmt::format(", {}]{}\n", seconds(times.end - times.start), detailed() ? processorTimes(times) : "");
    machine_.write(Stream::GcLog, line);
}

void GcLog::writeHeapSummary() {
    if (!detailed()) return;
    const Bytes used = machine_.heap().metadataSize();
    machine_.write(Stream::GcLog,
                   fmt::format("Heap\n{0} Metaspace       used {1}K, capacity {2}K, committed {2}K, reserved {2}K\n",
                               machine_.collector().summary(), used / 1_KB, used.roundedUp(4_KB) / 1_KB));
}

} // namespace gclab
