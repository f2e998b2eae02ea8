#pragma once

#include "core-gc/base/units.h"

namespace gclab {

/// A reference as the heap stores it: HotSpot's compressed pointer, an address divided by eight.
enum class Ref : uint32_t { Null = 0 };

inline constexpr Bytes referenceSize = 4_B;

/// A place in the reserved block, as its distance from the block's start.
class Address {
public:
    constexpr Address() = default;
    constexpr explicit Address(uint64_t offset) : offset_(offset) {}
    constexpr Address(Ref object) : offset_(uint64_t(object) << 3) {}

    constexpr uint64_t offset() const { return offset_; }
    /// The object that starts here.
    constexpr Ref ref() const { return Ref(offset_ >> 3); }
    constexpr bool operator==(const Address&) const = default;
    constexpr auto operator<=>(const Address& other) const { return offset_ <=> other.offset_; } // see Bytes

    constexpr Address& operator+=(Bytes distance) { return *this = Address(offset_ + distance.count()); }

private:
    uint64_t offset_ = 0;
};

constexpr Address operator+(Address address, Bytes distance) {
    return address += distance;
}
constexpr Address operator-(Address address, Bytes distance) {
    return Address(address.offset() - distance.count());
}
constexpr Bytes operator-(Address high, Address low) {
    return Bytes(high.offset() - low.offset());
}

/// The addresses from `start` up to, but not including, `end`.
struct Range {
    Address start;
    Address end;

    constexpr Bytes size() const { return end - start; }
    constexpr bool empty() const { return start >= end; }
    /// One comparison: an address below `start` wraps round to a huge distance.
    constexpr bool contains(Address address) const { return (address - start).count() < size().count(); }
    constexpr bool operator==(const Range&) const = default;
};

/// Below this lies the runtime area: literals, Class objects and the like, which never move or die.
inline constexpr Address heapStart{(64_MB).count()};

} // namespace gclab
