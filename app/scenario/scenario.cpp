#include "app/scenario/scenario.h"

#include "core-gc/java/compiler.h"
#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/options/heap_plan.h"

namespace gclab {

FlagSet Scenario::allFlags() const {
    return flags.over(parseFlagsInSource(fileName, source));
}

Launch::Launch(const Scenario& scenario) : settings(scenario.allFlags().resolve()), arguments(scenario.arguments) {
    for (const Message& warning : planHeap(settings.options).warnings) settings.warnings.push_back(warning);
    program = java::compile(scenario.fileName, scenario.source, scenario.allFlags().method);
}

std::unique_ptr<Workload> Launch::workload() const {
    return java::makeWorkload(program, arguments);
}

} // namespace gclab
