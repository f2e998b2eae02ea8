#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

/// Java's operators, for constant folding and for the interpreter. Integers wrap round, so they are worked on as
/// unsigned, whose overflow C++ defines.
namespace gclab::java::arithmetic {

template <typename Number>
auto wrapping(Number number) {
    if constexpr (std::is_integral_v<Number>)
        return std::make_unsigned_t<Number>(number);
    else
        return number;
}

template <typename Integer>
unsigned shiftCount(Integer count) {
    return unsigned(count) & (sizeof(Integer) * 8 - 1);
}

// clang-format off
template <typename N> N add(N a, N b) { return N(wrapping(a) + wrapping(b)); }
template <typename N> N subtract(N a, N b) { return N(wrapping(a) - wrapping(b)); }
template <typename N> N multiply(N a, N b) { return N(wrapping(a) * wrapping(b)); }
template <typename N> N negate(N a) { return N(-wrapping(a)); }
template <typename N> N bitAnd(N a, N b) { return a & b; }
template <typename N> N bitOr(N a, N b) { return a | b; }
template <typename N> N bitXor(N a, N b) { return a ^ b; }
template <typename N> N shiftLeft(N a, N b) { return N(wrapping(a) << shiftCount(b)); }
template <typename N> N shiftRight(N a, N b) { return a >> shiftCount(b); }
template <typename N> N shiftRightUnsigned(N a, N b) { return N(wrapping(a) >> shiftCount(b)); }
// clang-format on

/// An integer divisor must not be 0.
template <typename Number>
Number divide(Number a, Number b) {
    if constexpr (std::is_integral_v<Number>)
        return b == -1 ? negate(a) : a / b;
    else
        return a / b;
}

template <typename Number>
Number remainder(Number a, Number b) {
    if constexpr (std::is_integral_v<Number>)
        return b == -1 ? 0 : a % b;
    else
        return std::fmod(a, b);
}

template <typename Real>
int32_t compare(Real a, Real b, int32_t ifUnordered) {
    return a < b ? -1 : a > b ? 1 : a == b ? 0 : ifUnordered;
}

} // namespace gclab::java::arithmetic
