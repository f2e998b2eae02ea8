#include "core-gc/statistics/diagnosis.h"

#include "core-gc/collectors/registry.h"
#include "core-gc/options/flag_table.h"
#include "core-gc/options/heap_plan.h"
#include "core-gc/statistics/statistics.h"

#include <fmt/core.h>

#include <algorithm>

namespace gclab {
namespace {

std::string sizeFlag(std::string_view name, Bytes size) {
    return std::string(name) + findFlag("MaxHeapSize")->valueText(int64_t(size.count()));
}

std::string largerHeap(const HeapPlan& plan, Bytes request) {
    Bytes heap = plan.maxHeap * 2;
    while (heap < request * 2) heap = heap * 2;
    return heap > largestHeap ? "" : sizeFlag("-Xmx", heap);
}

/// An earlier start alone may not do: CMS can spend the time that it gains waiting for a good moment to remark.
std::string moreHeadroom(const Options& options, const HeapPlan& plan) {
    const auto reads = [&](std::string_view flag) { return findFlag(flag)->actsUnder & setOf(options.collector); };
    const int32_t fraction = options.cmsInitiatingOccupancyFraction;
    std::string flags = largerHeap(plan, {});
    if (reads("CMSInitiatingOccupancyFraction") && (fraction < 0 || fraction > 50))
        flags += " -XX:CMSInitiatingOccupancyFraction=50 -XX:+UseCMSInitiatingOccupancyOnly";
    if (reads("InitiatingHeapOccupancyPercent") && options.initiatingHeapOccupancyPercent > 35)
        flags += " -XX:InitiatingHeapOccupancyPercent=35";
    return flags.substr(flags.starts_with(' '));
}

std::string laterPromotion(const Options& options, const HeapPlan& plan) {
    if (options.alwaysTenure) return "-XX:-AlwaysTenure";
    if (plan.maxTenuringThreshold < 2) return "-XX:MaxTenuringThreshold=15";
    // Eden does not shrink, and each survivor space gets half of what the whole young generation had.
    const Bytes young = (plan.maxYoung * 2).roundedUp(plan.scale.classroom ? wordSize : 1_MB);
    std::string roomier = sizeFlag("-Xmn", young) + " -XX:SurvivorRatio=2";
    if (young * 4 <= plan.maxHeap * 3) return roomier;
    const std::string heap = largerHeap(plan, {});
    return heap.empty() ? heap : heap + ' ' + roomier;
}

/// Promoting early does no harm to what would have lived long anyway, nor if it is too little to fill Old.
bool promotesPrematurely(const Statistics& run, const HeapPlan& plan) {
    return run.promotedEarly * 3 > plan.maxOld && run.promotedEarly * 20 > run.allocated &&
           run.promotedEarly * 2 > run.promoted && run.symptoms.diedInOld * 2 > run.promoted;
}

} // namespace

std::string_view nameOf(Trouble trouble) {
    constexpr std::string_view names[] = {"leak", "heap-too-small", "concurrent-mode-failure", "premature-promotion"};
    return names[size_t(trouble)];
}

std::vector<Diagnosis> diagnose(const Statistics& run, const Options& options) {
    const Symptoms& symptoms = run.symptoms;
    const HeapPlan plan = planHeap(options);
    // A heap that is full of live objects brings on the other two, and no tuning would cure them.
    if (symptoms.inCycles * 4 > symptoms.usable)
        return {{Trouble::Leak, std::string(findCollector(CollectorId::MarkSweep)->flags)}};
    if (symptoms.growth) return {{Trouble::Leak, largerHeap(plan, {})}};
    if (symptoms.outOfMemory != 0 || symptoms.crowded >= 3)
        return {{Trouble::HeapTooSmall, largerHeap(plan, symptoms.refused)}};
    std::vector<Diagnosis> found;
    if (symptoms.cyclesOvertaken != 0) found.push_back({Trouble::ConcurrentModeFailure, moreHeadroom(options, plan)});
    if (promotesPrematurely(run, plan)) found.push_back({Trouble::PrematurePromotion, laterPromotion(options, plan)});
    return found;
}

} // namespace gclab
