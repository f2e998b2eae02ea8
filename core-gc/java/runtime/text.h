#pragma once

#include "core-gc/heap/object_memory.h"

#include <string>
#include <string_view>

namespace gclab::java {

/// As a JVM does it: a lone surrogate becomes '?', and bytes that are not UTF-8 become U+FFFD.
std::string toUtf8(std::u16string_view text);
std::u16string toUtf16(std::string_view utf8);

std::u16string readChars(const ObjectMemory& memory, Ref charArray);
/// Fills an array that no other thread has seen yet.
void writeChars(const ObjectMemory& memory, Ref charArray, std::u16string_view text);

} // namespace gclab::java
