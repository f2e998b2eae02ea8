#include "core-gc/statistics/pauses.h"

#include <algorithm>
#include <cmath>

namespace gclab {

void Pauses::add(PauseKind kind, Duration length) {
    constexpr double binsPerDoubling = 8;
    const int index = int(binsPerDoubling * std::log2(double(length.count() + 1)));
    auto bin = std::partition_point(bins_.begin(), bins_.end(), [&](const Bin& each) { return each.index < index; });
    if (bin == bins_.end() || bin->index != index) bin = bins_.insert(bin, {index, {}, {}});
    bin->longest = std::max(bin->longest, length);
    ++bin->counts[size_t(kind)];
    ++counts_[size_t(kind)];
    total_ += length;
}

Duration Pauses::percentile(double percent) const {
    double wanted = count() * percent / 100;
    for (const Bin& bin : bins_) {
        wanted -= bin.count();
        if (wanted <= 0) return bin.longest;
    }
    return longest();
}

} // namespace gclab
