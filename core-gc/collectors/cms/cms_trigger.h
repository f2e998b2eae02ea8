#pragma once

#include "core-gc/collectors/cms/free_list_old.h"
#include "core-gc/collectors/generational/classic_collector.h"

namespace gclab {

/// When a CMS cycle should start: early enough to end before Old is full, and no earlier.
class CmsTrigger {
public:
    CmsTrigger(ClassicCollector& heap, FreeListOld& old) : heap_(heap), old_(old) {}

    /// The use of Old above which a cycle starts for certain.
    Bytes threshold() const;

    /// For the CMS thread.
    std::optional<event::CycleTriggered> check();
    void cycleEnded(Duration duration) { cycleSeconds_.sample(inSeconds(duration)); }

    // With the world stopped:
    void request(event::CycleTrigger trigger) { requested_ = trigger; }
    bool requested() const { return requested_.load().has_value(); }
    void cycleBegan() { requested_ = std::nullopt; }
    void youngCollected();

private:
    bool hasStatistics() const { return cycleSeconds_.count() != 0 && youngInterval_.count() != 0; }
    bool oldWouldFillFirst() const;

    ClassicCollector& heap_;
    FreeListOld& old_;
    std::atomic<std::optional<event::CycleTrigger>> requested_{};
    WeightedAverage cycleSeconds_{25};
    WeightedAverage youngInterval_{25};
    WeightedAverage oldGrowthPerYoung_{25};
    Duration lastYoung_{};
    Bytes usedAfterLastYoung_;
};

} // namespace gclab
