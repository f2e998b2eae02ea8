#include "core-gc/machine/experiment.h"

#include "core-gc/journal/history/journal.h"
#include "core-gc/journal/recording/gate.h"
#include "core-gc/journal/recording/heap_walk.h"
#include "core-gc/machine/machine.h"
#include "core-gc/statistics/ledger.h"

namespace gclab {
namespace {

void setGoal(Machine& machine, Gate::Goal goal) {
    const bool wasFullSpeed = machine.gate().wantsFullSpeed();
    const bool changesMode = wasFullSpeed != std::holds_alternative<Gate::FullSpeed>(goal);
    machine.gate().setGoal(goal);
    if (changesMode) machine.world().requestErrand();
}

} // namespace

Outcome runToEnd(const Options& options, std::unique_ptr<Workload> workload, TextSink sink) {
    return Machine(options, std::move(workload), std::nullopt, std::move(sink)).awaitOutcome();
}

Experiment::Experiment(const Options& options, std::unique_ptr<Workload> workload, Bytes historyCap)
    : machine_(std::make_unique<Machine>(options, std::move(workload), historyCap, nullptr)) {}

Experiment::~Experiment() = default;

const Options& Experiment::options() const {
    return machine_->options();
}

const HeapPlan& Experiment::plan() const {
    return machine_->plan();
}

const History& Experiment::history() const {
    return *machine_->journal();
}

Statistics Experiment::statistics(const Moment& moment) const {
    return machine_->ledger().at(moment);
}

void Experiment::runTo(StepNumber step) {
    setGoal(*machine_, step);
}

void Experiment::runTo(Landmark landmark, StepNumber after) {
    setGoal(*machine_, Gate::NextLandmark{landmark, after});
}

void Experiment::runAtFullSpeed() {
    setGoal(*machine_, Gate::FullSpeed{});
}

void Experiment::pause() {
    runTo(0);
}

void Experiment::requestSummary() {
    if (machine_->gate().wantsFullSpeed()) machine_->world().requestErrand();
}

void Experiment::perform(const HandAction& action) {
    machine_->hands().schedule({history().lastStep(), action});
}

std::vector<ScriptedAction> Experiment::script() const {
    return machine_->hands().script();
}

void Experiment::replay(std::span<const ScriptedAction> script) {
    for (const ScriptedAction& action : script) machine_->hands().schedule(action);
}

std::vector<TypeId> Experiment::handTypes() const {
    return machine_->workload().handTypes();
}

bool Experiment::canHold(TypeId holder, Bytes offset, std::optional<TypeId> value) const {
    return machine_->workload().canHold(holder, offset, value);
}

bool Experiment::busy() const {
    return machine_->gate().busy();
}

void Experiment::awaitIdle() {
    machine_->gate().awaitIdle();
}

std::optional<Outcome> Experiment::outcome() const {
    return machine_->outcome();
}

Scene Experiment::walkHeap() const {
    for (const Strand* strand : machine_->world().threads())
        if (const Mutator& mutator = strand->mutator; !mutator.buffer().empty())
            mutator.memory().fill({mutator.bufferTop(), mutator.buffer().end});
    Scene scene;
    ObjectNumbering numbering;
    describeTotals(*machine_, scene);
    describeObjects(*machine_, scene, numbering);
    return scene;
}

} // namespace gclab
