#include "core-gc/java/runtime/text.h"

#include <codecvt>

namespace gclab::java {
namespace {

struct Utf8 : std::codecvt_utf8_utf16<char16_t> {};

/// Runs one direction of the standard converter, putting `replacement` for each unit that it refuses.
template <typename To, typename From, typename Convert>
std::basic_string<To> convert(std::basic_string_view<From> text, size_t growth, To replacement, Convert step) {
    std::basic_string<To> result(text.size() * growth, To());
    const From *from = text.data(), *const end = from + text.size();
    To* to = result.data();
    while (from != end) {
        std::mbstate_t state{};
        (Utf8().*step)(state, from, end, from, to, result.data() + result.size(), to);
        if (from == end) break;
        *to++ = replacement;
        ++from;
    }
    result.resize(to - result.data());
    return result;
}

} // namespace

std::string encodeUtf8(std::u16string_view text) {
    return convert(text, 3, '?', &Utf8::out);
}

std::u16string decodeUtf8(std::string_view utf8) {
    return convert(utf8, 1, u'\uFFFD', &Utf8::in);
}

std::u16string readChars(const ObjectMemory& memory, Ref charArray) {
    std::u16string text(memory.lengthOf(charArray), u'\0');
    for (size_t i = 0; i < text.size(); ++i) text[i] = memory.read<char16_t>(charArray + elementsOffset + 2_B * i);
    return text;
}

void writeChars(const ObjectMemory& memory, Ref charArray, std::u16string_view text) {
    for (size_t i = 0; i < text.size(); ++i) memory.write(charArray + elementsOffset + 2_B * i, text[i]);
}

} // namespace gclab::java
