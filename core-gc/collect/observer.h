#pragma once

#include "core-gc/journal/recording/worker_trace.h"

namespace gclab {

// Each algorithm is written once, and takes one of these as a template argument. It reports what it does as
//
//     observe([&](WorkerTrace& trace) { trace.copied(...); });
//
// which at full speed compiles to nothing.

struct Unobserved {
    static constexpr bool recording = false;

    Unobserved(Recorder*, WorkerId) {}
    void operator()(const auto&) const {}
    static WorkerTrace* trace() { return nullptr; }
};

class Observed {
public:
    static constexpr bool recording = true;

    Observed(Recorder* recorder, WorkerId worker) : trace_(*recorder, worker) {}
    void operator()(const auto& report) { report(trace_); }
    WorkerTrace* trace() { return &trace_; }

private:
    WorkerTrace trace_;
};

/// Calls `algorithm.template operator()<Observer>()` with the observer that suits the run.
decltype(auto) withObserver(const Recorder* recorder, const auto& algorithm) {
    return recorder ? algorithm.template operator()<Observed>() : algorithm.template operator()<Unobserved>();
}

} // namespace gclab
