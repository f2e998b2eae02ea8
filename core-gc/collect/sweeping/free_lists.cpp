#include "core-gc/collect/sweeping/free_lists.h"

namespace gclab {

void FreeLists::format(Range hole) {
    memory_.fill(hole);
    memory_.setMark(hole.start.ref(), MarkWord::hole());
    starts_.recordLastCard(hole);
    total_ += hole.size();
}

void FreeLists::addAsReserve(Range hole) {
    format(hole);
    reserve_ = hole;
}

void FreeLists::add(Range hole) {
    format(hole);
    const size_t words = hole.size() / wordSize;
    if (words >= smallSizes) return void(large_.emplace(hole.size(), hole.start));
    const Ref block = hole.start.ref(), next = small_[words];
    memory_.setReference(block + previousLink, Ref::Null);
    memory_.setReference(block + nextLink, next);
    if (next != Ref::Null) memory_.setReference(next + previousLink, block);
    small_[words] = block;
    nonEmpty_.set(words);
}

void FreeLists::remove(Range hole) {
    memory_.setMark(hole.start.ref(), MarkWord());
    total_ -= hole.size();
    if (hole == reserve_) return void(reserve_ = {});

    const size_t words = hole.size() / wordSize;
    if (words >= smallSizes) return void(large_.erase({hole.size(), hole.start}));
    const Ref previous = memory_.reference(hole.start + previousLink), next = memory_.reference(hole.start + nextLink);
    if (next != Ref::Null) memory_.setReference(next + previousLink, previous);
    if (previous != Ref::Null)
        memory_.setReference(previous + nextLink, next);
    else
        small_[words] = next;
    nonEmpty_[words] = small_[words] != Ref::Null;
}

void FreeLists::clear() {
    small_ = {};
    nonEmpty_.reset();
    large_.clear();
    reserve_ = {};
    total_ = 0_B;
}

Bytes FreeLists::largest() const {
    if (!large_.empty()) return std::max(reserve_.size(), large_.rbegin()->first);
    size_t words = smallSizes - 1;
    while (words != 0 && !nonEmpty_[words]) --words;
    return std::max(reserve_.size(), wordSize * words);
}

Range FreeLists::bestFit(Bytes size) const {
    const auto firstOf = [&](size_t words) { return Range{small_[words], small_[words] + wordSize * words}; };
    const size_t words = size / wordSize;
    if (words < smallSizes && nonEmpty_[words]) return firstOf(words);
    if (const auto exact = large_.lower_bound({size, {}}); exact != large_.end() && exact->first == size)
        return {exact->second, exact->second + size};

    const Bytes splittable = size + Padding::smallestBlock;
    if (nonEmpty_.any())
        for (size_t larger = splittable / wordSize; larger < smallSizes; ++larger)
            if (nonEmpty_[larger]) return firstOf(larger);
    const auto larger = large_.lower_bound({splittable, {}});
    return larger == large_.end() ? Range() : Range{larger->second, larger->second + larger->first};
}

} // namespace gclab
