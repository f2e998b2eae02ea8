#pragma once

#include "app/playback/speed.h"
#include "app/playback/transport.h"
#include "app/scenario/scenario.h"

#include <QObject>

#include <exception>
#include <optional>

namespace gclab {

class Document;
class Experiment;
class HandsOn;
class Playback;
class Workspace;
struct Example;

/// Keeps the playback running what the editor and the Flags box hold. A function that returns false has been cancelled,
/// or has shown an error.
class Runner : public QObject {
    Q_OBJECT
public:
    Runner(Playback& playback, Workspace& workspace);

    Document& document() const { return *document_; }
    HandsOn& handsOn() const { return *handsOn_; }
    /// Of the run on show.
    const Scenario& running() const { return running_; }
    bool runsEmptyHeap() const { return launch_ && !launch_->program; }
    /// Another run like it, at its start. Throws UserError.
    std::unique_ptr<Experiment> makeExperiment() const;

    /// Plays it.
    void showExample(const Example& example, const FlagSet& flags = {});
    // The others stand paused at the start.
    void showFile(const QString& path, const Scenario& scenario);
    bool showScenario(const Scenario& scenario, const Message& title);
    void openProgram(const QString& path);
    void startNew();

    void runAndPlay();
    /// Goes on playing if it was.
    bool runWith(const FlagSet& added);
    /// False if there are edits, and they cannot run.
    bool runEdits() { return !isEdited() || run(); }
    void obey(Transport command);
    bool isEdited() const;
    /// Says again, in another language, what there is to say about the run or its error.
    void retell();

Q_SIGNALS:
    void started();
    /// By an example or a file.
    void programReplaced();

private:
    /// As the editor and the flags have it now. Throws FlagError.
    Scenario scenario() const;
    bool run();
    bool rerun();
    void restart();
    void runOpened();
    void showRun();
    /// In a handler of that error.
    void showError(const UserError& error);
    void noteEdit();
    void noteBarrier(BarrierOff barrier);

    Playback& playback_;
    Workspace& workspace_;
    Document* document_;
    HandsOn* handsOn_;
    std::vector<std::string> arguments_;
    Scenario running_;
    std::optional<Launch> launch_;
    std::exception_ptr error_; ///< on show
    QString runningFlags_;     ///< as they were typed
    Speed exampleSpeed_;       ///< of the last example
};

} // namespace gclab
