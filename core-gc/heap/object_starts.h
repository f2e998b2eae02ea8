#pragma once

#include "core-gc/base/platform.h"
#include "core-gc/heap/address.h"

#include <bit>

namespace gclab {

/// For each card of Old, the object that covers the card's first byte: where the scan of a dirty card can start.
class ObjectStarts {
public:
    ObjectStarts(Address end, Bytes cardSize)
        : shift_(unsigned(std::countr_zero(cardSize.count()))),
          memory_(Bytes(sizeof(Ref)) * ((end.offset() >> shift_) + 1)), table_(memory_.data<Ref>()) {}

    /// Call for every object and filler that is put in Old. Most cover no card's start, and cost one comparison.
    void record(Address object, Bytes size) {
        const uint64_t last = ((object + size).offset() - 1) >> shift_;
        for (uint64_t card = ((object.offset() - 1) >> shift_) + 1; card <= last; ++card) table_[card] = object.ref();
    }

    /// For one of CMS's holes. Only its last card can be dirty, so a large one can be split at no cost.
    void recordLastCard(Range hole) {
        const uint64_t last = (hole.end.offset() - 1) >> shift_;
        if (last << shift_ >= hole.start.offset()) table_[last] = hole.start.ref();
    }

    Ref objectAtStartOfCard(Address inCard) const { return table_[inCard.offset() >> shift_]; }

private:
    unsigned shift_;
    ReservedMemory memory_;
    Ref* table_;
};

} // namespace gclab
