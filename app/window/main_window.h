#pragma once

#include "app/playback/playback.h"
#include "app/scenario/scenario.h"
#include "app/window/transport_bar.h"

#include <QWidget>

class QMenu;

namespace gclab {

class Appearance;
class CollectorChart;
class Document;
class HandsOn;
class PickerButton;
class Workspace;
class WorldChip;
struct Example;

/// Joins the program, the flags and the transport to one playback.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Plays it.
    void showExample(const Example& example, const FlagSet& flags = {});
    /// Stands paused at its start.
    void showFile(const QString& path, const Scenario& scenario);

    const Playback& playback() const { return playback_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeToolBar();
    void fillProgramMenu(QMenu& menu);
    void fillMainMenu(QMenu& menu);

    /// As the editor and the flags have it now. Throws FlagError.
    Scenario scenario() const;
    /// Starts the editor's program under the panel's flags. False if it has shown an error instead.
    bool run();
    void runAndPlay();
    /// Goes on playing if it was.
    void rerun();
    void restart();
    void runOpened(bool opened);
    void runUnder(CollectorId collector);
    void runWith(const FlagSet& added);
    void obey(Transport command);
    bool isEdited() const;
    void noteEdit();
    void noteBarrier(BarrierOff barrier);
    void showName();

    Playback playback_;
    Appearance* appearance_; ///< first, so that the others are made in its theme
    Workspace* workspace_;
    Document* document_;
    HandsOn* handsOn_ = nullptr;
    PickerButton *programPicker_, *collectorPicker_;
    CollectorChart* chart_;
    TransportBar* transport_;
    WorldChip* chip_;
    QList<QAction*> fileActions_;
    std::vector<std::string> arguments_;
    QByteArray runningSource_;
    QString runningFlags_;
    Speed exampleSpeed_; ///< of the last example
};

} // namespace gclab
