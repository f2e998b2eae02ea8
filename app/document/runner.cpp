#include "app/document/runner.h"

#include "app/document/document.h"
#include "app/hands/hands_on.h"
#include "app/playback/playback.h"
#include "app/workspace/offers.h"
#include "app/workspace/workspace.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/editor/program_editor.h"
#include "widgets/flags/flags_panel.h"

namespace gclab {
namespace {

std::unique_ptr<Experiment> experimentOf(const Launch& launch) {
    return std::make_unique<Experiment>(launch.optionsWithLog(), launch.workload());
}

} // namespace

Runner::Runner(Playback& playback, Workspace& workspace)
    : playback_(playback), workspace_(workspace), document_(new Document(workspace.editor())),
      handsOn_(new HandsOn(playback, workspace)) {
    handsOn_->setParent(this);
    connect(handsOn_, &HandsOn::barrierSwitched, this, &Runner::noteBarrier);
    connect(&workspace.offers(), &Offers::accepted, this, &Runner::runWith);
    connect(&workspace, &Workspace::runRequested, this, &Runner::runAndPlay);
    connect(&workspace.flags(), &FlagsPanel::runRequested, this, &Runner::rerun);
    connect(&workspace.flags(), &FlagsPanel::edited, this, &Runner::noteEdit);
    connect(&workspace.editor(), &ProgramEditor::textChanged, this, &Runner::noteEdit, Qt::QueuedConnection);
}

void Runner::showExample(const Example& example, const FlagSet& flags) {
    if (!document_->open(example)) return;
    Q_EMIT programReplaced();
    arguments_.clear();
    workspace_.flags().setFlags(flags); // an example is a whole scenario, and needs its own
    // A speed that the user has chosen stays, unless nothing could be seen at it.
    const Speed before = std::exchange(exampleSpeed_, example.speed);
    if (playback_.speed().isFull() || playback_.speed().notch == before.notch) playback_.setSpeed(example.speed);
    runAndPlay();
}

void Runner::showFile(const QString& path, const Scenario& scenario) {
    document_->load(path, QByteArray::fromStdString(scenario.source));
    arguments_ = scenario.arguments;
    workspace_.flags().setFlags(scenario.flags);
    run();
}

bool Runner::showScenario(const Scenario& scenario, const Message& title) {
    if (!document_->open(QString::fromStdString(scenario.fileName), title, QByteArray::fromStdString(scenario.source)))
        return false;
    arguments_ = scenario.arguments;
    workspace_.flags().setFlags(scenario.flags);
    return run();
}

void Runner::openProgram(const QString& path) {
    if (document_->open(path)) runOpened();
}

void Runner::startNew() {
    if (document_->startNew()) runOpened();
}

void Runner::runOpened() {
    Q_EMIT programReplaced();
    arguments_.clear();
    workspace_.flags().forgetFile();
    if (run()) workspace_.focusHeap();
}

Scenario Runner::scenario() const {
    return {document_->fileName().toStdString(), workspace_.editor().source().toStdString(), workspace_.flags().flags(),
            arguments_};
}

bool Runner::run() {
    playback_.pause();
    try {
        document_->decodeAs(scenario().allFlags().encoding);
        Scenario next = scenario();
        const Launch launch(next, true);
        if (!document_->mayLeaveRun()) return false; // only now is it sure to end
        auto experiment = experimentOf(launch);
        launch_ = launch;
        error_ = {};
        running_ = std::move(next);
        runningFlags_ = workspace_.flags().text();
        playback_.start(std::move(experiment));
        handsOn_->beginRun([launch] { return launch.workload(); }, !launch.program);
        workspace_.clearError();
        workspace_.setEdited(false);
        showRun();
        Q_EMIT started();
        return true;
    } catch (const UserError& error) {
        workspace_.setEdited(true);
        showError(error);
        return false;
    }
}

std::unique_ptr<Experiment> Runner::makeExperiment() const {
    return experimentOf(launch_.value());
}

void Runner::showError(const UserError& error) {
    error_ = std::current_exception();
    workspace_.showError(error);
}

void Runner::retell() {
    handsOn_->retell();
    try {
        if (launch_) showRun();
    } catch (const FlagError&) {
        // The box is in the midst of an edit. Its remarks are made anew by the next run.
    }
    try {
        if (error_) std::rethrow_exception(error_);
    } catch (const UserError& error) {
        workspace_.showError(error);
    }
}

void Runner::showRun() {
    const Launch& launch = launch_.value();
    workspace_.offers().showFor(running_, launch);
    workspace_.setSourceName(document_->fileName());
    workspace_.flags().showRun(parseFlagsInSource(running_.fileName, running_.source), launch.settings);
}

void Runner::runAndPlay() {
    if (!run()) return;
    workspace_.focusHeap();
    playback_.play();
}

bool Runner::rerun() {
    const bool wasPlaying = playback_.isPlaying();
    if (!run()) return false;
    if (wasPlaying) playback_.play();
    return true;
}

bool Runner::runWith(const FlagSet& added) {
    try {
        workspace_.flags().setFlags(added.over(workspace_.flags().flags()));
        return rerun();
    } catch (const UserError& error) {
        showError(error);
        return false;
    }
}

void Runner::obey(Transport command) {
    using enum Transport;
    if (command == PlayOrPause && playback_.isMoving()) return playback_.pause();
    // The run before the edits can still be looked back over, but going on means running what is there now.
    const bool looksBack =
        command == Back || command == PreviousPhase || command == PreviousCollection || command == ToggleFold;
    if (!looksBack && !runEdits()) return;
    switch (command) {
    case Restart: return restart();
    case Back: return playback_.stepBack();
    case PlayOrPause:
        if (playback_.isAtEnd()) restart();
        return playback_.play();
    case Step: return playback_.stepForward();
    case NextPhase: return playback_.next(Landmark::Phase);
    case PreviousPhase: return playback_.previous(Landmark::Phase);
    case NextCollection: return playback_.next(Landmark::Collection);
    case PreviousCollection: return playback_.previous(Landmark::Collection);
    case ToggleFold: return playback_.toggleFold();
    }
}

void Runner::restart() {
    if (playback_.hasEveryStep() && !playback_.speed().isFull())
        playback_.seek({0});
    else
        run();
}

bool Runner::isEdited() const {
    return !playback_.experiment() || workspace_.editor().source() != QByteArrayView(running_.source) ||
           workspace_.flags().text() != runningFlags_;
}

void Runner::noteEdit() {
    const bool edited = isEdited();
    workspace_.setEdited(edited);
    if (edited) return playback_.pause();
    error_ = {};
    workspace_.clearError();
}

/// The switch has changed the run already; the flags follow, for the next one.
void Runner::noteBarrier(BarrierOff barrier) {
    try {
        const bool edited = isEdited();
        Scenario now = scenario();
        now.flags.barrierOff.reset();
        if (now.allFlags().barrierOff.value_or(BarrierOff::None) != barrier) now.flags.barrierOff = barrier;
        workspace_.flags().setFlags(now.flags);
        running_.flags.barrierOff = now.flags.barrierOff;
        if (!edited) runningFlags_ = workspace_.flags().text();
    } catch (const UserError& error) {
        showError(error);
    }
}

} // namespace gclab
