#include "core-gc/java/runtime/objects/array_contents.h"

namespace gclab::java {

std::u16string readChars(const ObjectMemory& memory, Ref charArray) {
    std::u16string text(memory.lengthOf(charArray), u'\0');
    for (size_t i = 0; i < text.size(); ++i) text[i] = memory.read<char16_t>(charArray + elementsOffset + 2_B * i);
    return text;
}

void writeChars(const ObjectMemory& memory, Ref charArray, std::u16string_view text) {
    for (size_t i = 0; i < text.size(); ++i) memory.write(charArray + elementsOffset + 2_B * i, text[i]);
}

void writeInts(const ObjectMemory& memory, Ref intArray, const std::vector<int32_t>& values) {
    for (size_t i = 0; i < values.size(); ++i) memory.write(intArray + elementsOffset + 4_B * i, values[i]);
}

} // namespace gclab::java
