#pragma once

#include "app/commands/command_line.h"

namespace gclab {

/// In the order of the help. The first is the window, which has no name.
const std::vector<Command>& commands();

// Each is described in a file of its own.
Command runCommand();
Command explainCommand();
Command renderCommand();
Command compareCommand();
Command lessonCommand();
Command attachCommand();

/// Needs a QApplication. Returns the exit status, and throws UserError.
int windowCommand(const CommandLine& line);

void printHelp();

} // namespace gclab
