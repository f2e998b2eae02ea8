#include "app/hands/hands_on.h"

#include "app/hands/loss_notice.h"
#include "app/playback/playback.h"
#include "app/workspace/workspace.h"
#include "widgets/editor/program_editor.h"
#include "widgets/hands/breakpoint_list.h"
#include "widgets/hands/tool_strip.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/heap/heap_view.h"

#include <QMenu>
#include <QToolButton>

namespace gclab {

HandsOn::HandsOn(Playback& playback, Workspace& workspace)
    : playback_(playback), heap_(workspace.heap()), rules_(playback, heap_.canvas()),
      menus_(playback, rules_, workspace), breakpoints_(playback, workspace.editor()), rerun_(playback),
      strip_(new ToolStrip), gestures_(new GestureLayer(heap_.canvas(), rules_)) {
    addTools();
    followGestures();
    addPanels(workspace);
    connect(&menus_, &HandMenus::chosen, this, &HandsOn::act);
    connect(&menus_, &HandMenus::pointingChosen, gestures_, &GestureLayer::beginPointing);
    connect(&rerun_, &Rerun::changed, this, &HandsOn::showState);
    connect(&rerun_, &Rerun::failed, this, &HandsOn::complain);
    connect(&playback, &Playback::stateChanged, this, &HandsOn::showState);
    connect(&playback, &Playback::momentChanged, this, [this] {
        complaint_.clear();
        gestures_->cancel();
        showState();
    });
    showState();
}

void HandsOn::beginRun(WorkloadMaker maker, bool isEmptyHeap) {
    rerun_.setWorkload(std::move(maker));
    breakpoints_.beginRun(isEmptyHeap);
}

QList<QAction*> HandsOn::keys() const {
    return strip_->actions();
}

void HandsOn::retell() {
    breakpoints_.readLines();
}

void HandsOn::addTools() {
    const auto addActing = [this](const QString& text, const QString& purpose, Qt::Key key, ToolStrip::Filler fill) {
        actingTools_.push_back(
            strip_->addTool(ToolStrip::Side::Left, text, purpose, key, [this, fill = std::move(fill)](QMenu& menu) {
                if (offersActions(menu)) fill(menu);
            }));
    };
    addActing(tr("+ New"), tr("Allocate an object"), Qt::Key_A, [this](QMenu& menu) { menus_.addAllocations(menu); });
    addActing(tr("Link"), tr("Store a reference in the selected object"), Qt::Key_L,
              [this](QMenu& menu) { menus_.addLinks(menu, heap_.selection()); });
    addActing(tr("Cut"), tr("Cut a reference to or from the selected object"), Qt::Key_X,
              [this](QMenu& menu) { menus_.addCuts(menu, heap_.selection()); });
    addActing(tr("Roots"), tr("Add or drop a root"), Qt::Key_R, [this](QMenu& menu) {
        menus_.addNewRoots(menu, heap_.selection());
        menu.addSeparator();
        menus_.addDrops(menu);
    });
    addActing(tr("Collect"), tr("Ask for a collection"), Qt::Key_C,
              [this](QMenu& menu) { menus_.addCollections(menu); });
    stopTool_ = strip_->addTool(ToolStrip::Side::Right, tr("Stop at"), tr("Set a breakpoint"), Qt::Key_S,
                                [this](QMenu& menu) { breakpoints_.fill(menu, heap_.selection()); });
    barrierTool_ = strip_->addTool(ToolStrip::Side::Right, {}, tr("Switch a barrier off, to see what it is for"),
                                   Qt::Key_B, [this](QMenu& menu) { fillBarrierMenu(menu); });
    strip_->setObjectName("tools");
    heap_.addToolRow(strip_);
}

void HandsOn::followGestures() {
    connect(gestures_, &GestureLayer::began, &playback_, &Playback::pause);
    connect(gestures_, &GestureLayer::pointed, this, &HandsOn::point);
    connect(gestures_, &GestureLayer::refused, this, &HandsOn::complain);
    connect(gestures_, &GestureLayer::cut, this,
            [this](const Referrer& reference) { act(HandMenus::cutting(reference)); });
    connect(gestures_, &GestureLayer::menuRequested, this,
            [this](ObjectId object, std::optional<Referrer> reference, QPoint place) {
                if (object != ObjectId::None) heap_.pick(object);
                QMenu& menu = newMenu();
                fillContextMenu(menu, object, reference);
                menu.popup(place);
            });
}

void HandsOn::addPanels(Workspace& workspace) {
    // The next key is Space, and must not be typed into the program.
    connect(&workspace.editor(), &ProgramEditor::marginClicked, &workspace, &Workspace::focusHeap,
            Qt::QueuedConnection);
    auto* list = new BreakpointList;
    list->setObjectName("breakpoints");
    workspace.addDetail(list, tr("Breakpoints"));
    connect(list, &BreakpointList::removalRequested, this,
            [this](qsizetype index) { breakpoints_.toggle(breakpoints_.all().at(index)); });
    connect(&breakpoints_, &Breakpoints::changed, this, [this, list, &workspace, before = qsizetype(0)]() mutable {
        QStringList names;
        for (const Breakpoint& each : breakpoints_.all()) names << each.name();
        list->setNames(names);
        if (std::exchange(before, names.size()) < names.size()) workspace.showDetail(list);
        stopTool_->setText(names.isEmpty() ? tr("Stop at") : tr("Stop at (%1)").arg(names.size()));
    });

    auto* loss = new LossNotice(playback_);
    workspace.addNotice(loss);
    connect(loss, &LossNotice::objectShown, &heap_, &HeapPanel::pick);
    connect(loss, &LossNotice::retryRequested, this,
            [this](StepNumber step) { switchBarrier(BarrierOff::None, step, true); });
}

QMenu& HandsOn::newMenu() {
    delete heap_.findChild<QMenu*>(QString(), Qt::FindDirectChildrenOnly);
    return *new QMenu(&heap_);
}

bool HandsOn::offersActions(QMenu& menu) {
    playback_.pause();
    const QStringList obstacle = rules_.obstacle();
    if (!obstacle.isEmpty()) HandMenus::addRemark(menu, obstacle.front());
    return obstacle.isEmpty();
}

void HandsOn::fillContextMenu(QMenu& menu, ObjectId object, std::optional<Referrer> reference) {
    if (offersActions(menu)) {
        if (reference) {
            menus_.addCut(menu, *reference);
        } else if (object == ObjectId::None) {
            menus_.addAllocations(menu);
            menu.addSeparator();
            menus_.addCollections(menu);
        } else if (const Verdict verdict = rules_.mayTouch(object); !verdict.allowed) {
            HandMenus::addRemark(menu, verdict.text);
        } else {
            menus_.addLinks(menu, object);
            menu.addSeparator();
            menus_.addCuts(menu, object);
            menu.addSeparator();
            menus_.addNewRoots(*menu.addMenu(tr("Add a root")), object);
        }
    }
    if (object == ObjectId::None) return;
    menu.addSeparator();
    breakpoints_.addEntriesFor(menu, object);
}

void HandsOn::fillBarrierMenu(QMenu& menu) {
    if (!playback_.experiment()) return HandMenus::addRemark(menu, rules_.obstacle().front());
    const Options& options = playback_.experiment()->options();
    const auto add = [&](BarrierOff barrier, const QString& text, const QString& effect) {
        QAction* entry = menu.addAction(text + '\t' + effect, this, [this, barrier] {
            if (barrier != playback_.experiment()->options().barrierOff)
                switchBarrier(barrier, playback_.moment()->position.step, playback_.isPlaying());
        });
        entry->setCheckable(true);
        entry->setChecked(barrier == options.barrierOff);
        return entry;
    };
    const bool marksConcurrently = hasCycles(options.collector) || options.collector == CollectorId::Incremental;
    add(BarrierOff::None, tr("Barriers on"), tr("As in HotSpot."));
    add(BarrierOff::Marking, tr("Marking barrier off"),
        marksConcurrently ? tr("Two stores can hide an object from the marker.") : tr("This collector has none."))
        ->setEnabled(marksConcurrently);
    if (!isTextbook(options.collector))
        add(BarrierOff::Card, tr("Card mark off"), tr("A young collection misses what only Old points to."));
}

void HandsOn::point(const Pointing& pointing, QPoint place) {
    const std::vector<uint32_t> offsets =
        pointing.offset ? std::vector{*pointing.offset} : rules_.slotsFor(pointing.holder, pointing.target);
    if (offsets.size() == 1) return act(hand::Store{pointing.holder, offsets.front(), pointing.target});
    QMenu& menu = newMenu();
    menus_.addFields(menu, pointing);
    menu.popup(place);
}

void HandsOn::act(const HandAction& action) {
    playback_.pause();
    heap_.setFocus();
    if (const QStringList obstacle = rules_.obstacle(); !obstacle.isEmpty()) return complain(obstacle.front());
    const auto perform = [this, action] {
        playback_.perform(action);
        Q_EMIT acted();
    };
    if (rules_.isAtTheFront()) return perform();

    const StepNumber step = playback_.moment()->position.step;
    std::vector<ScriptedAction> script = playback_.experiment()->script();
    std::erase_if(script, [step](const ScriptedAction& each) { return each.after >= step; });
    rerun(playback_.experiment()->options(), script, step, perform);
}

void HandsOn::switchBarrier(BarrierOff barrier, StepNumber step, bool thenPlay) {
    playback_.halt();
    heap_.setFocus();
    Options options = playback_.experiment()->options();
    options.barrierOff = barrier;
    std::vector<ScriptedAction> script = playback_.experiment()->script();
    const StepNumber repeatable = playback_.lastRepeatableStep();
    std::erase_if(script, [repeatable](const ScriptedAction& each) { return each.after > repeatable; });
    rerun(options, script, std::min(step, repeatable), [this, barrier, thenPlay, cutShort = step > repeatable] {
        if (cutShort) complain(tr("A stretch at full speed cannot be run again, so the run stands before it."));
        if (thenPlay) playback_.play();
        Q_EMIT barrierSwitched(barrier);
    });
}

void HandsOn::rerun(const Options& options, std::span<const ScriptedAction> script, StepNumber step,
                    const std::function<void()>& then) {
    rerun_.start(options, script, step, [this, then, selection = heap_.selection()] {
        if (playback_.moment()->scene.object(selection)) heap_.pick(selection);
        then();
    });
}

void HandsOn::complain(const QString& text) {
    complaint_ = text;
    showState();
}

QStringList HandsOn::advice() const {
    if (playback_.isMoving()) return {tr("Pause to change the heap by hand."), {}};
    if (QStringList obstacle = rules_.obstacle(); !obstacle.isEmpty()) return obstacle;
    const Moment& moment = *playback_.moment();
    if (moment.scene.usage().used() == 0_B)
        return {tr("The heap is empty. Make an object with “+ New”."), tr("Begin with “+ New”.")};
    if (!rules_.isAtTheFront())
        return {tr("Act here, and the run goes on differently from this step."), tr("Act to go on differently.")};
    return {tr("Drag between objects to store a reference. Click an arrow to cut it."),
            tr("Drag to link. Click an arrow to cut."), tr("Drag to link.")};
}

void HandsOn::showState() {
    // While it plays the tools stay on, and do not flicker with every pause of the collector's.
    const bool canAct = !rerun_.isUnderWay() && (playback_.isMoving() || rules_.obstacle().isEmpty());
    for (QToolButton* tool : actingTools_) tool->setEnabled(canAct);

    const BarrierOff barrier = playback_.experiment() ? playback_.moment()->scene.barrierOff : BarrierOff::None;
    barrierTool_->setText(barrier == BarrierOff::None   ? tr("Barriers on")
                          : barrier == BarrierOff::Card ? tr("Card mark OFF")
                                                        : tr("Marking barrier OFF"));
    ToolStrip::setAlarming(*barrierTool_, barrier != BarrierOff::None);

    const QString reached = playback_.experiment() ? breakpoints_.reached() : QString();
    if (rerun_.isUnderWay())
        strip_->setHint({tr("Running again up to this step: %1%").arg(rerun_.percentDone())});
    else if (!complaint_.isEmpty())
        strip_->setHint({complaint_}, true);
    else if (!reached.isEmpty())
        strip_->setHint({tr("Stopped at a breakpoint: %1").arg(reached), tr("Breakpoint: %1").arg(reached)}, true);
    else
        strip_->setHint(advice());
}

} // namespace gclab
