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
    /// Whether the source is nothing but // comments, and one of them is //EMPTY_HEAP.
    bool describesEmptyHeap() const;
};

/// A scenario that has been checked and compiled, and can be run any number of times.
struct Launch {
    /// Throws UserError, which is a java::CompileError if it has a place in the source.
    /// An empty heap makes sense only where someone can act on it `byHand`.
    explicit Launch(const Scenario& scenario, bool byHand = false);

    std::unique_ptr<Workload> workload() const;
    /// For the window, whose panel for the log is never left empty, and for a lesson, which quotes that.
    Options optionsWithLog() const;

    Settings settings;                            ///< with the warnings of the heap's plan
    std::shared_ptr<const java::Program> program; ///< null for an empty heap
    std::vector<std::string> arguments;
};

} // namespace gclab
