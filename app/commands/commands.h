#pragma once

// Each command returns the exit status, and throws UserError.

#include "app/commands/command_line.h"

namespace gclab {

int runCommand(const CommandLine& line);
int explainCommand(const CommandLine& line);
int helpCommand();
/// Needs a QApplication.
int windowCommand(const CommandLine& line);

} // namespace gclab
