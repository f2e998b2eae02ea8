#pragma once

#include "core-gc/machine/experiment.h"

#include <deque>

namespace gclab {

/// Two runs of one program, and a path through both on which they have always made the same number of objects. While
/// one does something that the other does not, such as a collection, the other waits.
class Lockstep {
public:
    static constexpr size_t sides = 2;

    struct Place {
        std::array<Position, sides> positions;
        uint64_t objects = 0;
        std::array<bool, sides> waits{};
        bool opensPhase = false, opensCollection = false; ///< on either side

        bool isAt(Landmark landmark) const { return landmark == Landmark::Phase ? opensPhase : opensCollection; }
    };

    explicit Lockstep(std::array<std::unique_ptr<Experiment>, sides> runs) : runs_(std::move(runs)) {}

    const Experiment& run(size_t side) const { return *runs_[side]; }

    /// The places so far, both included. The first goes when a history has dropped its step.
    size_t first() const { return first_; }
    size_t last() const { return first_ + places_.size() - 1; }
    const Place& at(size_t index) const { return places_[index - first_]; }
    bool isComplete() const { return isOver(0) && isOver(1); }

    /// Adds a place. False if it is complete, or the runs have not got that far; they are asked for `ahead` steps.
    bool extend(StepNumber ahead);

private:
    /// Of the two sides' next steps, the one that comes earlier in this order goes first.
    enum class Doer : uint8_t { Collector, Program, Allocator, Nobody };

    /// A step that the path has not passed, or only in part.
    struct Upcoming {
        StepNumber step;
        std::deque<uint32_t> births; ///< the parts that make an object
        bool isProgram = false;
    };

    bool isOver(size_t side) const;
    /// Empty if the step has not been recorded yet.
    std::optional<Doer> nextDoer(size_t side, StepNumber ahead);
    void advance(size_t side, size_t births, Place& place);

    std::array<std::unique_ptr<Experiment>, sides> runs_;
    std::array<std::optional<Upcoming>, sides> upcoming_;
    std::deque<Place> places_{1};
    size_t first_ = 0;
};

} // namespace gclab
