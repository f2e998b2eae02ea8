#pragma once

#include "core-gc/journal/history/history.h"
#include "core-gc/statistics/statistics.h"
#include "core-gc/statistics/time_series.h"

#include <mutex>

namespace gclab {

class Machine;

/// What a collection tells the ledger as it ends.
struct PauseReport {
    CollectionKind kind;
    Cause cause;
    Duration length;
    HeapUsage before;
    WorkCounts workBefore;
};

/// Keeps a run's statistics, and for a run with a history also what they were at each of its steps.
class Ledger {
public:
    explicit Ledger(Machine& machine) : machine_(machine) {}

    // From any thread:

    /// Returns the sum so far, without what lies in the threads' open buffers.
    Bytes addAllocation(Bytes size) {
        return Bytes(allocated_.fetch_add(size.count(), std::memory_order_relaxed)) + size;
    }
    void addExhaustion(Bytes request);
    Statistics at(const Moment& moment) const;

    // For the thread that has stopped the world, or whose turn it is:

    void addPromotion(Bytes promoted, Bytes early);
    void addOvertakenCycle();
    void addPause(const PauseReport& pause);
    /// Before the history gets it, so that a step is never there without its figures.
    void observe(const Happening& happening);
    Statistics now();
    /// An even selection of a few hundred.
    const std::vector<PauseMark>& marks() const { return marks_; }

private:
    Bytes allocated() const;
    void measureHeap();
    void examineFullCollection(const PauseReport& pause, const HeapUsage& after, Bytes allocated);
    std::optional<Growth> growthUpTo(Bytes allocated) const;
    void addMark(const PauseMark& mark);
    void forgetWithHistory();

    Machine& machine_;
    std::atomic<uint64_t> allocated_ = 0;
    LifetimeCensus census_;
    std::vector<PauseMark> marks_;
    uint32_t markStride_ = 1;
    Bytes allocatedAtLastFull_;
    uint64_t observed_ = 0;

    mutable std::mutex mutex_; // guards all below
    PauseTotals totals_;
    bool totalsChanged_ = false;
    TimeSeries<PauseTotals> pastTotals_;
    TimeSeries<Bytes> pastAllocation_;
    TimeSeries<WorkCounts> pastWork_;
    TimeSeries<Lifetimes> pastLifetimes_;
};

} // namespace gclab
