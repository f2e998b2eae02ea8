#pragma once

#include "core-gc/collectors/generational/young_collection.h"

namespace gclab {

/// Parallel's adaptive size policy ("ergonomics"). It measures what collections cost, and sizes the spaces for the
/// first of three goals that is not met: short enough pauses, then enough throughput, then a small footprint.
class SizePolicy {
public:
    explicit SizePolicy(TwoGenerations& heap);

    /// Call for each collection, before anything below.
    void measure(const Collection& collection, bool full);

    /// After a successful scavenge: resizes the to-space and Eden, and says what the threshold should be.
    event::ThresholdSet afterScavenge(const Collection& collection, const YoungOutcome& outcome,
                                      const Tenuring& tenuring);
    void afterFullCollection(const Collection& collection, Bytes expectedPromotion);

    /// Whether nearly all time goes to full collections that free nearly nothing, for the fifth time in a row.
    bool takeOverheadVerdict();

private:
    /// The pauses of one generation's collections, and their share of the time.
    struct Costs {
        WeightedAverage pause{25}; // seconds
        WeightedAverage share{25};
        Duration lastEnd{};
        uint32_t count = 0;
    };
    struct Decision {
        Bytes size;
        event::ResizeReason reason;
        double measured, goal;
    };

    double fullShare() const;
    double totalShare() const { return std::min(1.0, young_.share.value() + fullShare()); }
    /// `halvings` of the start-up bonus have passed.
    Decision decide(Bytes current, const Costs& costs, double ownShare, uint32_t halvings) const;
    void resizeEden(const Collection& collection);
    void countStrike();

    TwoGenerations& heap_;
    Costs young_;
    Costs full_;
    PaddedAverage survived_{PaddedAverage::Zeros::Count};
    uint32_t scavenges_ = 0; // not those for System.gc()
    Bytes roomForPromotion_;
    uint32_t strikes_ = 0;
};

} // namespace gclab
