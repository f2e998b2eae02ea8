#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/patience.h"
#include "app/playback/recording.h"
#include "widgets/text/narration.h"

namespace gclab {
namespace {

class Explainer {
public:
    Explainer(Experiment& experiment, Console& console)
        : experiment_(experiment), history_(experiment.history()), console_(console) {}

    void explainRun() {
        for (StepNumber step = 0; reach(step); ++step) explain(step);
    }

    void explainCollection(uint32_t number, Patience& patience) {
        const auto await = [&] {
            patience.await(experiment_);
            passOnText();
        };
        for (StepNumber step = reachCollection(experiment_, number, await); reach(step); ++step) {
            explain(step);
            const auto record = history_.collection(number);
            if (!record || (record->ended && record->lastStep == step)) return;
        }
    }

private:
    /// False if the run ends before that step.
    bool reach(StepNumber step) {
        // Waking the threads costs more than a step, but in a large heap a few folded steps can fill the history.
        const StepNumber stride = experiment_.plan().maxHeap <= 1_MB ? 32 : 0;
        if (step > history_.lastStep()) {
            experiment_.runTo(step + stride);
            experiment_.awaitIdle();
            passOnText();
        }
        return step <= history_.lastStep();
    }

    /// The narration has the program's output in it, so standard output gets nothing else.
    void passOnText() {
        for (const TextRecord& record : history_.textSince(serial_)) {
            serial_ = record.serial;
            if (record.stream == Stream::Err || (record.stream == Stream::GcLog && console_.hasLogFile()))
                console_.write(record.stream, record.text);
        }
    }

    void explain(StepNumber step) {
        const Narration narration = narrate(history_.at({step}));
        printLine((narration.headline + ' ' + narration.reason).trimmed());
    }

    Experiment& experiment_;
    const History& history_;
    Console& console_;
    uint64_t serial_ = 0;
};

int explainProgram(const CommandLine& line) {
    const std::optional<uint32_t> collection = line.number("--gc");
    if (!collection && line.has(Patience::option.name))
        throw UserError(Message(GCLAB_TEXT("Name a collection, as in --gc 1.")));
    Patience patience(line);
    const Launch launch(line.scenario());
    Experiment experiment(launch.settings.options, launch.workload());
    Console console(line, launch.settings);
    Explainer explainer(experiment, console);
    if (collection) {
        explainer.explainCollection(*collection, patience);
        return console.finish(std::nullopt);
    }
    explainer.explainRun();
    return console.finish(experiment.outcome());
}

} // namespace

Command explainCommand() {
    return {.name = "explain",
            .usage = "[options] File.java [--gc N]",
            .summary = GCLAB_TEXT("The narration as text, one step a line."),
            .operand = Operand::JavaFile,
            .options = {{"--gc", "N", GCLAB_TEXT("Only collection N, counted from 1.")}, Patience::option},
            .perform = explainProgram};
}

} // namespace gclab
