#pragma once

#include "core-gc/java/syntax/arena.h"
#include "core-gc/java/syntax/ast.h"

namespace gclab::java {

enum class MethodBodies : std::uint8_t { Parse, Skip };

/// These throw CompileError at the first fault. No tree is higher than limits::nesting.
const Node& parseUnit(const Tokens& tokens, MethodBodies bodies, Arena& arena);
const Node& parseSkippedBlock(const Tokens& tokens, const Node& skipped, Arena& arena);

} // namespace gclab::java
