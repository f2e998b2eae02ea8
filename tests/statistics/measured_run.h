#pragma once

#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/statistics/trial.h"
#include "tests/support/java_run.h"

namespace gclab::test {

enum class Pace : uint8_t { Recorded, FullSpeed };

/// The later flags win.
inline Options optionsFrom(std::string_view flags, std::string_view over = {}) {
    return parsePastedFlags(over).over(parsePastedFlags(flags)).resolve().options;
}

/// Runs the body of main to its end. It may use `new Node(next)`, of 24 bytes, and the static `kept`.
inline Statistics measure(const Options& options, const std::string& body, Pace pace = Pace::Recorded) {
    const auto program =
        compileMain(body, "static Node kept; static class Node { Node next; Object load; Node(Node n) { next = n; } }");
    const TrialRules unlimited{Bytes(UINT64_MAX), std::chrono::hours(1), pace == Pace::Recorded};
    return runTrial(options, java::makeWorkload(program, {}), unlimited, [](double) { return true; })->statistics;
}

} // namespace gclab::test
