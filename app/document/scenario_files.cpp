#include "app/document/scenario_files.h"

#include "app/document/bookmarks.h"
#include "app/document/document.h"
#include "app/document/runner.h"
#include "app/hands/hands_on.h"
#include "app/playback/playback.h"
#include "app/scenario/scenario_file.h"
#include "app/workspace/error_text.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/questions.h"
#include "widgets/text/quantities.h"

#include <QDir>
#include <QToolButton>

namespace gclab {

ScenarioFiles::ScenarioFiles(Playback& playback, Runner& runner, Workspace& workspace, Bookmarks& bookmarks)
    : playback_(playback), runner_(runner), workspace_(workspace), bookmarks_(bookmarks), notice_(new Notice) {
    QToolButton* close = makeIconButton(Glyph::Close, tr("Stay here"));
    connect(close, &QToolButton::clicked, this, &ScenarioFiles::callOff);
    notice_->addButton(close);
    workspace.addNotice(notice_);
    runner.document().mayLeaveRun = [this] { return mayLeaveRun(); };
    connect(&runner.handsOn(), &HandsOn::acted, this, [this] { hasUnsavedActions_ |= !isExercise_; });
    connect(&runner, &Runner::started, this, [this] { isExercise_ = false; });
    connect(&playback, &Playback::runChanged, this, &ScenarioFiles::callOff);
    connect(&playback, &Playback::momentChanged, this, [this] {
        if (experiment_ && playback_.moment()->position.step != 0) callOff();
    });
}

bool ScenarioFiles::mayLeaveRun() {
    const auto isSettled = [this] { return !hasUnsavedActions_ && !bookmarks_.areUnsaved(); };
    if (isSettled()) return true;
    const QString question =
        !hasUnsavedActions_ ? tr("This run has bookmarks that are not saved. Save them in a scenario?")
        : bookmarks_.areUnsaved()
            ? tr("Your bookmarks and what you did by hand end with this run. Save them in a scenario?")
            : tr("What you did by hand ends with this run. Save it in a scenario?");
    const int answer = ask(workspace_, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) askAndSave();
    if (answer == QMessageBox::Discard) settle();
    return isSettled();
}

void ScenarioFiles::settle() {
    hasUnsavedActions_ = false;
    bookmarks_.settle();
}

bool ScenarioFiles::confirmSaving() {
    QStringList lacks;
    if (runner_.isEdited())
        lacks << tr("The scenario will hold the run on show, without the edits that have not been run.");
    if (playback_.followsFullSpeed())
        lacks << tr(
            "This step cannot be saved, because a stretch at full speed lies before it, and that never runs the "
            "same way twice. The scenario will open at the last step before that stretch.");
    const auto isLost = [this](const Bookmark& each) { return each.position.step > playback_.lastRepeatableStep(); };
    if (std::ranges::any_of(bookmarks_.all(), isLost))
        lacks << tr("The bookmarks after the stretch at full speed will be left out.");
    const auto comesLater = [this](const ScriptedAction& each) { return each.after > playback_.lastRepeatableStep(); };
    if (std::ranges::any_of(playback_.experiment()->script(), comesLater))
        lacks << tr("What you did by hand after the stretch at full speed will be left out.");
    return lacks.isEmpty() ||
           ask(workspace_, lacks.join("\n\n"), QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

void ScenarioFiles::askAndSave() {
    if (!playback_.experiment()) return complain(workspace_, tr("Nothing runs, so there is no scenario to save."));
    playback_.halt();
    const SavedScenario saved = describeRun(runner_.running(), *playback_.experiment(), bookmarks_.all(),
                                            playback_.moment()->position, playback_.lastRepeatableStep());
    if (!confirmSaving()) return;
    const Document& document = runner_.document();
    const QString offered = QFileInfo(lastPath_.isEmpty() ? document.path() : lastPath_)
                                .dir()
                                .filePath(QFileInfo(document.fileName()).completeBaseName() + scenarioEnding);
    const QString path =
        askWhereToSave(workspace_, tr("Save the scenario"), offered, tr("gclab scenarios (*.gclab)"), scenarioEnding);
    if (path.isEmpty()) return;
    try {
        writeScenarioFile(path, saved);
        settle();
        lastPath_ = path;
    } catch (const UserError& error) {
        complain(workspace_, translated(error.message()));
    }
}

void ScenarioFiles::open(const QString& path) {
    SavedScenario saved = readScenarioFile(path);
    try {
        const Launch trial(saved.scenario, true);
    } catch (const UserError& error) {
        throw UserError(Message(GCLAB_TEXT("%1 cannot run. %2"), path.toStdString(), describe(error).toStdString()));
    }
    if (!runner_.showScenario(saved.scenario, Message("%1", QFileInfo(path).completeBaseName().toStdString()))) return;
    Q_EMIT opened();
    lastPath_ = path;
    workspace_.focusHeap();
    setOut(std::move(saved));
}

void ScenarioFiles::setOut(SavedScenario saved) {
    experiment_ = runner_.makeExperiment();
    notice_->say(tr("Running up to the saved step…"));
    traveller_ = std::jthread([this, saved = std::move(saved), journey = ++journeys_](const std::stop_token& stop) {
        const auto report = [this, journey, arrival = playBack(*experiment_, saved, stop)] {
            if (journey == journeys_) arrive(arrival);
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

void ScenarioFiles::arrive(const Arrival& arrival) {
    traveller_.join();
    playback_.resume(std::move(experiment_), arrival.position.step);
    playback_.seek(arrival.position);
    bookmarks_.replace(arrival.bookmarks);
    if (!arrival.isComplete)
        notice_->say(tr("The run does not have every step that the scenario names, so this may not be what was saved. "
                        "Perhaps its program or its flags have been changed."),
                     Notice::Tone::Error);
}

void ScenarioFiles::callOff() {
    ++journeys_;
    traveller_ = {};
    experiment_.reset();
    notice_->clear();
}

} // namespace gclab
