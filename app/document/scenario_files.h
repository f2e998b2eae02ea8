#pragma once

#include "app/scenario/saved_scenario.h"

#include <QObject>

#include <thread>

namespace gclab {

class Bookmarks;
class Notice;
class Playback;
class Runner;
class Workspace;

/// Saves the run on show as a scenario file, and opens one. An opened scenario stands at its start while a second run,
/// in the background, makes its way to the saved step and then takes its place. Moving meanwhile calls that off.
class ScenarioFiles : public QObject {
    Q_OBJECT
public:
    ScenarioFiles(Playback& playback, Runner& runner, Workspace& workspace, Bookmarks& bookmarks);

    void askAndSave();
    /// Throws UserError, and has changed nothing then.
    void open(const QString& path);
    /// See Lab::setExercise().
    void setExercise(bool isExercise) { isExercise_ = isExercise; }

Q_SIGNALS:
    void opened();

private:
    /// Offers to save new bookmarks and hands-on actions, which end with the run.
    bool mayLeaveRun();
    /// Takes them as saved or given up.
    void settle();
    /// Whether the user still wants to, having heard what the file will lack.
    bool confirmSaving();
    void setOut(SavedScenario saved);
    void arrive(const Arrival& arrival);
    void callOff();

    Playback& playback_;
    Runner& runner_;
    Workspace& workspace_;
    Bookmarks& bookmarks_;
    Notice* notice_;
    QString lastPath_;
    bool hasUnsavedActions_ = false, isExercise_ = false;
    uint64_t journeys_ = 0; ///< tells the arrival of one that was called off
    std::unique_ptr<Experiment> experiment_;
    std::jthread traveller_; ///< after the experiment, so that it ends first
};

} // namespace gclab
