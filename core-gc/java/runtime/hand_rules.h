#pragma once

#include "core-gc/base/ids.h"
#include "core-gc/base/units.h"

#include <optional>
#include <vector>

/// What the user may do by hand to the heap of a Java program: only what the program's own code could have done, short
/// of running a constructor. The interpreter checks for null everywhere, but trusts the declared type of a slot.
namespace gclab::java {

struct Program;

/// See Workload::handTypes().
std::vector<TypeId> handTypesOf(const Program& program);
/// See Workload::canHold().
bool mayStoreByHand(const Program& program, TypeId holder, Bytes offset, std::optional<TypeId> value);

} // namespace gclab::java
