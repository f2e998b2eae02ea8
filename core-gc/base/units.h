#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace gclab {

/// An amount of memory.
class Bytes {
public:
    constexpr Bytes() = default;
    constexpr explicit Bytes(uint64_t count) : count_(count) {}

    constexpr uint64_t count() const { return count_; }
    constexpr double real() const { return double(count_); }
    constexpr bool operator==(const Bytes&) const = default;
    /// Spelt out, since g++ 12 makes two branches of each `<` that comes from a defaulted one.
    constexpr auto operator<=>(const Bytes& other) const { return count_ <=> other.count_; }

    constexpr Bytes operator+(Bytes other) const { return Bytes(count_ + other.count_); }
    constexpr Bytes operator-(Bytes other) const { return Bytes(count_ - other.count_); }
    constexpr Bytes operator*(uint64_t factor) const { return Bytes(count_ * factor); }
    constexpr Bytes operator/(uint64_t divisor) const { return Bytes(count_ / divisor); }
    constexpr uint64_t operator/(Bytes other) const { return count_ / other.count_; }
    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr Bytes& operator-=(Bytes other) { return *this = *this - other; }

    constexpr Bytes scaled(double factor) const { return Bytes(uint64_t(real() * factor)); }
    constexpr Bytes roundedDown(Bytes grain) const { return grain * (*this / grain); }
    constexpr Bytes roundedUp(Bytes grain) const { return (*this + grain - Bytes(1)).roundedDown(grain); }
    /// What is left after taking `other` away; nothing if `other` is more.
    constexpr Bytes less(Bytes other) const { return other < *this ? *this - other : Bytes(); }

private:
    uint64_t count_ = 0;
};

constexpr Bytes operator""_B(unsigned long long count) {
    return Bytes(count);
}
constexpr Bytes operator""_KB(unsigned long long count) {
    return Bytes(count << 10);
}
constexpr Bytes operator""_MB(unsigned long long count) {
    return Bytes(count << 20);
}

inline constexpr Bytes wordSize = 8_B;

/// A length of time, or a moment counted from the start of the run.
using Duration = std::chrono::nanoseconds;

constexpr double inSeconds(Duration duration) {
    return double(duration.count()) / 1e9;
}

} // namespace gclab
