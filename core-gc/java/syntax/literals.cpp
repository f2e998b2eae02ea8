#include "core-gc/java/syntax/literals.h"
#include "core-gc/java/bytecode/unicode.h"

#include <algorithm>
#include <charconv>

namespace gclab::java {
namespace {

template <typename Value, typename Format>
Value convert(const Span& token, std::string_view digits, Format format) {
    Value value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, format);
    if (error == std::errc::result_out_of_range) {
        fail(token, GCLAB_TEXT("The number %1 is outside the range of its type."), token.text());
    }
    if (error != std::errc() || end != digits.data() + digits.size()) {
        fail(token, GCLAB_TEXT("%1 is not a valid number."), token.text());
    }
    return value;
}

/// `rest` starts after the backslash.
char16_t takeEscape(std::string_view& rest, const Span& token) {
    const Span at{token.file, static_cast<std::uint32_t>(rest.data() - 1 - token.file->text().data()), 2};
    if (const std::size_t index = std::string_view("btnfrs\"'\\").find(rest[0]); index != std::string_view::npos) {
        rest.remove_prefix(1);
        return u"\b\t\n\f\r \"'\\"[index];
    }
    const bool isUnicode = rest[0] == 'u';
    rest.remove_prefix(std::min(rest.find_first_not_of('u'), rest.size()));
    const std::string_view digits = rest.substr(0, isUnicode ? 4 : rest[0] <= '3' ? 3 : 2);
    std::uint16_t value = 0;
    const std::size_t length =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, isUnicode ? 16 : 8).ptr - digits.data();
    if (length < (isUnicode ? 4U : 1U)) {
        fail(at, GCLAB_TEXT("This is not an escape that Java knows. A backslash itself is written twice."));
    }
    rest.remove_prefix(length);
    return value;
}

} // namespace

NumberLiteral readNumber(const Span& token, bool isNegated) {
    using Kind = NumberLiteral::Kind;
    std::string text;
    for (const char character : token.text()) {
        if (character != '_') text += character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    }
    std::string_view digits = text;
    const bool isHex = digits.starts_with("0x");
    const bool isBinary = digits.starts_with("0b");
    if (isHex || isBinary) digits.remove_prefix(2);

    if (!isBinary && digits.find_first_of(isHex ? "p" : ".efd") != std::string_view::npos) {
        const auto format = isHex ? std::chars_format::hex : std::chars_format::general;
        const bool isFloat = digits.ends_with('f');
        if (isFloat || digits.ends_with('d')) digits.remove_suffix(1);
        if (isFloat) return {Kind::Float, 0, convert<float>(token, digits, format)};
        return {Kind::Double, 0, convert<double>(token, digits, format)};
    }

    const bool isLong = digits.ends_with('l');
    if (isLong) digits.remove_suffix(1);
    const int base = isHex ? 16 : isBinary ? 2 : digits.starts_with('0') ? 8 : 10;
    const auto value = convert<std::uint64_t>(token, digits, base);
    const std::uint64_t allBits = isLong ? UINT64_MAX : UINT32_MAX;
    if (value > (base == 10 ? allBits / 2 + (isNegated ? 1 : 0) : allBits)) {
        fail(token,
             isLong ? GCLAB_TEXT("The number %1 is outside the range of its type.")
                    : GCLAB_TEXT("%1 is too large for an int. Write %1L for a long."),
             token.text());
    }
    if (isLong) return {Kind::Long, static_cast<std::int64_t>(value)};
    return {Kind::Int, static_cast<std::int32_t>(value)};
}

std::u16string readQuoted(const Span& token) {
    std::u16string text;
    for (std::string_view rest = token.text().substr(1, token.length - 2); !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        appendCharacter(text, character == '\\' ? takeEscape(rest, token) : character);
    }
    return text;
}

} // namespace gclab::java
