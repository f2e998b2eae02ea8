#pragma once

#include "core-gc/collectors/generational/two_generations.h"

namespace gclab {

class Compaction;

/// Parallel Old collects the whole heap with several workers, with the world stopped:
///
///   1. Mark      The workers mark what the roots reach, stealing from one another.
///   2. Summary   One thread counts the live bytes of each region, which gives every new address. It chooses the dense
///                prefix: the regions at the bottom of Old that hold too little garbage to be worth moving.
///   3. Adjust    The roots are pointed at the new addresses.
///   4. Compact   The workers claim regions, adjust their objects' references and slide them. Ages are kept.
class ParallelOld {
public:
    explicit ParallelOld(TwoGenerations& heap) : heap_(heap) {}

    void collect(Collection& collection, bool lastAttempt);

private:
    event::DensePrefixChosen chooseDensePrefix(const Compaction& compaction,
                                               std::optional<event::PrefixReason> maximal);
    void appendYoung(Compaction& compaction) const;

    TwoGenerations& heap_;
    uint32_t invocations_ = 0;
    uint32_t lastMaximal_ = 0;
};

} // namespace gclab
