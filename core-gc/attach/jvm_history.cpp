#include "core-gc/attach/jvm_history.h"

#include <algorithm>

namespace gclab {

void JvmHistory::add(JvmSample sample) {
    if (samples_.size() == capacity) samples_.pop_front();
    samples_.push_back(std::move(sample));
}

ptrdiff_t JvmHistory::indexAt(Duration time) const {
    return std::max<ptrdiff_t>(0,
                               std::ranges::upper_bound(samples_, time, {}, &JvmSample::time) - samples_.begin() - 1);
}

const JvmSample& JvmHistory::at(Duration time, ptrdiff_t further) const {
    return samples_[size_t(std::clamp<ptrdiff_t>(indexAt(time) + further, 0, std::ssize(samples_) - 1))];
}

std::vector<const JvmSample*> JvmHistory::outline(Duration from, Duration to, size_t columns) const {
    const auto first = samples_.begin() + indexAt(from), last = samples_.begin() + indexAt(std::max(from, to));
    const ptrdiff_t perColumn = 1 + (last - first) / ptrdiff_t(columns);
    std::vector<const JvmSample*> chosen = {&*first};
    const auto choose = [&](auto sample) {
        if (&*sample != chosen.back()) chosen.push_back(&*sample);
    };
    for (auto column = first; column != last;) {
        const auto end = column + std::min(perColumn, last - column);
        const auto [least, most] = std::minmax_element(
            column, end, [](const JvmSample& a, const JvmSample& b) { return a.usage.used() < b.usage.used(); });
        choose(std::min(least, most));
        choose(std::max(least, most));
        column = end;
    }
    choose(last);
    return chosen;
}

} // namespace gclab
