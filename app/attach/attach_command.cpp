#include "app/attach/attach_feature.h"
#include "app/attach/jvm_report.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/window_command.h"
#include "app/lab/lab.h"
#include "widgets/text/quantities.h"

#include <fmt/core.h>

namespace gclab {
namespace {

void printJvms() {
    const std::vector<LocalJvm> jvms = localJvms();
    if (jvms.empty()) printErrorLine(translated(Message(GCLAB_TEXT("No JVM of yours is running."))));
    for (const LocalJvm& jvm : jvms)
        printLine(QString::fromStdString(fmt::format("{:<8} {:<17} {:<11} {}", uint32_t(jvm.id()), jvm.facts().version,
                                                     jvm.facts().collectorName, jvm.facts().command)));
}

int attachToJvm(const CommandLine& line) {
    const auto id = line.operand.empty() ? std::nullopt : std::optional(processIdIn(line.operand));
    if (!line.has("--print"))
        return runWindow(line.flags, [id](Lab& lab) {
            auto* feature = lab.findChild<AttachFeature*>();
            id ? feature->watch(*id) : feature->showPage();
        });
    if (id) {
        LocalJvm jvm(*id);
        printLine(reportOf(jvm, jvm.sample()).join('\n'));
    } else {
        printJvms();
    }
    return 0;
}

} // namespace

Command attachCommand() {
    return {
        .name = "attach",
        .usage = "[PID] [--print]",
        .summary = GCLAB_TEXT("Watch a real JVM."),
        .operand = Operand::OptionalWord,
        .options = {{"--print", "", GCLAB_TEXT("No window: print one sample as text, or with no PID list the JVMs.")}},
        .needs = [](const CommandLine& line) { return line.has("--print") ? Needs::Nothing : Needs::Display; },
        .perform = attachToJvm};
}

} // namespace gclab
