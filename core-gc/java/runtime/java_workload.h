#pragma once

#include "core-gc/machine/host.h"

#include <memory>
#include <string>
#include <vector>

namespace gclab::java {

struct Program;

/// System.in, in the form of pollStandardInput(). With none, the input is at its end.
using InputSource = std::optional<int> (*)();

/// A workload that runs the program's main method with these (UTF-8) arguments. A program with no main runs its only
/// entry point. Throws UserError if it has none, or several.
std::unique_ptr<Workload> makeWorkload(std::shared_ptr<const Program> program, std::vector<std::string> arguments,
                                       InputSource input = nullptr);

} // namespace gclab::java
