#include "core-gc/options/heap_plan.h"

#include "core-gc/base/platform.h"

#include <algorithm>
#include <bit>
#include <thread>

namespace gclab {
namespace {

constexpr Bytes defaultHeap = 64_MB;
constexpr Bytes defaultInitialHeap = 256_MB; // HotSpot's choice on a machine with 16 GB
constexpr Bytes smallestHotSpotHeap = 2_MB;
constexpr Bytes smallestSurvivor = 16_B;

bool isParallel(CollectorId id) {
    return id == CollectorId::Parallel || id == CollectorId::ParallelSerialOld;
}

bool isCms(CollectorId id) {
    return id == CollectorId::Cms || id == CollectorId::DefNewCms;
}

/// A classroom heap is a scale model of the default one.
Scale classroomScale(Bytes heap) {
    const double factor = heap.real() / defaultHeap.real();
    const auto shrunk = [&](Bytes real, Bytes least) {
        return std::max(least, real.scaled(factor).roundedDown(wordSize));
    };
    const auto powerOfTwo = [](Bytes size) { return Bytes(std::bit_floor(size.count())); };
    const Scale real;
    Scale scale;
    scale.classroom = true;
    scale.plabWasteDivisor = 2;
    scale.heapAlignment = scale.grain = scale.page = wordSize;
    scale.card = std::clamp(powerOfTwo(heap / 64), 64_B, real.card);
    scale.smallestYoung = shrunk(real.smallestYoung, 160_B);
    scale.defaultOld = shrunk(real.defaultOld, 128_B);
    scale.minHeapDelta = shrunk(real.minHeapDelta, 64_B);
    scale.nearlyFull = shrunk(real.nearlyFull, wordSize);
    scale.youngPerThread = shrunk(real.youngPerThread, 0_B);
    scale.smallestTlab = shrunk(real.smallestTlab, 96_B);
    scale.youngPlab = shrunk(real.youngPlab, 88_B);
    scale.oldPlab = shrunk(real.oldPlab, 88_B);
    scale.compactionRegion = powerOfTwo(shrunk(real.compactionRegion, std::min(heap / 16, 4_KB)));
    scale.edenWorthWaitingFor = shrunk(real.edenWorthWaitingFor, 0_B);
    scale.satbBuffer = scale.cardBuffer = heap <= 64_KB ? 4 : 32;
    scale.slowdown = 1 / factor;
    return scale;
}

Scale scaleFor(Bytes heap, CollectorId collector) {
    if (heap < smallestHotSpotHeap) return classroomScale(heap);
    Scale scale;
    if (isParallel(collector)) {
        scale.grain = scale.minHeapDelta = 512_KB;
        scale.smallestYoung = 1536_KB;
    } else if (collector != CollectorId::G1) {
        scale.youngPlab = 8_KB;
    }
    return scale;
}

uint32_t workersFor(const Options& options) {
    if (options.collector == CollectorId::Serial || options.collector == CollectorId::DefNewCms) return 1;
    const uint32_t cores = std::max(1U, std::thread::hardware_concurrency());
    return std::clamp(options.parallelGcThreads.value_or(cores <= 8 ? cores : 8 + (cores - 8) * 5 / 8), 1U,
                      maxGcWorkers);
}

void planWholeHeap(const Options& options, HeapPlan& plan) {
    const Bytes max = options.maxHeapSize.value_or(std::max(defaultHeap, options.initialHeapSize.value_or(0_B)));
    const Bytes initial = options.initialHeapSize.value_or(std::min(max, defaultInitialHeap));
    if (initial > max)
        throw UserError(
            Message(GCLAB_TEXT("Initial heap size set to a larger value than the maximum heap size: -Xms is "
                               "%1 bytes and -Xmx is %2."),
                    initial.count(), max.count()));
    if (initial < smallestHeap)
        throw UserError(Message(GCLAB_TEXT("A heap of %1 bytes is too small: -Xms and -Xmx must be at least 1k. A size "
                                           "with no k, m or g is in bytes."),
                                initial.count()));
    if (const Bytes most = std::min(largestHeap, physicalMemory()); max > most)
        throw UserError(Message(GCLAB_TEXT("A heap of %1 MB is too large: on this machine -Xmx can be at most %2m."),
                                max / 1_MB, most / 1_MB));
    plan.scale = scaleFor(max, options.collector);
    plan.scale.minHeapDelta = options.minHeapDeltaBytes.value_or(plan.scale.minHeapDelta).roundedUp(plan.scale.page);
    plan.maxHeap = max.roundedUp(plan.scale.heapAlignment);
    plan.initialHeap = initial.roundedUp(plan.scale.heapAlignment);
}

void planRegions(const Options& options, HeapPlan& plan) {
    Scale& scale = plan.scale;
    const Bytes wanted = options.g1HeapRegionSize.value_or(
        scale.classroom ? plan.maxHeap / 24 : (plan.initialHeap + plan.maxHeap) / 2 / 2048);
    const Bytes least = scale.classroom ? std::max(128_B, plan.maxHeap / 1024) : 1_MB,
                most = scale.classroom ? plan.maxHeap / 4 : 32_MB;
    plan.region = Bytes(std::bit_floor(std::clamp(wanted, least, most).count()));
    plan.maxHeap = std::max(plan.maxHeap.roundedUp(plan.region), plan.region * 2);
    plan.initialHeap = std::max(plan.initialHeap.roundedUp(plan.region), plan.region * 2);
    scale.card = std::min(scale.card, plan.region / 2);
    scale.compactionRegion = std::min(scale.compactionRegion, plan.region);
}

void planRatios(const Options& options, HeapPlan& plan) {
    if (options.survivorRatio == 0U || options.newRatio == 0U)
        throw UserError(
            Message(GCLAB_TEXT("Invalid young gen ratio specified: SurvivorRatio and NewRatio must be at least 1.")));
    plan.newRatio = options.newRatio.value_or(2);
    const bool cmsChoosesAges = isCms(options.collector) && !options.survivorRatio;
    plan.maxTenuringThreshold = options.maxTenuringThreshold.value_or(cmsChoosesAges ? 6 : 15);
    const uint32_t ratio = options.survivorRatio.value_or(cmsChoosesAges && plan.maxTenuringThreshold == 0 ? 1024 : 8);
    plan.survivorDivisor = std::min(ratio, 1U << 30) + 2;
    if (isParallel(options.collector))
        plan.survivorDivisor =
            std::max(3U, options.initialSurvivorRatio.value_or(options.survivorRatio ? plan.survivorDivisor : 8));
}

void planYoung(const Options& options, HeapPlan& plan) {
    const Scale& scale = plan.scale;
    const Bytes least = std::max(scale.grain, smallestSurvivor) * 3;
    const Bytes leastOld = std::max(scale.grain, 64_B);
    const auto byRatio = [&](Bytes heap) {
        return std::max(scale.smallestYoung, (heap / (uint64_t(plan.newRatio) + 1)).roundedDown(scale.grain));
    };
    const auto given = [&](Bytes size) { return std::max(least, size.roundedDown(scale.grain)); };

    Bytes initial = options.newSize ? given(*options.newSize) : byRatio(plan.initialHeap);
    Bytes max = options.maxNewSize ? given(*options.maxNewSize) : byRatio(plan.maxHeap);
    if (isCms(options.collector) && !options.newSize && !options.maxNewSize && !options.newRatio && !scale.classroom) {
        // CMS rounds -Xmx down for this, though the heap is rounded up.
        const Bytes heap =
            std::max(options.maxHeapSize.value_or(plan.maxHeap), scale.heapAlignment).roundedDown(scale.heapAlignment);
        const Bytes preferred = std::min(heap / 3, (64_MB).scaled(1.3) * plan.workers);
        max = given(preferred.roundedUp(scale.page));
        if (plan.initialHeap > preferred) initial = max;
    }
    if (options.newSize) max = std::max(max, initial);
    if (max + leastOld > plan.maxHeap) {
        plan.warnings.emplace_back(
            GCLAB_TEXT("The young generation (%1 bytes) would take the whole heap (%2 bytes), so it "
                       "is cut to %3 bytes."),
            max.count(), plan.maxHeap.count(), (plan.maxHeap - leastOld).count());
        max = plan.maxHeap - leastOld;
    }
    initial = std::min(initial, max);

    if (plan.initialHeap == plan.maxHeap) {
        initial = max;
    } else {
        const Bytes withOld = initial + scale.defaultOld.roundedDown(scale.grain);
        if (withOld > plan.maxHeap) initial = given(initial.scaled(plan.maxHeap.real() / withOld.real()));
        initial = std::min(initial, plan.initialHeap - leastOld);
    }
    plan.initialYoung = initial;
    plan.maxYoung = max;
}

} // namespace

Bytes HeapPlan::survivorFor(Bytes young) const {
    return std::max({scale.grain, smallestSurvivor, (young / survivorDivisor).roundedDown(scale.grain)});
}

HeapPlan planHeap(const Options& options) {
    HeapPlan plan;
    if (isTextbook(options.collector)) {
        planWholeHeap({.maxHeapSize = options.maxHeapSize}, plan);
        plan.initialHeap = plan.maxHeap;
        return plan;
    }
    plan.workers = workersFor(options);
    planWholeHeap(options, plan);
    if (options.collector == CollectorId::G1) planRegions(options, plan);
    plan.concurrentThreads = std::clamp(
        options.concGcThreads.value_or((plan.workers + (isCms(options.collector) ? 3 : 2)) / 4), 1U, plan.workers);
    planRatios(options, plan);
    planYoung(options, plan);
    plan.maxOld = plan.maxHeap - plan.maxYoung;
    plan.initialOld = std::min(plan.initialHeap - plan.initialYoung, plan.maxOld);
    plan.survivor = plan.survivorFor(plan.initialYoung);
    plan.eden = plan.initialYoung - plan.survivor * 2;
    const auto plab = [](std::optional<uint32_t> words, Bytes usual) {
        return words ? std::max(wordSize * *words, 48_B) : usual;
    };
    plan.scale.youngPlab = plab(options.youngPlabSize, plan.scale.youngPlab);
    plan.scale.oldPlab = plab(options.oldPlabSize, plan.scale.oldPlab);
    return plan;
}

} // namespace gclab
