#include "app/scenario/scenario.h"

#include "core-gc/java/compiler.h"
#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/machine/empty_heap.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/options/heap_plan.h"

#include <QByteArrayList>
#include <QString>

namespace gclab {

FlagSet Scenario::allFlags() const {
    return flags.over(parseFlagsInSource(fileName, source));
}

bool Scenario::describesEmptyHeap() const {
    if (source.find("//EMPTY_HEAP") == std::string::npos) return false;
    return std::ranges::all_of(QByteArray::fromStdString(source).split('\n'), [](const QByteArray& line) {
        const QString text = QString::fromUtf8(line).remove(QChar::ByteOrderMark).trimmed();
        return text.isEmpty() || text.startsWith("//");
    });
}

Launch::Launch(const Scenario& scenario, bool byHand)
    : settings(scenario.allFlags().resolve()), arguments(scenario.arguments) {
    for (const Message& warning : planHeap(settings.options).warnings) settings.warnings.push_back(warning);
    if (byHand && scenario.describesEmptyHeap()) return;
    program = java::compile(scenario.fileName, scenario.source, scenario.allFlags().method);
}

Options Launch::optionsWithLog() const {
    Options options = settings.options;
    if (!options.printGc && !options.printGcDetails) options.printGc = options.printGcDetails = true;
    return options;
}

std::unique_ptr<Workload> Launch::workload() const {
    return program ? java::makeWorkload(program, arguments) : makeEmptyHeap();
}

} // namespace gclab
