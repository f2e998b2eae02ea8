#include "app/commands/commands.h"

namespace gclab {

const std::vector<Command>& commands() {
    static const std::vector<Command> table = {
        {.usage = "[options] [File.java]",
         .summary = GCLAB_TEXT("The window: an example, playing; or the file, paused at its start."),
         .operand = Operand::OptionalJavaFile,
         .options = {{"--present", "", GCLAB_TEXT("Start in presenter mode.")}},
         .needs = Command::always<Needs::Display>,
         .perform = windowCommand},
        runCommand(),
        explainCommand(),
        renderCommand(),
        compareCommand(),
        lessonCommand(),
        attachCommand(),
    };
    return table;
}

} // namespace gclab
