#include "app/window/scenario_files.h"

#include "app/playback/playback.h"
#include "app/scenario/scenario_file.h"
#include "app/window/bookmarks.h"
#include "app/window/document.h"
#include "app/window/error_text.h"
#include "app/window/runner.h"
#include "app/window/workspace.h"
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
    connect(&playback, &Playback::runChanged, this, &ScenarioFiles::callOff);
    connect(&playback, &Playback::momentChanged, this, [this] {
        if (experiment_ && playback_.moment()->position.step != 0) callOff();
    });
}

bool ScenarioFiles::mayLeaveRun() {
    if (!bookmarks_.areUnsaved()) return true;
    const int answer = ask(workspace_, tr("This run has bookmarks that are not saved. Save them in a scenario?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) askAndSave();
    if (answer == QMessageBox::Discard) bookmarks_.settle();
    return !bookmarks_.areUnsaved();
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
        bookmarks_.settle();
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
    if (!runner_.showScenario(saved.scenario, QFileInfo(path).completeBaseName())) return;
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
