#pragma once

#include "core-gc/collect/averages.h"
#include "core-gc/collectors/g1/pause_predictor.h"

namespace gclab {

/// G1's decisions: how large young may grow, when to mark, which old regions to take, and how large the heap is.
class G1Policy {
public:
    explicit G1Policy(G1Heap& heap);

    /// Eden and survivor regions together.
    uint32_t youngTarget() const { return youngTarget_; }
    /// What is left of that for Eden.
    Bytes edenTarget() const { return edenTarget_; }
    uint32_t maxSurvivorRegions() const;
    Bytes markingThreshold() const;

    /// The IHOP test. It counts whole old and humongous regions, not the use of the heap.
    std::optional<event::CycleTriggered> markingIsDue(Bytes request) const;

    /// At cleanup: ranks the old regions by the garbage that a millisecond of evacuation would free.
    event::RegionsRanked rankRegions();
    bool hasCandidates() const { return !candidates_.empty(); }
    /// One ordinary young pause comes between cleanup and the first mixed one.
    bool nextPauseIsMixed() const { return hasCandidates() && youngPauseSinceCleanup_; }
    size_t candidateCount() const { return candidates_.size(); }
    void dropCandidates();

    /// All young regions, and in a mixed pause the best old ones.
    std::vector<Region*> chooseCollectionSet(const Collection& collection, bool mixed);
    void afterPause(const Collection& collection, const PauseOutcome& outcome, bool mixed);
    void afterFullCollection(const Collection& collection);
    void chooseYoungTarget(const Collection* collection);

    void describe(Scene& scene) const;

private:
    struct Candidate {
        Region* region;
        Duration predicted;
    };

    Duration pauseGoal() const;
    std::optional<uint32_t> fixedYoungRegions() const;
    uint32_t percentOfRegions(uint32_t percent, bool roundUp) const;
    Bytes garbageIn(const Region& region) const { return heap_.regions.regionSize() - region.live(); }
    Bytes reclaimable() const;
    Bytes toleratedWaste() const { return heap_.regions.capacity() * options_.g1HeapWastePercent / 100; }
    event::RegionConsidered consider(const Candidate& candidate, uint32_t taken, Duration timeLeft) const;
    void showRanking() const;
    void resize(const Collection& collection, uint32_t regions, bool afterFullCollection);

    G1Heap& heap_;
    const Options& options_;
    PausePredictor predictor_;
    uint32_t youngTarget_ = 0;
    std::atomic<Bytes> edenTarget_{};
    Bytes youngCollected_;
    std::deque<Candidate> candidates_;
    size_t initialCandidates_ = 0;
    bool youngPauseSinceCleanup_ = false;
    WeightedAverage timeInPauses_{30};
    Duration lastPauseEnd_{};
};

} // namespace gclab
