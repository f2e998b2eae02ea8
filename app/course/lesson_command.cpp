#include "app/commands/commands.h"

namespace gclab {
namespace {

int openLesson(const CommandLine&) {
    throw UserError(Message("gclab lesson is not available yet."));
}

} // namespace

Command lessonCommand() {
    return {.name = "lesson",
            .usage = "[NUMBER|FILE] [--check]",
            .summary = GCLAB_TEXT("Open a lesson of the course."),
            .operand = Operand::OptionalWord,
            .options = {{"--check", "",
                         GCLAB_TEXT("Play the lesson, or all of them, with no window, and test what it claims.")}},
            .needs = [](const CommandLine& line) { return line.has("--check") ? Needs::Fonts : Needs::Display; },
            .perform = openLesson};
}

} // namespace gclab
