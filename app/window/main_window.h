#pragma once

#include "app/lab/lab.h"
#include "app/playback/playback.h"
#include "app/window/retranslator.h"

#include <QWidget>

namespace gclab {

class Appearance;
class Bookmarks;
class MainMenu;
class Opener;
class Presenter;
class Runner;
class ScenarioFiles;
class Stage;
class ToolBar;
class Workspace;
struct Example;

/// Makes the parts of the window and the features, and joins them to one playback.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Plays it.
    void showExample(const Example& example, const FlagSet& flags = {});
    /// Stands paused at its start.
    void showFile(const QString& path, const Scenario& scenario);
    /// False if it is no scenario file or lesson, to judge by its name. Throws UserError.
    bool openClaimedFile(const QString& path);
    /// Takes the size and the panels that the user left it with.
    void recallLayout();
    void present();

    const Playback& playback() const { return playback_; }
    Lab& lab() const { return *lab_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    friend class WindowLab;

    void makeMenu();
    void followRun();
    void showNames();
    void showMode();
    void retell();
    void goBack();

    Retranslator retranslator_;
    Playback playback_;
    Appearance* appearance_; ///< first, so that the others are made in its theme
    Workspace* workspace_;
    Runner* runner_;
    ToolBar* toolBar_;
    Stage* stage_;
    MainMenu* menu_ = nullptr;
    std::unique_ptr<Opener> opener_;
    std::unique_ptr<Bookmarks> bookmarks_;
    std::unique_ptr<ScenarioFiles> scenarioFiles_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<Lab> lab_;
};

} // namespace gclab
