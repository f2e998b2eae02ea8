#pragma once

#include <cmath>
#include <limits>
#include <string>

/// Java's rules for numbers where they differ from C++'s; constant folding and the interpreter must agree on them.
namespace gclab::java {

/// Java's cast from floating point to int or long: NaN gives 0, and values out of range give the nearest end.
template <typename Integer, typename Real>
Integer saturate(Real value) {
    using Limits = std::numeric_limits<Integer>;
    if (std::isnan(value)) return 0;
    if (value >= static_cast<Real>(Limits::max())) return Limits::max();
    if (value <= static_cast<Real>(Limits::min())) return Limits::min();
    return static_cast<Integer>(value);
}

/// As Double.toString and Float.toString: "1.0", "0.001", "1.0E7", "NaN".
std::string javaText(double value);
std::string javaText(float value);

} // namespace gclab::java
