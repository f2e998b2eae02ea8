#pragma once

#include "core-gc/heap/address.h"

namespace gclab {

/// The first eight bytes of every object, in HotSpot's layout:
///
///     63 ... 39 | 38 ... 8 | 7 | 6 ... 3 | 2 | 1 0
///      monitor  |   hash   |   |   age   |   | state: 01 unlocked, 10 has a monitor, 11 forwarded
///
/// A forwarded object's whole word is its new address with the state 11. HotSpot moves hash and age into the monitor
/// and keeps a pointer here; gclab leaves them in place and keeps the monitor's number in the spare bits.
class MarkWord {
public:
    static constexpr uint32_t maxAge = 15;
    static constexpr uint32_t maxHash = (1U << 31) - 1;
    static constexpr uint32_t maxMonitor = (1U << 25) - 1;

    constexpr MarkWord() = default;
    constexpr explicit MarkWord(uint64_t bits) : bits_(bits) {}
    static constexpr MarkWord forwardingTo(Address copy) { return MarkWord(copy.offset() | stateMask); }
    /// Tells one of CMS's holes from a filler.
    static constexpr MarkWord hole() { return MarkWord(0); }

    constexpr uint64_t bits() const { return bits_; }
    constexpr bool operator==(const MarkWord&) const = default;

    constexpr bool isForwarded() const { return (bits_ & stateMask) == stateMask; }
    constexpr Ref forwardee() const { return Address(bits_).ref(); }

    constexpr uint32_t age() const { return (bits_ >> ageShift) & maxAge; }
    constexpr MarkWord older() const { return age() == maxAge ? *this : MarkWord(bits_ + (1U << ageShift)); }

    /// 0 until the program asks for one.
    constexpr uint32_t hash() const { return (bits_ >> hashShift) & maxHash; }
    constexpr MarkWord withHash(uint32_t hash) const { return MarkWord(bits_ | uint64_t(hash) << hashShift); }

    /// Counts from 1; 0 is none.
    constexpr uint32_t monitor() const { return uint32_t(bits_ >> monitorShift); }
    constexpr MarkWord withMonitor(uint32_t monitor) const {
        const uint64_t hashAndAge = bits_ & ((uint64_t(1) << monitorShift) - 1) & ~stateMask;
        return MarkWord(hashAndAge | uint64_t(monitor) << monitorShift | (monitor != 0 ? 0b10 : 0b01));
    }

    /// Serial Old keeps only the words that hold a hash or a lock, so it resets every other object's age.
    constexpr MarkWord afterSliding() const { return bits_ >> hashShift != 0 ? *this : MarkWord(); }

private:
    static constexpr uint64_t stateMask = 0b11;
    static constexpr int ageShift = 3, hashShift = 8, monitorShift = 39;

    uint64_t bits_ = 0b01;
};

} // namespace gclab
