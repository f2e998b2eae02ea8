#pragma once

#include "core-gc/heap/heap.h"

#include <bitset>
#include <set>

namespace gclab {

/// The holes of a space in which nothing moves. Each small size has a list of its own, linked through the holes
/// themselves, which is why no block is under 24 bytes: a header and two links. Larger holes are kept in order of size.
/// The caller locks.
class FreeLists {
public:
    static constexpr size_t smallSizes = 257; // in words

    explicit FreeLists(Heap& heap) : memory_(heap.memory()), starts_(heap.objectStarts()) {}

    Bytes total() const { return total_; }
    Bytes largest() const;
    bool isHole(Ref block) const { return memory_.mark(block) == MarkWord::hole(); }

    void add(Range hole);
    void remove(Range hole);
    void clear();

    /// One hole can be kept off the lists. It counts as free and can be removed, but bestFit does not find it.
    void addAsReserve(Range hole);
    Range reserve() const { return reserve_; }

    /// A hole of exactly that size, or else the smallest that leaves a block when it is split; not yet removed.
    Range bestFit(Bytes size) const;

private:
    static constexpr Bytes previousLink = 16_B, nextLink = 20_B;

    void format(Range hole);

    ObjectMemory memory_;
    ObjectStarts& starts_;
    std::array<Ref, smallSizes> small_{};
    std::bitset<smallSizes> nonEmpty_;
    std::set<std::pair<Bytes, Address>> large_;
    Range reserve_;
    Bytes total_;
};

} // namespace gclab
