#pragma once

#include "app/hands/breakpoints.h"
#include "app/hands/hand_menus.h"
#include "app/hands/rerun.h"

class QAction;
class QToolButton;

namespace gclab {

class HeapPanel;
class ToolStrip;
class Workspace;

/// Lets the user act on the heap on show: the tool strip, the gestures and their menus, breakpoints, and the barrier
/// switch.
class HandsOn : public QObject {
    Q_OBJECT
public:
    HandsOn(Playback& playback, Workspace& workspace);

    /// Call it when a new run has started, with the means to make the same one again.
    void beginRun(WorkloadMaker maker, bool isEmptyHeap);

    /// Whether the run is being made again, up to the step on show.
    bool isRerunning() const { return rerun_.isUnderWay(); }

    /// Those of the tools, for the sheet of keys.
    QList<QAction*> keys() const;
    /// In another language.
    void retell();

Q_SIGNALS:
    /// The user has added an action to the run.
    void acted();
    /// The run on show now has that barrier off, and so should the next.
    void barrierSwitched(gclab::BarrierOff barrier);

private:
    void addTools();
    void followGestures();
    void addPanels(Workspace& workspace);
    QMenu& newMenu();
    /// Pauses. If the user cannot act, the menu says why.
    bool offersActions(QMenu& menu);
    void fillContextMenu(QMenu& menu, ObjectId object, std::optional<Referrer> reference);
    void fillBarrierMenu(QMenu& menu);

    void point(const Pointing& pointing, QPoint place);
    void act(const HandAction& action);
    void switchBarrier(BarrierOff barrier, StepNumber step, bool thenPlay);
    void rerun(const Options& options, std::span<const ScriptedAction> script, StepNumber step,
               const std::function<void()>& then);
    void complain(const QString& text);
    void showState();
    QStringList advice() const;

    Playback& playback_;
    HeapPanel& heap_;
    HandRules rules_;
    HandMenus menus_;
    Breakpoints breakpoints_;
    Rerun rerun_;
    ToolStrip* strip_;
    GestureLayer* gestures_;
    std::vector<QToolButton*> actingTools_;
    QToolButton *stopTool_ = nullptr, *barrierTool_ = nullptr;
    QString complaint_; ///< until the next step
};

} // namespace gclab
