// Floating point: its bits, its text, and the functions of Math.

#include "core-gc/java/bytecode/java_numbers.h"
#include "core-gc/java/runtime/natives/natives.h"
#include "core-gc/java/runtime/threads/java_thread.h"

#include <charconv>

namespace gclab::java {
namespace {

double parseDigits(std::string_view text) {
    if (text.ends_with('d') || text.ends_with('D') || text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
    if (text.find_first_of("0123456789.") != 0) return NAN;
    double value = NAN;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size()) return NAN;
    if (error == std::errc::result_out_of_range) return text.find('-') == std::string_view::npos ? INFINITY : 0;
    return value;
}

/// C says that 1 to any power is 1; Java says so only for finite powers.
double power(double base, double exponent) {
    return std::abs(base) == 1 && !std::isfinite(exponent) ? NAN : std::pow(base, exponent);
}

} // namespace

void addNumberNatives(NativeTable& table) {
    table.add("java.lang.Float.floatToRawIntBits(float)", [](JavaThread&, uint32_t bits) { return bits; });
    table.add("java.lang.Float.intBitsToFloat(int)", [](JavaThread&, uint32_t bits) { return bits; });
    table.add("java.lang.Double.doubleToRawLongBits(double)", [](JavaThread&, uint64_t bits) { return bits; });
    table.add("java.lang.Double.longBitsToDouble(long)", [](JavaThread&, uint64_t bits) { return bits; });
    table.add("java.lang.Float.toString(float)",
              [](JavaThread& thread, float value) { return thread.newString(javaText(value)); });
    table.add("java.lang.Double.toString(double)",
              [](JavaThread& thread, double value) { return thread.newString(javaText(value)); });
    table.add("java.lang.Double.parseDigits(String)",
              [](JavaThread& thread, Ref text) { return parseDigits(thread.textOf(text)); });

#define ADD_MATH(name) table.add("java.lang.Math." #name "(double)", [](JavaThread&, double a) { return std::name(a); })
    ADD_MATH(floor), ADD_MATH(ceil), ADD_MATH(rint), ADD_MATH(sqrt), ADD_MATH(cbrt), ADD_MATH(exp), ADD_MATH(log);
    ADD_MATH(log10), ADD_MATH(sin), ADD_MATH(cos), ADD_MATH(tan), ADD_MATH(asin), ADD_MATH(acos), ADD_MATH(atan);
#undef ADD_MATH
    table.add("java.lang.Math.atan2(double,double)", [](JavaThread&, double y, double x) { return std::atan2(y, x); });
    table.add("java.lang.Math.hypot(double,double)", [](JavaThread&, double x, double y) { return std::hypot(x, y); });
    table.add("java.lang.Math.pow(double,double)", [](JavaThread&, double a, double b) { return power(a, b); });
}

} // namespace gclab::java
