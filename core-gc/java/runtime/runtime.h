#pragma once

#include "core-gc/java/runtime/classes/class_states.h"
#include "core-gc/java/runtime/classes/linked_program.h"
#include "core-gc/java/runtime/classes/proxy_classes.h"
#include "core-gc/java/runtime/classes/statics.h"
#include "core-gc/java/runtime/java_workload.h"
#include "core-gc/java/runtime/objects/runtime_area.h"
#include "core-gc/java/runtime/objects/string_table.h"
#include "core-gc/java/runtime/threads/monitors.h"
#include "core-gc/machine/host.h"

namespace gclab::java {

/// What the threads of one run share.
struct Runtime {
    Runtime(const std::shared_ptr<const Program>& source, std::vector<std::string> mainArguments, Host& machine)
        : host(machine), arguments(std::move(mainArguments)), program(source, machine),
          statics(*source, machine.catalog()), area(machine, program), strings(machine, program, area),
          proxyClasses(machine, program), classStates(*source), monitors(machine.memory()) {}

    Host& host;
    const std::vector<std::string> arguments;
    const LinkedProgram program;
    Statics statics;
    RuntimeArea area;
    StringTable strings;
    ProxyClasses proxyClasses;
    ClassStates classStates;
    Monitors monitors;
    InputSource input;
    std::mutex inputMutex;
    /// The date at which Host::now() was zero, counted from 1970; zero until the program first asks.
    std::atomic<Duration> startDate{};
};

} // namespace gclab::java
