#pragma once

#include "core-gc/journal/history/history.h"
#include "core-gc/machine/hand_actions.h"
#include "core-gc/machine/host.h"
#include "core-gc/options/heap_plan.h"

#include <functional>

namespace gclab {

struct Statistics;

struct Outcome {
    event::Ending ending;
    int status;
    Message detail; ///< for a deadlock or a fault
};

/// Takes the program's output and the GC log. Calls come from the run's threads, one at a time.
using TextSink = std::function<void(Stream, std::string_view)>;

/// Runs a workload to its end at full speed, with no history. Throws UserError if the options cannot work.
Outcome runToEnd(const Options& options, std::unique_ptr<Workload> workload, TextSink sink);

/// A recorded run, and the one narrow door for commands to it. Its threads do only as much as has been asked for, and
/// then really wait, in the middle of a collection too. No function blocks but the await ones.
class Experiment {
public:
    static constexpr Bytes defaultHistoryCap = 512_MB;

    /// Starts paused at step 0. Throws UserError if the options cannot work.
    Experiment(const Options& options, std::unique_ptr<Workload> workload, Bytes historyCap = defaultHistoryCap);
    /// Ends every thread at once.
    ~Experiment();

    const Options& options() const;
    const HeapPlan& plan() const;
    const History& history() const;
    /// From the start up to a moment of that history. Costs next to nothing.
    Statistics statistics(const Moment& moment) const;

    /// Lets the run go on until that step is recorded. Each of these three replaces the goal before it.
    void runTo(StepNumber step);
    /// Lets it go on until history().next(landmark, after) has an answer.
    void runTo(Landmark landmark, StepNumber after);
    /// Lets it go on with no recording, in real time and on all cores, until runTo() or pause().
    void runAtFullSpeed();
    /// Withdraws the goal. After full speed, one more step follows: RecordingResumed, with the objects back in view.
    void pause();

    /// At full speed, asks for a step that sums up the stretch so far. Call it once a frame or less.
    void requestSummary();

    /// Acts for the user after the last recorded step, while the run is idle there, recorded, and outside a collection.
    /// Then runTo(Landmark::HandAction, that step) brings its first step; one that is refused makes a step that says
    /// why.
    void perform(const HandAction& action);
    /// All actions so far. To go on differently from an earlier step, give those that came before it to a new
    /// Experiment's replay() and run that to the step. It is the same run unless there was a stretch at full speed.
    std::vector<ScriptedAction> script() const;
    void replay(std::span<const ScriptedAction> script);
    std::vector<TypeId> handTypes() const;
    /// Whether perform() would accept that store; `value` is empty for null.
    bool canHold(TypeId holder, Bytes offset, std::optional<TypeId> value) const;

    /// Whether the threads are working towards a goal.
    bool busy() const;
    /// Waits until they are not, or the run is over.
    void awaitIdle();

    /// Set once the step RunFinished is in the history.
    std::optional<Outcome> outcome() const;

    /// For tests: the scene that a walk of the real heap gives. Only while idle, and outside a collection.
    Scene walkHeap() const;

private:
    std::unique_ptr<Machine> machine_;
};

} // namespace gclab
