#pragma once

#include "core-gc/options/flag_set.h"
#include "core-gc/statistics/diagnosis.h"
#include "core-gc/statistics/trial.h"

#include <functional>

namespace gclab {

/// What a collector may be chosen for. Less is better: the run's time, the longest pause, the committed heap.
enum class Goal : uint8_t { Throughput, ShortPauses, Footprint };
inline constexpr std::array allGoals{Goal::Throughput, Goal::ShortPauses, Goal::Footprint};

/// In seconds or bytes.
double costOf(const Statistics& run, Goal goal);

/// 16 heaps, and at least 512 KB.
Bytes usualAllocationLimit(const FlagSet& flags);

struct ComparisonRequest {
    FlagSet flags; ///< its choice of collector is replaced by each in turn
    std::function<std::unique_ptr<Workload>()> workload;
    std::vector<const CollectorEntry*> collectors;
    std::optional<Bytes> allocationLimit;
    Duration timeLimit = std::chrono::seconds(10);
    std::optional<uint32_t> runs; ///< by default 3, or fewer if they are slow
    /// By default only for a heap of up to 64 KB, whose real pauses are shorter than waking a thread.
    std::optional<bool> modelled;
};

/// One program under several collectors.
struct Comparison {
    struct Row {
        const CollectorEntry* collector;
        std::vector<Trial> trials; ///< by their run time; if one was not whole, that alone
        std::vector<Diagnosis> diagnoses;

        const Trial& typical() const { return trials[(trials.size() - 1) / 2]; }
        /// It must be whole; and the frees of reference counting hold a thread up without being pauses.
        bool isRankedFor(Goal goal) const;
    };

    std::vector<Row> rows;
    TrialRules rules;
    uint32_t runs = 0; ///< of each collector
    /// The time was up before the first collector had anything to do, so the others were not tried.
    bool givenUp = false;

    /// The best row for the goal, then those that cannot be told from it: their runs overlap, or nearly. Empty if no
    /// row is ranked.
    std::vector<const Row*> bestFor(Goal goal) const;
    size_t rowsRankedFor(Goal goal) const;
    bool hasEnd(Trial::End end) const;
};

/// Is told which collector runs and how much of the whole is done, from 0 to 1. Returns false to cancel.
using ComparisonProgress = FunctionRef<bool(const CollectorEntry&, double)>;

/// Empty if cancelled. Throws UserError for a program that cannot start at all.
std::optional<Comparison> compareCollectors(const ComparisonRequest& request, ComparisonProgress goOn);

} // namespace gclab
