#pragma once

#include "core-gc/journal/history/history.h"

#include <algorithm>

namespace gclab {

/// Lays steps out along a stretch of pixels. Step n covers x(n) to x(n + 1).
struct StepAxis {
    StepNumber first = 0;
    StepNumber count = 1;
    double left = 0, right = 1;

    /// All that is recorded. While more may come it leaves room, and grows in leaps, so that what is drawn keeps still.
    static StepAxis over(const History& history, bool isComplete, double left, double right) {
        const StepNumber first = history.firstStep(), recorded = history.lastStep() - first + 1;
        StepNumber count = 80;
        while (count < recorded) count += count / 2;
        return {first, isComplete ? recorded : count, left, right};
    }

    StepNumber last() const { return first + count - 1; }
    double stepWidth() const { return (right - left) / double(count); }
    double x(StepNumber step) const { return left + (double(step) - double(first)) * stepWidth(); }
    double middleOf(StepNumber step) const { return x(step) + stepWidth() / 2; }
    /// The pixels of a collection. One that ran at full speed has no steps, and is a line within the step that sums it
    /// up.
    std::pair<double, double> extentOf(const CollectionRecord& record) const {
        if (ranAtFullSpeed(record)) return {middleOf(record.firstStep) - 1, middleOf(record.firstStep) + 1};
        const double start = std::max(left, x(record.firstStep));
        return {start, std::max(start + 1.5, std::min(right, x(record.lastStep + 1)))};
    }
    static bool ranAtFullSpeed(const CollectionRecord& record) {
        return record.ended && record.firstStep == record.lastStep;
    }
    StepNumber stepAt(double x) const {
        return first + StepNumber(std::clamp((x - left) / stepWidth(), 0.0, double(count - 1)));
    }
};

} // namespace gclab
