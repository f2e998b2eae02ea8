#include "core-gc/java/bytecode/unicode.h"

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/utf8.hpp>

namespace gclab::java {
namespace {

bool isHighSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

bool isLowSurrogate(char32_t unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}

void appendUtf8(std::string& utf8, char32_t character) {
    constexpr char32_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    utf8 += static_cast<char>(leads[following] | character >> 6 * following);
    while (following-- > 0) utf8 += static_cast<char>(0x80 | (character >> 6 * following & 0x3F));
}

} // namespace

char32_t takeCharacter(std::string_view& text) {
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy, tao::pegtl::eol::lf, const char*> input(text, "");
    const auto character = tao::pegtl::internal::peek_utf8::peek(input);
    text.remove_prefix(character ? character.size : 1);
    return character ? character.data : U'\uFFFD';
}

void appendCharacter(std::u16string& text, char32_t character) {
    if (character < 0x10000) {
        text += static_cast<char16_t>(character);
    } else {
        text += static_cast<char16_t>(0xD800 + ((character - 0x10000) >> 10));
        text += static_cast<char16_t>(0xDC00 + (character & 0x3FF));
    }
}

std::u16string decodeUtf8(std::string_view utf8) {
    std::u16string text;
    while (!utf8.empty()) appendCharacter(text, takeCharacter(utf8));
    return text;
}

std::string encodeUtf8(std::u16string_view text) {
    std::string utf8;
    utf8.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        char32_t character = text[i];
        if (isHighSurrogate(character) && i + 1 < text.size() && isLowSurrogate(text[i + 1]))
            character = 0x10000 + ((character & 0x3FF) << 10 | (text[++i] & 0x3FF));
        appendUtf8(utf8, isHighSurrogate(character) || isLowSurrogate(character) ? U'?' : character);
    }
    return utf8;
}

} // namespace gclab::java
