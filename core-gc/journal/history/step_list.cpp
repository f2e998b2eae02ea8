#include "core-gc/journal/history/step_list.h"

namespace gclab {
namespace {

size_t bytesOfFold(const StepList::Step& fold) {
    return sizeof(fold) + fold.folded.capacity() * sizeof(FoldedGroup);
}

} // namespace

StepList::Step StepList::operator[](StepNumber number) const {
    const auto later =
        std::partition_point(folds_.begin(), folds_.end(), [&](const Step& fold) { return fold.number < number; });
    if (later == folds_.end()) return {number, endPart_ - (end_ - number), 1};
    return later->number == number ? *later : Step{number, later->firstPart - (later->number - number), 1};
}

void StepList::add(uint32_t parts, std::vector<FoldedGroup> folded) {
    if (parts > 1) {
        folded.shrink_to_fit();
        folds_.push_back({end_, endPart_, parts, std::move(folded)});
        bytes_ += bytesOfFold(folds_.back());
    }
    lastStart_ = endPart_;
    endPart_ += parts;
    ++end_;
}

void StepList::forgetBefore(uint64_t part) {
    for (; firstPart_ < part; ++first_) {
        const bool isFold = !folds_.empty() && folds_.front().number == first_;
        firstPart_ += isFold ? folds_.front().parts : 1;
        if (!isFold) continue;
        bytes_ -= bytesOfFold(folds_.front());
        folds_.pop_front();
    }
}

} // namespace gclab
