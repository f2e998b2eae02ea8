#pragma once

#include "core-gc/machine/experiment.h"

namespace gclab::java {
struct Program;
}

namespace gclab::test {

struct JavaRun {
    Outcome outcome;
    std::string output, errors, log;
};

/// A verified heap of a fixed size.
Options heapOf(Bytes size, CollectorId collector = CollectorId::Serial);

/// Compiles Main.java: on line 1 the class and its other `members`, and from line 2 the body of main.
std::shared_ptr<const java::Program> compileMain(const std::string& body, const std::string& members = "");

/// At full speed.
JavaRun runJava(const std::shared_ptr<const java::Program>& program, const Options& options,
                std::vector<std::string> arguments = {});
/// The same. `flags` win over the source's own //JAVA_OPTIONS.
JavaRun runJava(std::string_view flags, std::string_view source);

/// Recorded, and run to its end.
std::unique_ptr<Experiment> recordJava(std::string_view flags, std::string_view source,
                                       Bytes historyCap = Experiment::defaultHistoryCap);

void runAll(Experiment& experiment);
/// All that the run has printed and logged.
std::string outputOf(const Experiment& experiment);

/// Every event of that type, inside folded steps too.
template <typename Event>
std::vector<Event> eventsOf(const History& history) {
    std::vector<Event> found;
    for (StepNumber step = history.firstStep(); step <= history.lastStep(); ++step) {
        history.find({step}, [&](const Happening& happening) {
            if (const auto* event = std::get_if<Event>(&happening.headline)) found.push_back(*event);
            return false;
        });
    }
    return found;
}

/// `path` is relative to tests/.
std::string readTestFile(const std::string& path);

size_t occurrences(std::string_view text, std::string_view part);

} // namespace gclab::test
