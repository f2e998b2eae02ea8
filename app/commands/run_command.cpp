#include "app/commands/commands.h"
#include "app/commands/console.h"

namespace gclab {

int runCommand(const CommandLine& line) {
    const Launch launch(line.scenario());
    std::unique_ptr<Workload> workload = launch.workload();
    Console console(line, launch.settings); // last, so that a run which cannot start leaves an earlier log alone
    const auto sink = [&console](Stream stream, std::string_view text) { console.write(stream, text); };
    return console.finish(runToEnd(launch.settings.options, std::move(workload), sink));
}

} // namespace gclab
