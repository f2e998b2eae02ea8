#pragma once

#include "core-gc/heap/object_memory.h"

#include <string>
#include <string_view>
#include <vector>

namespace gclab::java {

std::u16string readChars(const ObjectMemory& memory, Ref charArray);

// These fill an array that no other thread has seen yet.
void writeChars(const ObjectMemory& memory, Ref charArray, std::u16string_view text);
void writeInts(const ObjectMemory& memory, Ref intArray, const std::vector<int32_t>& values);

} // namespace gclab::java
