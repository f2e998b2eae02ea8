#include "core-gc/java/bytecode/java_numbers.h"

#include <array>
#include <charconv>

namespace gclab::java {
namespace {

template <typename Real>
std::string shortestText(Real value) {
    if (std::isnan(value)) return "NaN";
    if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
    const auto print = [&](auto... format) {
        std::array<char, 40> buffer{};
        return std::string(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, format...).ptr);
    };
    if (value == 0 || (std::abs(value) >= static_cast<Real>(1e-3) && std::abs(value) < static_cast<Real>(1e7))) {
        const std::string text = print(std::chars_format::fixed);
        return text.find('.') == std::string::npos ? text + ".0" : text;
    }
    std::string text = print(std::chars_format::scientific);
    if (text.find('.') == std::string::npos) text = print(std::chars_format::scientific, 1);
    const std::size_t exponent = text.find('e');
    return text.substr(0, exponent) + 'E' + std::to_string(std::stoi(text.substr(exponent + 1)));
}

} // namespace

std::string javaText(double value) {
    return shortestText(value);
}

std::string javaText(float value) {
    return shortestText(value);
}

} // namespace gclab::java
