#pragma once

#include "core-gc/base/message.h"
#include "core-gc/options/options.h"

namespace gclab {

inline constexpr Bytes smallestHeap = 1_KB;
inline constexpr Bytes largestHeap = 8192_MB;

/// HotSpot's byte and time constants. Below its smallest heap, 2 MB, all of them shrink with the heap.
struct Scale {
    bool classroom = false;
    Bytes heapAlignment = 2_MB;
    Bytes grain = 64_KB; ///< generations and survivors are multiples of it
    Bytes page = 4_KB;
    Bytes card = 512_B;
    Bytes smallestYoung = 1280_KB;
    Bytes defaultOld = 5452592_B;
    Bytes minHeapDelta = 192_KB;
    Bytes nearlyFull = 10000_B; ///< Serial Old joins a young collection when it has less than this free
    Bytes youngPerThread = 5320_B;
    Bytes smallestTlab = 2_KB;
    Bytes youngPlab = 32_KB;
    Bytes oldPlab = 8_KB;
    uint64_t plabWasteDivisor = 10; ///< an object over this share of a buffer does not make ParNew or G1 take a new one
    Bytes compactionRegion = 512_KB;
    Bytes edenWorthWaitingFor = 2_MB; ///< CMS tries abortable preclean only if Eden holds more
    size_t satbBuffer = 1024;         ///< entries
    size_t cardBuffer = 256;
    /// The modelled machine is slower by this factor, so that a classroom heap fills and pauses in the times of a real
    /// one, and sleeps and pause goals keep their meaning. At full speed the goals are divided by it instead.
    double slowdown = 1;
};

/// The sizes that the heap starts with and may grow to.
struct HeapPlan {
    Scale scale;
    Bytes initialHeap, maxHeap;
    Bytes initialYoung, maxYoung;
    Bytes initialOld, maxOld;
    Bytes eden, survivor; ///< initialYoung is Eden and two survivors
    uint32_t survivorDivisor = 10;
    uint32_t newRatio = 2;
    uint32_t maxTenuringThreshold = 15;
    uint32_t workers = 1;
    uint32_t concurrentThreads = 1;
    Bytes region; ///< only under G1, which has no use for the sizes of young and Old
    std::vector<Message> warnings;

    Bytes survivorFor(Bytes young) const;
};

/// Applies HotSpot's start-up rules. Throws UserError for sizes that cannot work.
HeapPlan planHeap(const Options& options);

} // namespace gclab
