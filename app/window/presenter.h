#pragma once

#include <QObject>
#include <QSize>

class QAction;

namespace gclab {

class Appearance;
class Workspace;
class WorldChip;

/// Presenter mode: the whole screen for the heap, the ribbon and the narration, in large type. The chip stays, in a
/// corner.
class Presenter : public QObject {
    Q_OBJECT
public:
    Presenter(QWidget& window, Workspace& workspace, Appearance& appearance);

    /// Checked while the mode is on.
    QAction& action() const { return *action_; }
    bool isOn() const;
    WorldChip& chip() const { return *chip_; }

private:
    void turn(bool on);

    QWidget& window_;
    Workspace& workspace_;
    Appearance& appearance_;
    QAction* action_;
    QWidget* corner_;
    WorldChip* chip_;
    Qt::WindowStates before_;
    QSize sizeBefore_;
};

} // namespace gclab
