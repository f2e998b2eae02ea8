#pragma once

#include "core-gc/collect/concurrent/cycle.h"
#include "core-gc/collectors/g1/g1_policy.h"

namespace gclab {

/// G1's marking cycle. It frees only regions that are wholly dead. Its real purpose is to count what is live in each
/// old region, so that mixed collections can take the garbage first.
class G1Cycle final : public Cycle {
public:
    G1Cycle(G1Heap& heap, G1Policy& policy) : Cycle(heap.machine, CycleKind::G1), heap_(heap), policy_(policy) {}

    /// At the end of a young pause, when all that is young lies in the survivor regions.
    void initialMark(Collection& collection);
    /// The next pause moves the survivors, so it must first finish their scan.
    void finishRootRegions();

    void describe(Scene& scene) const override;

private:
    void serve() override;
    void forget() override;

    bool scanNextRootRegion();
    /// The full buffers, until it is time to poll.
    void takeSavedValues();
    void remark(Collection& collection);
    Bytes cleanup(Collection& collection);

    G1Heap& heap_;
    G1Policy& policy_;
    std::vector<Range> rootRegions_;
};

} // namespace gclab
