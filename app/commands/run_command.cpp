#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "core-gc/base/standard_input.h"
#include "core-gc/java/runtime/java_workload.h"

namespace gclab {
namespace {

int runProgram(const CommandLine& line) {
    const Launch launch(line.scenario());
    std::unique_ptr<Workload> workload = java::makeWorkload(launch.program, launch.arguments, pollStandardInput);
    Console console(line, launch.settings); // last, so that a run which cannot start leaves an earlier log alone
    const auto sink = [&console](Stream stream, std::string_view text) { console.write(stream, text); };
    return console.finish(runToEnd(launch.settings.options, std::move(workload), sink));
}

} // namespace

Command runCommand() {
    return {.name = "run",
            .usage = "[options] File.java [args]",
            .summary = GCLAB_TEXT("No window: output, GC log and exit status as java gives them."),
            .operand = Operand::JavaFileAndRest,
            .perform = runProgram};
}

} // namespace gclab
