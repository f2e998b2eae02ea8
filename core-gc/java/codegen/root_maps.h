#pragma once

#include "core-gc/java/bytecode/program.h"
#include "core-gc/java/syntax/source_file.h"

namespace gclab::java {

/// What an instruction's result means when it goes into a local.
struct LocalWrite {
    std::uint16_t variable = Root::unnamed;
    bool isWide = false; ///< a long or a double: it claims the next slot too
};

/// Finds the roots before each instruction, as HotSpot's interpreter does. A local is a root while it holds a reference
/// on every path, whether or not it is in scope or will be read. A temporary is a root until its last use.
///
/// `writes` has an entry for each instruction, and then one for each handler. This also proves that no instruction
/// takes anything but a reference for one.
RootMaps findRoots(const Program& program, const Method& method, const std::vector<LocalWrite>& writes, const Span& at);

[[noreturn]] void refuseLargeMethod(const Span& at);

} // namespace gclab::java
