#include "app/commands/commands.h"

namespace gclab {
namespace {

int attachToJvm(const CommandLine&) {
    throw UserError(Message("gclab attach is not available yet."));
}

} // namespace

Command attachCommand() {
    return {.name = "attach",
            .usage = "[PID] [--print]",
            .summary = GCLAB_TEXT("Watch a real JVM."),
            .operand = Operand::OptionalWord,
            .options = {{"--print", "", GCLAB_TEXT("No window: print one sample as text.")}},
            .needs = [](const CommandLine& line) { return line.has("--print") ? Needs::Nothing : Needs::Display; },
            .perform = attachToJvm};
}

} // namespace gclab
