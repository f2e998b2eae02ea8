#pragma once

#include "core-gc/java/semantics/classes/class_table.h"

namespace gclab::java {

/// Follows the paths through a checked body. Refuses unreachable statements, a missing return, a variable that may be
/// read before it is assigned, a second assignment to a final or captured one, and unhandled checked exceptions.
void checkFlow(ClassTable& classes, MethodSymbol& method);

} // namespace gclab::java
