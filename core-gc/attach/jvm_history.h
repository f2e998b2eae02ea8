#pragma once

#include "core-gc/attach/jvm_sample.h"

#include <deque>
#include <vector>

namespace gclab {

/// The samples taken of a JVM, in order of time. It is never empty.
class JvmHistory {
public:
    /// About 14 hours at two samples a second, in 40 MB. Then the oldest go.
    static constexpr size_t capacity = 100'000;

    explicit JvmHistory(JvmSample first) { add(std::move(first)); }

    void add(JvmSample sample);
    const std::deque<JvmSample>& samples() const { return samples_; }

    /// The latest sample up to that time, or else the first; or the one so many after that.
    const JvmSample& at(Duration time, ptrdiff_t further = 0) const;

    /// Enough samples to draw that stretch in so many columns: its ends, and the fullest and the emptiest heap of each
    /// column.
    std::vector<const JvmSample*> outline(Duration from, Duration to, size_t columns) const;

private:
    ptrdiff_t indexAt(Duration time) const;

    std::deque<JvmSample> samples_;
};

} // namespace gclab
