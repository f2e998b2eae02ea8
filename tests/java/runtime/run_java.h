#pragma once

#include "core-gc/machine/experiment.h"
#include "core-gc/options/options.h"

#include <string>

namespace gclab::java {

struct Program;

struct Finished {
    Outcome outcome;
    std::string out, err, gcLog;
};

/// A verified heap of a fixed size.
Options heapOf(Bytes size, CollectorId collector = CollectorId::Serial);

Finished runJava(const std::shared_ptr<const Program>& program, const Options& options,
                 std::vector<std::string> arguments = {});

/// Compiles Main.java: on line 1 the class and its other `members`, and from line 2 the body of main.
std::shared_ptr<const Program> compileMain(const std::string& body, const std::string& members = "");

} // namespace gclab::java
