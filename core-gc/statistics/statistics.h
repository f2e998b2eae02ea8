#pragma once

#include "core-gc/statistics/lifetimes.h"
#include "core-gc/statistics/pauses.h"
#include "core-gc/statistics/work_counts.h"

#include <optional>

namespace gclab {

/// The free memory where long-lived objects go.
struct Fragmentation {
    Bytes free;
    /// The part of it that a large object cannot use: every hole but the largest, and the ends of G1's old regions.
    Bytes scattered;

    double percent() const { return free == 0_B ? 0 : 100 * scattered.real() / free.real(); }
};

/// Live data that has grown steadily over the latter half of the run, until the heap is nearly full.
struct Growth {
    Bytes from, to;
};

/// What a diagnosis rests on.
struct Symptoms {
    Bytes usable;         ///< the most that the heap can hold
    Bytes live;           ///< after the latest collection of the whole heap
    Bytes diedInOld;      ///< of what was promoted; a lower bound
    uint32_t crowded = 0; ///< collections of the whole heap in a row that came soon and freed little
    std::optional<Growth> growth;
    uint32_t cyclesOvertaken = 0; ///< that a full collection had to end, for want of room
    uint32_t outOfMemory = 0;     ///< allocations that failed for good
    Bytes refused;                ///< the size of the first of those
    Bytes inCycles;               ///< garbage that reference counting had left by then; known only in a recorded run
};

/// The figures that change only when a pause ends.
struct PauseTotals {
    Pauses pauses;
    Bytes promoted;      ///< by young collections
    Bytes promotedEarly; ///< because the to-space was full, or at an age under 2
    Bytes footprint;     ///< the most memory that the heap has had committed
    Bytes peakUse;
    Fragmentation fragmentation;
    WorkCounts lastPauseWork;
    Symptoms symptoms;
};

/// A run, from its start up to some moment.
struct Statistics : PauseTotals {
    Duration elapsed{}; ///< up to the start of a pause that is under way
    Bytes allocated;
    WorkCounts work; ///< of the pauses and of the concurrent phases
    Lifetimes lifetimes;

    /// The percentage of the time in which the world was not stopped.
    double throughput() const { return elapsed == Duration() ? 100 : 100 - 100 * perSecond(inSeconds(pauses.total())); }
    /// In bytes a second.
    double allocationRate() const { return perSecond(allocated.real()); }
    double promotionRate() const { return perSecond(promoted.real()); }

private:
    double perSecond(double amount) const { return elapsed == Duration() ? 0 : amount / inSeconds(elapsed); }
};

/// The end of a pause, on the one axis that all collectors share: how much the program has allocated.
struct PauseMark {
    Bytes allocated;
    Bytes used;
    Duration paused; ///< in all, so far
};

} // namespace gclab
