#pragma once

#include "core-gc/base/platform.h"
#include "core-gc/heap/address.h"

#include <algorithm>
#include <bit>

namespace gclab {

/// The mark bitmap: one bit for each word of the heap, set for every word of a live object. So the live bytes of any
/// range are a count of bits, and a run of garbage is found without touching it.
class LiveMap {
public:
    /// What one word of the map covers.
    static constexpr Bytes blockSize = wordSize * 64;

    /// `stripe` is a power of two: the spacing of the places where a walk of the live objects can start.
    LiveMap(Address end, Bytes stripe);

    Bytes stripe() const { return Bytes(uint64_t(1) << stripeShift_); }
    void clear(Range range);

    bool isLive(Address address) const { return (load(blockOf(address)) & bitOf(address)) != 0; }

    void prefetch(Address address) const { prefetchForWriting(bits_ + blockOf(address)); }

    /// Sets the object's first bit, which makes it grey. False if it was set already.
    bool claim(Ref object, bool shared) {
        uint64_t* word = bits_ + blockOf(object);
        const uint64_t bit = bitOf(object), seen = __atomic_load_n(word, __ATOMIC_RELAXED);
        if ((seen & bit) != 0) return false;
        if (shared) return (__atomic_fetch_or(word, bit, __ATOMIC_RELAXED) & bit) == 0;
        __atomic_store_n(word, seen | bit, __ATOMIC_RELAXED);
        return true;
    }

    /// Sets the bits of a whole object, or of a filler that is to count as live.
    void cover(Range object, bool shared) {
        const Address last = object.end - wordSize;
        if (((object.start.offset() ^ last.offset()) >> smallerShift_) != 0) return coverLarge(object, shared);
        set(blockOf(last), (bitOf(last) << 1) - bitOf(object.start), shared);
    }

    /// The first live, or dead, word in the range; its end if there is none.
    Address nextLive(Range range) const { return next(range, 0); }
    Address nextDead(Range range) const { return next(range, ~uint64_t(0)); }
    Bytes liveIn(Range range) const;

    /// The live bytes from the start of the address's block up to it.
    Bytes liveInBlockBelow(Address address) const {
        return wordSize * uint64_t(std::popcount(bits_[blockOf(address)] & (bitOf(address) - 1)));
    }
    static size_t blockOf(Address address) { return address.offset() / blockSize.count(); }

    /// For the start of a stripe: itself, or the end of the live object that reaches over it.
    Address boundaryFrom(Address stripeStart) const {
        return std::max<Address>(stripeStart, overhang_[stripeStart.offset() >> stripeShift_]);
    }

private:
    static uint64_t bitOf(Address address) { return uint64_t(1) << (address.offset() / wordSize.count() % 64); }
    uint64_t load(size_t block) const { return __atomic_load_n(bits_ + block, __ATOMIC_RELAXED); }
    void set(size_t block, uint64_t bits, bool shared) {
        if (shared)
            __atomic_fetch_or(bits_ + block, bits, __ATOMIC_RELAXED);
        else
            __atomic_store_n(bits_ + block, load(block) | bits, __ATOMIC_RELAXED);
    }
    void coverLarge(Range object, bool shared);
    Address next(Range range, uint64_t flip) const;

    unsigned stripeShift_;
    unsigned smallerShift_; // of a stripe and a block
    ReservedMemory bitMemory_;
    ReservedMemory overhangMemory_;
    uint64_t* bits_;
    Ref* overhang_;
};

} // namespace gclab
