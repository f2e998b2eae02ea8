#pragma once

#include "core-gc/java/bytecode/program.h"

#include <span>

namespace gclab::java {

/// Gives a class's own fields, which come in declaration order, the offsets that HotSpot gives them.
/// `inherited` are its superclass's, by rising offset. Returns the size of an instance.
std::uint32_t layOutInstance(std::string_view className, std::span<const Field> inherited, std::span<Field> own);
/// Statics are roots, but their offsets give the order in which HotSpot comes to them.
void layOutStatics(std::span<Field> fields);

} // namespace gclab::java
