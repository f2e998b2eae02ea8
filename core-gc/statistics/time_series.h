#pragma once

#include "core-gc/base/units.h"

#include <algorithm>
#include <deque>

namespace gclab {

/// What a value has been at each time of a run. It starts as Value().
template <typename Value>
class TimeSeries {
public:
    /// `time` is not before that of the last call.
    void set(Duration time, const Value& value) { entries_.push_back({time, value}); }
    void setIfChanged(Duration time, const Value& value) {
        if (value != entries_.back().value) set(time, value);
    }

    const Value& at(Duration time) const {
        const auto isReached = [&](const Entry& entry) { return entry.time <= time; };
        return std::partition_point(entries_.begin() + 1, entries_.end(), isReached)[-1].value;
    }

    size_t bytes() const { return entries_.size() * sizeof(Entry); }

    void forgetBefore(Duration time) {
        while (entries_.size() > 1 && entries_[1].time <= time) entries_.pop_front();
    }

private:
    struct Entry {
        Duration time{};
        Value value{};
    };
    std::deque<Entry> entries_{1};
};

} // namespace gclab
