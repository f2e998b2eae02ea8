#include "core-gc/options/flag_table.h"

#include "core-gc/base/message.h"
#include "core-gc/base/overloaded.h"

#include <algorithm>

namespace gclab {
namespace {

using enum FlagTopic;
using O = Options;

constexpr CollectorSet any = ~CollectorSet();
constexpr CollectorSet parallel = setOf(CollectorId::Parallel) | setOf(CollectorId::ParallelSerialOld);
constexpr CollectorSet parallelOld = setOf(CollectorId::Parallel);
constexpr CollectorSet cms = setOf(CollectorId::Cms) | setOf(CollectorId::DefNewCms);
constexpr CollectorSet g1 = setOf(CollectorId::G1);
constexpr CollectorSet parNew = setOf(CollectorId::ParNew) | setOf(CollectorId::Cms);
constexpr CollectorSet withWorkers = parNew | parallel | cms | g1;

constexpr int64_t gigabyte = int64_t(1) << 30;
constexpr Flag::Range onOff{0, 1}, percent{0, 100}, age{0, 15}, ratio{1, 1'000'000};
constexpr Flag::Range count{0, INT32_MAX}, positive{1, INT32_MAX}, workers{1, maxGcWorkers};
// Which sizes fit together is for planHeap to say; this only keeps its arithmetic in range.
constexpr Flag::Range size{0, 1024 * gigabyte};

// clang-format off
constexpr Flag flags[] = {
    {"UseSerialGC", Choice, {}, onOff, "on", GCLAB_TEXT("Serial with Serial Old: one thread collects.")},
    {"UseParNewGC", Choice, {}, onOff, "off", GCLAB_TEXT("ParNew: Serial's young collection on several threads.")},
    {"UseParallelGC", Choice, {}, onOff, "off", GCLAB_TEXT("Parallel Scavenge with Parallel Old, JDK 8's default.")},
    {"UseParallelOldGC", Choice, {}, onOff, "", GCLAB_TEXT("Turn it off to pair Parallel Scavenge with Serial Old.")},
    {"UseConcMarkSweepGC", Choice, {}, onOff, "off", GCLAB_TEXT("CMS: Old is marked and swept while the program runs.")},
    {"UseG1GC", Choice, {}, onOff, "off", GCLAB_TEXT("G1: a heap of regions, the default from JDK 9.")},
    {"UseZGC", Choice, {}, onOff, "off", GCLAB_TEXT("ZGC: objects move while the program runs.")},
    {"UseShenandoahGC", Choice, {}, onOff, "off", GCLAB_TEXT("Shenandoah: objects move while the program runs.")},
    {"UseEpsilonGC", Choice, {}, onOff, "off", GCLAB_TEXT("Epsilon: nothing is ever collected.")},

    {"--jvm-startup", Jvm, &O::jvmStartup, onOff, "off", GCLAB_TEXT("Begin with the objects that a real JDK 8 starts with. Try it if your log differs from the book's."), any},
    {"--jdk", Jvm, &O::jdk, {7, 8}, "8", GCLAB_TEXT("7 has a permanent generation in place of Metaspace."), any},
    {"--cores", Jvm, &O::cores, {1, 256}, "4", GCLAB_TEXT("In a recorded run, the cores that a concurrent cycle shares with the program."), cms | g1},

    {"MaxHeapSize", Sizes, &O::maxHeapSize, size, "64m", GCLAB_TEXT("The most that the heap may grow to."), any, "-Xmx"},
    {"InitialHeapSize", Sizes, &O::initialHeapSize, size, "", GCLAB_TEXT("The size that the heap starts with."), hotSpotCollectors, "-Xms"},
    {"NewSize", Sizes, &O::newSize, size, "", GCLAB_TEXT("The size that the young generation starts with. -Xmn sets this and MaxNewSize.")},
    {"MaxNewSize", Sizes, &O::maxNewSize, size, "", GCLAB_TEXT("The most that the young generation may grow to.")},
    {"NewRatio", Sizes, &O::newRatio, ratio, "2", GCLAB_TEXT("Old is this many times the young generation, unless that has a size of its own.")},
    {"SurvivorRatio", Sizes, &O::survivorRatio, ratio, "8", GCLAB_TEXT("Eden is this many times one survivor space.")},
    {"InitialSurvivorRatio", Sizes, &O::initialSurvivorRatio, {3, ratio.most}, "8", GCLAB_TEXT("At the start, the young generation is this many times one survivor space."), parallel},
    {"MinSurvivorRatio", Sizes, &O::minSurvivorRatio, {3, ratio.most}, "3", GCLAB_TEXT("The young generation stays at least this many times one survivor space."), parallel},
    {"MinHeapFreeRatio", Sizes, &O::minHeapFreeRatio, percent, "40", GCLAB_TEXT("Old grows if less than this percentage is free after a full collection.")},
    {"MaxHeapFreeRatio", Sizes, &O::maxHeapFreeRatio, percent, "70", GCLAB_TEXT("Old shrinks if more than this percentage is free after a full collection.")},
    {"MinHeapDeltaBytes", Sizes, &O::minHeapDeltaBytes, size, "192k", GCLAB_TEXT("The least that Old grows or shrinks by.")},

    {"MaxTenuringThreshold", Ageing, &O::maxTenuringThreshold, age, "15", GCLAB_TEXT("An object of this age is promoted to Old, at the latest.")},
    {"InitialTenuringThreshold", Ageing, &O::initialTenuringThreshold, age, "7", GCLAB_TEXT("The tenuring threshold of the first collection."), parallel},
    {"TargetSurvivorRatio", Ageing, &O::targetSurvivorRatio, percent, "50", GCLAB_TEXT("The threshold drops if survivors fill more than this percentage of their space."), hotSpotCollectors & ~parallel},
    {"PretenureSizeThreshold", Ageing, &O::pretenureSizeThreshold, size, "0", GCLAB_TEXT("Objects of at least this size are allocated in Old. 0 turns it off."), hotSpotCollectors & ~(parallel | g1)},
    {"AlwaysTenure", Ageing, &O::alwaysTenure, onOff, "off", GCLAB_TEXT("Promote every object that survives a young collection."), parallel | parNew},
    {"NeverTenure", Ageing, &O::neverTenure, onOff, "off", GCLAB_TEXT("Promote only what does not fit the survivor space."), parallel},

    {"ParallelGCThreads", Threads, &O::parallelGcThreads, workers, "", GCLAB_TEXT("The number of workers that share a pause."), withWorkers},
    {"ConcGCThreads", Threads, &O::concGcThreads, workers, "", GCLAB_TEXT("The number of threads that mark while the program runs."), cms | g1},
    {"UseTLAB", Threads, &O::useTlab, onOff, "on", GCLAB_TEXT("Each thread allocates from a buffer of its own in Eden.")},
    {"TLABSize", Threads, &O::tlabSize, size, "", GCLAB_TEXT("The size of a thread's allocation buffer.")},
    {"YoungPLABSize", Threads, &O::youngPlabSize, positive, "4096", GCLAB_TEXT("The size, in 8-byte words, of a worker's buffer in the survivor space."), withWorkers},
    {"OldPLABSize", Threads, &O::oldPlabSize, positive, "1024", GCLAB_TEXT("The size, in 8-byte words, of a worker's buffer in Old."), withWorkers},
    {"ResizePLAB", Threads, &O::resizePlab, onOff, "on", GCLAB_TEXT("Fit the workers' buffers to what earlier collections copied."), withWorkers},

    {"UseAdaptiveSizePolicy", Goals, &O::useAdaptiveSizePolicy, onOff, "on", GCLAB_TEXT("Resize the spaces after each collection, to meet the goals."), parallel},
    {"MaxGCPauseMillis", Goals, &O::maxGcPauseMillis, positive, "", GCLAB_TEXT("The pause goal, in milliseconds."), parallel | g1},
    {"GCTimeRatio", Goals, &O::gcTimeRatio, {0, ratio.most}, "99", GCLAB_TEXT("The throughput goal: the program runs this many times as long as the collector."), parallel | g1},
    {"UseGCOverheadLimit", Goals, &O::useGcOverheadLimit, onOff, "on", GCLAB_TEXT("Throw OutOfMemoryError when collections take nearly all the time and free nearly nothing."), parallel | cms},
    {"GCTimeLimit", Goals, &O::gcTimeLimit, percent, "98", GCLAB_TEXT("For the overhead limit: the percentage of time spent collecting."), parallel | cms},
    {"GCHeapFreeLimit", Goals, &O::gcHeapFreeLimit, percent, "2", GCLAB_TEXT("For the overhead limit: the percentage of the heap left free."), parallel | cms},

    {"DisableExplicitGC", Compaction, &O::disableExplicitGc, onOff, "off", GCLAB_TEXT("Ignore System.gc()."), any},
    {"ScavengeBeforeFullGC", Compaction, &O::scavengeBeforeFullGc, onOff, "on", GCLAB_TEXT("Run a young collection before a full one."), parallel},
    {"UseMaximumCompactionOnSystemGC", Compaction, &O::useMaximumCompactionOnSystemGc, onOff, "on", GCLAB_TEXT("System.gc() leaves no garbage in place."), parallel},
    {"MarkSweepDeadRatio", Compaction, &O::markSweepDeadRatio, percent, "5", GCLAB_TEXT("The percentage of Old that may stay as garbage, to save moving what lies above it.")},
    {"MarkSweepAlwaysCompactCount", Compaction, &O::markSweepAlwaysCompactCount, positive, "4", GCLAB_TEXT("Serial Old leaves no garbage in place in one of this many collections."), hotSpotCollectors & ~parallelOld},
    {"HeapFirstMaximumCompactionCount", Compaction, &O::heapFirstMaximumCompactionCount, count, "3", GCLAB_TEXT("The first collection in which Parallel Old leaves no garbage in place."), parallelOld},
    {"HeapMaximumCompactionInterval", Compaction, &O::heapMaximumCompactionInterval, count, "20", GCLAB_TEXT("After this many more collections, Parallel Old again leaves no garbage in place."), parallelOld},

    {"CMSInitiatingOccupancyFraction", Cms, &O::cmsInitiatingOccupancyFraction, {-1, 100}, "-1", GCLAB_TEXT("A cycle starts when Old is this percentage full. -1 leaves it to CMSTriggerRatio."), cms},
    {"UseCMSInitiatingOccupancyOnly", Cms, &O::useCmsInitiatingOccupancyOnly, onOff, "off", GCLAB_TEXT("Start cycles by occupancy alone, never by prediction."), cms},
    {"CMSTriggerRatio", Cms, &O::cmsTriggerRatio, percent, "80", GCLAB_TEXT("A cycle starts when this percentage of MinHeapFreeRatio has been used up."), cms},
    {"CMSBootstrapOccupancy", Cms, &O::cmsBootstrapOccupancy, percent, "50", GCLAB_TEXT("The first cycle starts when Old is this percentage full."), cms},
    {"CMSWaitDuration", Cms, &O::cmsWaitDuration, count, "2000", GCLAB_TEXT("The milliseconds that CMS waits for a young collection before it looks at Old."), cms},
    {"CMSScavengeBeforeRemark", Cms, &O::cmsScavengeBeforeRemark, onOff, "off", GCLAB_TEXT("Run a young collection before the remark pause."), cms},
    {"ExplicitGCInvokesConcurrent", Cms, &O::explicitGcInvokesConcurrent, onOff, "off", GCLAB_TEXT("System.gc() starts a concurrent cycle instead of a full collection."), cms | g1},

    {"G1HeapRegionSize", G1, &O::g1HeapRegionSize, size, "", GCLAB_TEXT("The size of a region."), g1},
    {"InitiatingHeapOccupancyPercent", G1, &O::initiatingHeapOccupancyPercent, percent, "45", GCLAB_TEXT("Marking starts when old regions take this percentage of the heap."), g1},
    {"G1ReservePercent", G1, &O::g1ReservePercent, {0, 50}, "10", GCLAB_TEXT("The percentage of the heap kept free for evacuation."), g1},
    {"G1HeapWastePercent", G1, &O::g1HeapWastePercent, percent, "5", GCLAB_TEXT("Mixed collections stop when less than this percentage can be reclaimed."), g1},
    {"G1MixedGCCountTarget", G1, &O::g1MixedGcCountTarget, positive, "8", GCLAB_TEXT("The number of mixed collections that the old regions are spread over."), g1},
    {"G1NewSizePercent", G1, &O::g1NewSizePercent, percent, "5", GCLAB_TEXT("The least percentage of the heap that is young."), g1, {}, true},
    {"G1MaxNewSizePercent", G1, &O::g1MaxNewSizePercent, percent, "60", GCLAB_TEXT("The greatest percentage of the heap that is young."), g1, {}, true},
    {"G1MixedGCLiveThresholdPercent", G1, &O::g1MixedGcLiveThresholdPercent, percent, "85", GCLAB_TEXT("An old region with more than this percentage live is left alone."), g1, {}, true},
    {"G1OldCSetRegionThresholdPercent", G1, &O::g1OldCSetRegionThresholdPercent, percent, "10", GCLAB_TEXT("A mixed collection takes at most this percentage of the regions from Old."), g1, {}, true},
    {"UnlockExperimentalVMOptions", G1, {}, onOff, "off", GCLAB_TEXT("Allow the experimental flags."), g1},

    {"ThreadStackSize", Memory, &O::threadStackSize, {16 << 10, gigabyte}, "1m", GCLAB_TEXT("The size of each thread's stack."), any, "-Xss"},
    {"AlwaysPreTouch", Memory, &O::alwaysPreTouch, onOff, "off", GCLAB_TEXT("Touch the heap's pages at the start, so that no pause has to."), any},
    {"UseTransparentHugePages", Memory, &O::useTransparentHugePages, onOff, "off", GCLAB_TEXT("Ask the system for huge pages for the heap."), any},

    {"MetaspaceSize", Metaspace, &O::metaspaceSize, size, "21296k", GCLAB_TEXT("The amount of class metadata that first causes a collection."), any, {}, false, 8},
    {"MaxMetaspaceSize", Metaspace, &O::maxMetaspaceSize, {1, size.most}, "", GCLAB_TEXT("The most class metadata that there may be."), any, {}, false, 8},
    {"CompressedClassSpaceSize", Metaspace, &O::compressedClassSpaceSize, size, "1g", GCLAB_TEXT("The part of Metaspace that class pointers point into."), 0, {}, false, 8},
    {"PermSize", Metaspace, &O::permSize, size, "21248k", GCLAB_TEXT("With --jdk 7: the size that the permanent generation starts with."), any, {}, false, 7},
    {"MaxPermSize", Metaspace, &O::maxPermSize, {1, size.most}, "82m", GCLAB_TEXT("With --jdk 7: the most that the permanent generation may grow to."), any, {}, false, 7},
    {"SoftRefLRUPolicyMSPerMB", Metaspace, &O::softRefLruPolicyMsPerMb, count, "1000", GCLAB_TEXT("An unused soft reference is kept for this many milliseconds for each free megabyte."), any},

    {"PrintGC", Log, &O::printGc, onOff, "off", GCLAB_TEXT("One line for each collection. -verbose:gc is the same."), any},
    {"PrintGCDetails", Log, &O::printGcDetails, onOff, "off", GCLAB_TEXT("The figures of each generation, and a summary of the heap at the end."), any},
    {"PrintTenuringDistribution", Log, &O::printTenuringDistribution, onOff, "off", GCLAB_TEXT("The tenuring threshold, and the bytes of each age.")},
    {"PrintGCTimeStamps", Log, &O::printGcTimeStamps, onOff, "off", GCLAB_TEXT("The seconds since the start, before each entry."), any},
};
// clang-format on

} // namespace

FlagKind Flag::kind() const {
    return std::visit(Overloaded{[](std::monostate) { return FlagKind::Switch; },
                                 [](bool O::*) { return FlagKind::Switch; }, [](Bytes O::*) { return FlagKind::Size; },
                                 [](std::optional<Bytes> O::*) { return FlagKind::Size; },
                                 [](auto) { return FlagKind::Number; }},
                      field);
}

std::string Flag::valueText(int64_t value) const {
    std::string unit;
    if (kind() == FlagKind::Size) {
        for (const char* larger : {"k", "m", "g"}) {
            if (value == 0 || value % 1024 != 0) break;
            value /= 1024;
            unit = larger;
        }
    }
    return std::to_string(value) + unit;
}

std::string Flag::spelled(int64_t value) const {
    if (isOwn() && kind() == FlagKind::Switch) return (value ? "--" : "--no-") + std::string(name.substr(2));
    if (isOwn()) return std::string(name) + "=" + valueText(value);
    if (!shortForm.empty()) return std::string(shortForm) + valueText(value);
    if (kind() == FlagKind::Switch) return (value ? "-XX:+" : "-XX:-") + std::string(name);
    return "-XX:" + std::string(name) + "=" + valueText(value);
}

void Flag::store(int64_t value, Options& options) const {
    std::visit(Overloaded{[](std::monostate) {}, [&](Bytes O::*member) { options.*member = Bytes(value); },
                          [&](std::optional<Bytes> O::*member) { options.*member = Bytes(value); },
                          [&](auto member) { options.*member = int32_t(value); }},
               field);
}

std::span<const Flag> flagTable() {
    return flags;
}

const Flag* findFlag(std::string_view name) {
    if (name == "ParallelCMSThreads") name = "ConcGCThreads";
    const Flag* found = std::ranges::find(flags, name, &Flag::name);
    return found == std::end(flags) ? nullptr : found;
}

const char* titleOf(FlagTopic topic) {
    switch (topic) {
    case Choice: return GCLAB_TEXT("Collector");
    case Sizes: return GCLAB_TEXT("Sizes");
    case Ageing: return GCLAB_TEXT("Ageing and promotion");
    case Threads: return GCLAB_TEXT("Threads and buffers");
    case Goals: return GCLAB_TEXT("Goals and limits");
    case Compaction: return GCLAB_TEXT("Full collections");
    case Cms: return "CMS";
    case G1: return "G1";
    case Memory: return GCLAB_TEXT("Stacks and pages");
    case Metaspace: return GCLAB_TEXT("Classes and references");
    case Jvm: return GCLAB_TEXT("The modelled JVM");
    case Log: return GCLAB_TEXT("GC log");
    }
    return "";
}

} // namespace gclab
