#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/base/message.h"
#include "core-gc/statistics/statistics.h"

#include <memory>

namespace gclab {

class Workload;
struct Options;

struct TrialRules {
    Bytes allocationLimit;
    Duration timeLimit; ///< by the wall clock
    /// Recorded, on the clock that counts work; otherwise at full speed, on the real one.
    bool modelled;
};

/// One run that is made only for its figures.
struct Trial {
    enum class End : uint8_t { Finished, AllocationLimit, TimeLimit, OutOfMemory, Failed, CannotStart };

    End end = End::CannotStart;
    Message detail; ///< for the last three
    Statistics statistics;
    std::vector<PauseMark> marks;

    /// Whether it did all the work that was asked of it, and so can be ranked.
    bool isWhole() const { return end == End::Finished || end == End::AllocationLimit; }
};

/// Runs the workload with its output thrown away. `goOn` is asked now and then, with the share of the nearer limit that
/// is used up; if it says no, there is no result. Throws UserError if the options cannot work.
std::optional<Trial> runTrial(Options options, std::unique_ptr<Workload> workload, const TrialRules& rules,
                              FunctionRef<bool(double)> goOn);

} // namespace gclab
