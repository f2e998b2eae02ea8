#pragma once

#include <string>
#include <string_view>

/// Between the UTF-8 of files and terminals and the UTF-16 of Java's strings.
namespace gclab::java {

/// Removes the first character from `text`, which is not empty. A byte that is not UTF-8 gives U+FFFD.
char32_t takeCharacter(std::string_view& text);
void appendCharacter(std::u16string& text, char32_t character);

std::u16string decodeUtf8(std::string_view utf8);
/// As a JVM does it: a lone surrogate becomes '?'.
std::string encodeUtf8(std::u16string_view text);

} // namespace gclab::java
