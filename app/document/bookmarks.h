#pragma once

#include "app/scenario/saved_scenario.h"

#include <QObject>

class QAction;
class QMenu;

namespace gclab {

class Playback;
class Workspace;

/// The steps of the run on show that the user has named, in order; their flags on the scrubber, their keys and their
/// menu. A run that goes on differently from some step keeps those up to it.
class Bookmarks : public QObject {
    Q_OBJECT
public:
    Bookmarks(Playback& playback, Workspace& workspace);

    const std::vector<Bookmark>& all() const { return all_; }
    void replace(std::vector<Bookmark> bookmarks);
    /// Of the one at the step on show; empty if there is none.
    QString nameHere() const;

    /// Whether one has been added or renamed since they were last saved or given up.
    bool areUnsaved() const { return unsaved_ && !all_.empty(); }
    void settle() { unsaved_ = false; }

    QMenu* menu() const { return menu_; }
    const QList<QAction*>& actions() const { return actions_; }

private:
    void nameThisStep();
    void removeHere();
    void goForwards();
    void goBack();
    void fillMenu();
    void show();

    Playback& playback_;
    Workspace& workspace_;
    std::vector<Bookmark> all_;
    QList<QAction*> actions_;
    QMenu* menu_;
    bool unsaved_ = false;
};

} // namespace gclab
