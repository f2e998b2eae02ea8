#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/compare/report_formats.h"
#include "app/compare/request.h"
#include "core-gc/collectors/registry.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/statistics/comparison_text.h"

#include <fmt/format.h>

#include <QLocale>

namespace gclab {
namespace {

enum class ReportFormat : uint8_t { Table, Csv, Json };

Bytes allocationLimitOf(const std::string& text) {
    try {
        if (const int64_t size = parseFlagValue(*findFlag("MaxHeapSize"), text); size > 0) return Bytes(uint64_t(size));
    } catch (const FlagError&) {
        // Its message would be about -Xmx.
    }
    throw UserError(Message(GCLAB_TEXT("--allocation needs a size such as 500m or 4g, not '%1'."), text));
}

/// A flag that only some collectors read makes their rows less comparable.
std::vector<Message> remarksOnFlags(const ComparisonRequest& request) {
    FlagSet flags = request.flags;
    flags.algorithm.reset();
    std::vector<Message> remarks = flags.resolve().notes;
    if (!request.flags.logFile.empty())
        remarks.emplace_back(GCLAB_TEXT("gclab compare writes no GC log, so -Xloggc is ignored."));
    std::map<const Flag*, std::string> ignoredBy;
    for (const CollectorEntry* collector : request.collectors)
        for (const Flag* flag : request.flags.idleUnder(collector->id))
            if (flag->topic != FlagTopic::Choice)
                ignoredBy[flag].append(ignoredBy[flag].empty() ? "" : ", ").append(collector->name);
    std::map<std::string, FlagSet> groups;
    for (const auto& [flag, names] : ignoredBy) groups[names].set(*flag, *request.flags.value(*flag));
    for (const auto& [names, group] : groups)
        remarks.emplace_back(GCLAB_TEXT("These flags do not apply to %1: %2"), names,
                             fmt::format("{}", fmt::join(group.words(), " ")));
    return remarks;
}

int printComparison(const CommandLine& line) {
    QLocale::setDefault(QLocale::c());
    const auto format = ReportFormat(line.choice("--format", {"table", "csv", "json"}));
    ComparisonRequest request = requestFor(line.scenario(), line.has("--all"));
    if (line.has("--clock")) request.modelled = line.choice("--clock", {"real", "modelled"}) == 1;
    if (const auto size = line.value("--allocation")) request.allocationLimit = allocationLimitOf(*size);
    if (const auto seconds = line.number("--time-limit")) request.timeLimit = std::chrono::seconds(*seconds);
    request.runs = line.number("--runs");
    printWarnings(remarksOnFlags(request));

    const Comparison comparison = *compareCollectors(request, [](const CollectorEntry&, double) { return true; });
    printLine(format == ReportFormat::Csv    ? reportAsCsv(comparison)
              : format == ReportFormat::Json ? reportAsJson(comparison)
                                             : reportAsText(comparison));
    if (format != ReportFormat::Table)
        for (const QString& sentence : methodOf(comparison)) printErrorLine(sentence);
    return Console(line, {}).finish({});
}

} // namespace

Command compareCommand() {
    return {
        .name = "compare",
        .usage = "[options] File.java",
        .summary = GCLAB_TEXT("One table: the program under each collector."),
        .operand = Operand::JavaFile,
        .options = {{"--format", "table|csv|json", GCLAB_TEXT("What to print. CSV and JSON have every figure.")},
                    {"--all", "", GCLAB_TEXT("The textbook algorithms too.")},
                    {"--allocation", "SIZE",
                     GCLAB_TEXT("Stop each run when it has allocated this much. Default: 16 heaps.")},
                    {"--time-limit", "SECONDS", GCLAB_TEXT("Stop each run after this long. Default: 10.")},
                    {"--runs", "N",
                     GCLAB_TEXT("Runs of each collector on the real clock. Default: 3, or fewer if they are slow.")},
                    {"--clock", "real|modelled", GCLAB_TEXT("Default: real, but modelled for a heap of up to 64 KB.")}},
        .perform = printComparison};
}

} // namespace gclab
