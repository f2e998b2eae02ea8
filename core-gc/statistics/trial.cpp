#include "core-gc/statistics/trial.h"

#include "core-gc/journal/recording/gate.h"
#include "core-gc/machine/machine.h"
#include "core-gc/statistics/ledger.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

/// The first line of the latest stack trace on standard error that nothing caught.
class LastException {
public:
    void read(std::string_view text) {
        for (const char c : text) {
            if (c != '\n') {
                if (line_.size() < longestLine) line_ += c;
                continue;
            }
            if (line_.starts_with("Exception in thread ")) found_ = line_.substr(line_.find("\" ") + 2);
            line_.clear();
        }
    }
    const std::string& text() const { return found_; }

private:
    static constexpr size_t longestLine = 200;
    std::string line_, found_;
};

void explainEnd(Trial& trial, const Outcome& outcome, const std::string& exception) {
    const bool endedItself = outcome.ending == event::Ending::Finished || outcome.ending == event::Ending::Exited;
    if (exception.starts_with("java.lang.OutOfMemoryError")) {
        trial.end = Trial::End::OutOfMemory;
        trial.detail = Message("%1", exception);
    } else if (trial.statistics.symptoms.outOfMemory != 0) {
        trial.end = Trial::End::OutOfMemory;
        trial.detail = Message(GCLAB_TEXT("The program caught an OutOfMemoryError."));
    } else if (!endedItself || (outcome.ending == event::Ending::Finished && outcome.status != 0)) {
        trial.end = Trial::End::Failed;
        trial.detail = endedItself ? Message("%1", exception) : outcome.detail;
    }
}

} // namespace

std::optional<Trial> runTrial(Options options, std::unique_ptr<Workload> workload, const TrialRules& rules,
                              FunctionRef<bool(double)> goOn) {
    options.printGc = options.printGcDetails = options.printTenuringDistribution = false;
    options.gcLogFile.clear();
    LastException exception;
    const auto sink = [&](Stream stream, std::string_view text) {
        if (stream == Stream::Err) exception.read(text);
    };
    const auto start = std::chrono::steady_clock::now();
    Machine machine(options, std::move(workload), rules.modelled ? std::optional(4_MB) : std::nullopt, sink,
                    rules.allocationLimit);
    if (rules.modelled) machine.gate().setGoal(StepNumber(UINT64_MAX));

    std::optional<Outcome> outcome;
    while (!(outcome = machine.awaitOutcome(20ms))) {
        const double time = inSeconds(std::chrono::steady_clock::now() - start) / inSeconds(rules.timeLimit);
        const double allocation = machine.ledger().addAllocation({}).real() / rules.allocationLimit.real();
        if (!goOn(std::min(1.0, std::max(time, allocation)))) return {};
        if (time >= 1) machine.stop();
    }

    Trial trial{Trial::End::Finished, {}, machine.ledger().now(), machine.ledger().marks()};
    if (machine.wasStopped())
        trial.end =
            trial.statistics.allocated >= rules.allocationLimit ? Trial::End::AllocationLimit : Trial::End::TimeLimit;
    explainEnd(trial, *outcome, exception.text());
    return trial;
}

} // namespace gclab
