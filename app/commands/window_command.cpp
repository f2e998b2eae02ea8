#include "app/commands/commands.h"

namespace gclab {

int windowCommand(const CommandLine&) {
    throw UserError(Message(GCLAB_TEXT("Name a command: gclab run File.java")));
}

} // namespace gclab
