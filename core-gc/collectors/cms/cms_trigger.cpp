#include "core-gc/collectors/cms/cms_trigger.h"

#include "core-gc/collectors/free_ratios.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using event::CycleTrigger;

Bytes CmsTrigger::threshold() const {
    const Options& options = heap_.machine().options();
    const double leastFree = FreeRatios(options).least;
    const double percent = options.cmsInitiatingOccupancyFraction >= 0
                               ? options.cmsInitiatingOccupancyFraction
                               : 100 - leastFree + options.cmsTriggerRatio * leastFree / 100;
    return old_.capacity().scaled(percent / 100);
}

void CmsTrigger::youngCollected() {
    const Duration now = heap_.machine().now();
    youngInterval_.sample(inSeconds(now - lastYoung_));
    // A sweep in between hides the growth, and says nothing about it.
    if (old_.used() >= usedAfterLastYoung_) oldGrowthPerYoung_.sample((old_.used() - usedAfterLastYoung_).real());
    lastYoung_ = now;
    usedAfterLastYoung_ = old_.used();
}

bool CmsTrigger::oldWouldFillFirst() const {
    const double room = 0.9 * old_.free().less(heap_.guarantee().expected).real();
    const double bytesPerSecond = oldGrowthPerYoung_.value() / std::max(1e-9F, youngInterval_.value());
    return (cycleSeconds_.value() + youngInterval_.value()) * bytesPerSecond > room;
}

std::optional<event::CycleTriggered> CmsTrigger::check() {
    const Options& options = heap_.machine().options();
    const Bytes used = old_.used(), capacity = old_.capacity();
    const bool grew = old_.takeGrewForAllocation();
    if (const std::optional<CycleTrigger> asked = requested_) return {{*asked, used, capacity}};
    if (used > threshold()) return {{CycleTrigger::Occupancy, used, threshold()}};

    if (!options.useCmsInitiatingOccupancyOnly) {
        const Bytes bootstrap = capacity * options.cmsBootstrapOccupancy / 100;
        if (!hasStatistics() && used >= bootstrap) return {{CycleTrigger::Bootstrap, used, bootstrap}};
        if (hasStatistics() && oldWouldFillFirst()) return {{CycleTrigger::Prediction, used, capacity}};
        if (grew) return {{CycleTrigger::OldGrew, used, capacity}};
    }
    if (const event::GuaranteeChecked guarantee = heap_.guarantee(); !guarantee.passed || heap_.youngIsHopeless())
        return {{CycleTrigger::Guarantee, guarantee.available, guarantee.expected}};
    return {};
}

} // namespace gclab
