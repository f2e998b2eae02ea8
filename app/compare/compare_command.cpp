#include "app/commands/commands.h"

namespace gclab {
namespace {

int compareCollectors(const CommandLine&) {
    throw UserError(Message("gclab compare is not available yet."));
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .usage = "[options] File.java",
            .summary = GCLAB_TEXT("One table: the program under each collector."),
            .operand = Operand::JavaFile,
            .perform = compareCollectors};
}

} // namespace gclab
