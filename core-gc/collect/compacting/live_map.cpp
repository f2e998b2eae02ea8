#include "core-gc/collect/compacting/live_map.h"

namespace gclab {

LiveMap::LiveMap(Address end, Bytes stripe)
    : stripeShift_(unsigned(std::countr_zero(stripe.count()))),
      smallerShift_(unsigned(std::countr_zero(std::min(stripe, blockSize).count()))),
      bitMemory_(Bytes(sizeof(uint64_t)) * (blockOf(end) + 1)),
      overhangMemory_(Bytes(sizeof(Ref)) * ((end.offset() >> stripeShift_) + 1)), bits_(bitMemory_.data<uint64_t>()),
      overhang_(overhangMemory_.data<Ref>()) {}

void LiveMap::clear(Range range) {
    if (range.empty()) return;
    const Address last = range.end - wordSize;
    const uint64_t below = bits_[blockOf(range.start)] & (bitOf(range.start) - 1);
    const uint64_t above = bits_[blockOf(last)] & ~((bitOf(last) << 1) - 1);
    std::fill(bits_ + blockOf(range.start), bits_ + blockOf(last) + 1, 0);
    bits_[blockOf(range.start)] |= below;
    bits_[blockOf(last)] |= above;
    std::fill(overhang_ + (range.start.offset() >> stripeShift_), overhang_ + (last.offset() >> stripeShift_) + 1,
              Ref::Null);
}

void LiveMap::coverLarge(Range object, bool shared) {
    const Address last = object.end - wordSize;
    for (size_t block = blockOf(object.start); block <= blockOf(last); ++block) {
        const uint64_t fromStart = block == blockOf(object.start) ? ~(bitOf(object.start) - 1) : ~uint64_t(0);
        const uint64_t toLast = block == blockOf(last) ? (bitOf(last) << 1) - 1 : ~uint64_t(0);
        const uint64_t bits = fromStart & toLast;
        set(block, bits, shared && bits != ~uint64_t(0)); // no other object has a part in a block that this one fills
    }
    for (size_t stripe = (object.start.offset() >> stripeShift_) + 1; stripe <= last.offset() >> stripeShift_; ++stripe)
        overhang_[stripe] = object.end.ref();
}

Address LiveMap::next(Range range, uint64_t flip) const {
    if (range.empty()) return range.end;
    size_t block = blockOf(range.start);
    uint64_t bits = (load(block) ^ flip) & ~(bitOf(range.start) - 1);
    for (const size_t last = blockOf(range.end - wordSize); bits == 0; bits = load(block) ^ flip)
        if (++block > last) return range.end;
    return std::min(range.end, Address() + blockSize * block + wordSize * uint64_t(std::countr_zero(bits)));
}

Bytes LiveMap::liveIn(Range range) const {
    if (range.empty()) return {};
    uint64_t words = 0;
    for (size_t block = blockOf(range.start); block < blockOf(range.end); ++block)
        words += uint64_t(std::popcount(bits_[block]));
    return wordSize * words + liveInBlockBelow(range.end) - liveInBlockBelow(range.start);
}

} // namespace gclab
