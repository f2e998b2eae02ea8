#include "core-gc/base/nearest_name.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace gclab {
namespace {

constexpr std::size_t longestName = 100;

std::size_t slipsBetween(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return std::tolower(static_cast<unsigned char>(a[i])) == std::tolower(static_cast<unsigned char>(b[j]));
    };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 0; i < a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({above[j + 1] + 1, row[j] + 1, above[j] + (same(i, j) ? 0 : 1)});
            if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j))
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
        }
    }
    return row.back();
}

} // namespace

NearestName::NearestName(std::string_view typed) : typed_(typed), slips_((typed.size() + 1) / 4) {}

void NearestName::consider(std::string_view candidate) {
    const std::size_t longer = std::max(typed_.size(), candidate.size());
    if (candidate == typed_ || longer > longestName || longer - std::min(typed_.size(), candidate.size()) > slips_)
        return;
    const std::size_t slips = slipsBetween(typed_, candidate);
    if (slips < slips_ || (slips == slips_ && (best_.empty() || candidate < best_))) {
        slips_ = slips;
        best_ = candidate;
    }
}

} // namespace gclab
