#pragma once

#include "core-gc/options/flag_set.h"

#include <memory>

namespace gclab {

class Workload;
namespace java {
struct Program;
}

/// All that decides a run.
struct Scenario {
    std::string fileName; ///< as stack traces give it: "Shop.java"
    std::string source;
    FlagSet flags; ///< they win over the source's //JAVA_OPTIONS lines
    std::vector<std::string> arguments;

    /// Throws java::CompileError for a fault in a //JAVA_OPTIONS line.
    FlagSet allFlags() const;
};

/// A scenario that has been checked and compiled, and can be run any number of times.
struct Launch {
    /// Throws UserError, which is a java::CompileError if it has a place in the source.
    explicit Launch(const Scenario& scenario);

    std::unique_ptr<Workload> workload() const;

    Settings settings; ///< with the warnings of the heap's plan
    std::shared_ptr<const java::Program> program;
    std::vector<std::string> arguments;
};

} // namespace gclab
