#pragma once

#include "core-gc/journal/history/history.h"

#include <deque>

namespace gclab {

/// Which happenings make up which step. Happenings, or parts, count from 0 through the whole run. Most steps have one
/// part, so only the folded ones are listed.
class StepList {
public:
    struct Step {
        StepNumber number;
        uint64_t firstPart;
        uint32_t parts;
        std::vector<FoldedGroup> folded;
    };

    StepNumber first() const { return first_; }
    /// One past the last.
    StepNumber end() const { return end_; }
    Step operator[](StepNumber number) const;
    /// The first part of the last step.
    uint64_t lastStart() const { return lastStart_; }
    size_t bytes() const { return bytes_; }

    void add(uint32_t parts, std::vector<FoldedGroup> folded);
    /// Forgets the steps that begin before that part.
    void forgetBefore(uint64_t part);

private:
    std::deque<Step> folds_;
    StepNumber first_ = 0, end_ = 0;
    uint64_t firstPart_ = 0, lastStart_ = 0, endPart_ = 0;
    size_t bytes_ = 0;
};

} // namespace gclab
