#pragma once

#include "core-gc/base/units.h"

#include <optional>
#include <string>

namespace gclab {

/// One of HotSpot's pairs of a young and an old collector, or a textbook algorithm.
enum class CollectorId : uint8_t {
    Serial,
    ParNew,
    Parallel,
    ParallelSerialOld,
    Cms,
    DefNewCms,
    G1,
    ReferenceCounting,
    MarkSweep,
    Semispace,
    MarkCompact,
    Incremental,
    Conservative,
};

constexpr bool isTextbook(CollectorId id) {
    return id >= CollectorId::ReferenceCounting;
}

/// A barrier that is switched off, to show what it is for.
enum class BarrierOff : uint8_t { None, Marking, Card };

inline constexpr uint32_t maxGcWorkers = 16;

/// The flags of a run, under HotSpot's names. An empty value was not given, and the collector chooses it.
struct Options {
    CollectorId collector = CollectorId::Serial;

    std::optional<Bytes> initialHeapSize, maxHeapSize; // -Xms, -Xmx
    std::optional<Bytes> newSize, maxNewSize;          // -Xmn sets both
    std::optional<uint32_t> newRatio, survivorRatio;
    uint32_t targetSurvivorRatio = 50;
    std::optional<uint32_t> initialSurvivorRatio, minSurvivorRatio;
    std::optional<uint32_t> initialTenuringThreshold, maxTenuringThreshold;
    Bytes pretenureSizeThreshold;
    bool alwaysTenure = false, neverTenure = false;
    std::optional<uint32_t> minHeapFreeRatio, maxHeapFreeRatio;
    std::optional<Bytes> minHeapDeltaBytes;

    std::optional<uint32_t> maxGcPauseMillis, gcTimeRatio;
    bool useAdaptiveSizePolicy = true, scavengeBeforeFullGc = true, useMaximumCompactionOnSystemGc = true;
    bool useGcOverheadLimit = true;
    uint32_t gcTimeLimit = 98, gcHeapFreeLimit = 2;

    std::optional<uint32_t> markSweepDeadRatio;
    uint32_t markSweepAlwaysCompactCount = 4;
    uint32_t heapFirstMaximumCompactionCount = 3, heapMaximumCompactionInterval = 20;

    std::optional<uint32_t> parallelGcThreads, concGcThreads; // 1 to maxGcWorkers
    std::optional<uint32_t> youngPlabSize, oldPlabSize;       // in words
    bool resizePlab = true, useTlab = true;
    std::optional<Bytes> tlabSize;

    int32_t cmsInitiatingOccupancyFraction = -1;
    uint32_t cmsTriggerRatio = 80, cmsBootstrapOccupancy = 50, cmsWaitDuration = 2000;
    bool useCmsInitiatingOccupancyOnly = false, cmsScavengeBeforeRemark = false, explicitGcInvokesConcurrent = false;

    std::optional<Bytes> g1HeapRegionSize;
    uint32_t initiatingHeapOccupancyPercent = 45, g1ReservePercent = 10, g1HeapWastePercent = 5;
    uint32_t g1MixedGcCountTarget = 8, g1NewSizePercent = 5, g1MaxNewSizePercent = 60;
    uint32_t g1MixedGcLiveThresholdPercent = 85, g1OldCSetRegionThresholdPercent = 10;

    bool disableExplicitGc = false, alwaysPreTouch = false, useTransparentHugePages = false;
    Bytes threadStackSize = 1_MB;
    Bytes metaspaceSize = 21807104_B, compressedClassSpaceSize = 1024_MB;
    std::optional<Bytes> maxMetaspaceSize;
    Bytes permSize = 21757952_B, maxPermSize = 82_MB; // only with jdk == 7
    uint32_t softRefLruPolicyMsPerMb = 1000;

    bool printGc = false, printGcDetails = false, printTenuringDistribution = false, printGcTimeStamps = false;
    std::string gcLogFile;   // -Xloggc, which implies printGc and printGcTimeStamps
    bool unifiedLog = false; // -Xlog:gc sets this and printGc; -Xlog:gc* sets printGcDetails too

    // gclab's own
    uint64_t seed = 1;   ///< decides whose turn it is in a recorded run
    bool verify = false; ///< check the heap before and after every collection
    BarrierOff barrierOff = BarrierOff::None;
    uint32_t cores = 4;      ///< of the modelled machine, which a concurrent cycle shares with the program
    uint32_t jdk = 8;        ///< 7 has a permanent generation in place of Metaspace
    bool jvmStartup = false; ///< begin with the objects that a real JDK 8 has made by the time main starts
};

} // namespace gclab
