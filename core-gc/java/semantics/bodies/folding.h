#pragma once

#include "core-gc/java/semantics/tree.h"

namespace gclab::java {

/// If the operands of a primitive operation are constants, turns it into its value. Division by zero is left to throw.
void fold(Expr& operation);
/// A constant as string concatenation shows it.
std::u16string textOf(const Expr& constant);

} // namespace gclab::java
