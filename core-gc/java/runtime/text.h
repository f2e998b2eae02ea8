#pragma once

#include "core-gc/heap/object_memory.h"

#include <string>
#include <string_view>

namespace gclab::java {

/// As a JVM does it: a lone surrogate becomes '?', and bytes that are not UTF-8 become U+FFFD.
std::string encodeUtf8(std::u16string_view text);
std::u16string decodeUtf8(std::string_view utf8);

std::u16string readChars(const ObjectMemory& memory, Ref charArray);
/// Fills an array that no other thread has seen yet.
void writeChars(const ObjectMemory& memory, Ref charArray, std::u16string_view text);

} // namespace gclab::java
