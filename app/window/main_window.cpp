#include "app/window/main_window.h"

#include "app/hands/hands_on.h"
#include "app/window/appearance.h"
#include "app/window/document.h"
#include "app/window/offers.h"
#include "app/window/workspace.h"
#include "core-gc/options/flag_parser.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/picker_button.h"
#include "widgets/controls/world_chip.h"
#include "widgets/editor/program_editor.h"
#include "widgets/flags/collector_chart.h"
#include "widgets/flags/flags_panel.h"
#include "widgets/text/quantities.h"

#include <QAbstractSlider>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QWidgetAction>

namespace gclab {
namespace {

/// The window has a panel for the log, so it is never left empty.
Options withLog(Options options) {
    if (!options.printGc && !options.printGcDetails) options.printGc = options.printGcDetails = true;
    return options;
}

/// A control that was reached with Tab keeps the keys that work it, though they are the transport's.
bool keepsKey(const QWidget* control, int key) {
    if (qobject_cast<const QAbstractButton*>(control)) return key == Qt::Key_Space;
    if (qobject_cast<const QAbstractSlider*>(control) || qobject_cast<const QTabBar*>(control))
        return key == Qt::Key_Left || key == Qt::Key_Right;
    return qobject_cast<const ProgramEditor*>(control) && (key == Qt::Key_PageUp || key == Qt::Key_PageDown);
}

} // namespace

MainWindow::MainWindow()
    : appearance_(new Appearance(*this)), workspace_(new Workspace(playback_)),
      document_(new Document(workspace_->editor())), programPicker_(new PickerButton(tr("Examples and files"), 13.5)),
      collectorPicker_(new PickerButton(tr("Collector"), 13)), chart_(new CollectorChart), transport_(new TransportBar),
      chip_(new WorldChip) {
    QBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(8, 6, 8, 8);
    column->addLayout(makeToolBar());
    column->addWidget(workspace_, 1);
    setAcceptDrops(true);
    handsOn_ = new HandsOn(playback_, *workspace_);
    handsOn_->setParent(this);

    connect(handsOn_, &HandsOn::barrierSwitched, this, &MainWindow::noteBarrier);
    connect(transport_, &TransportBar::commanded, this, &MainWindow::obey);
    connect(transport_, &TransportBar::speedChosen, &playback_, &Playback::setSpeed);
    connect(&playback_, &Playback::stateChanged, this,
            [this] { transport_->setState(playback_.isMoving(), playback_.speed()); });
    connect(&playback_, &Playback::momentChanged, this, [this] { chip_->setMoment(*playback_.moment()); });
    connect(chart_, &CollectorChart::picked, this, &MainWindow::runUnder);
    connect(&workspace_->offers(), &Offers::accepted, this, &MainWindow::runWith);
    connect(workspace_, &Workspace::runRequested, this, &MainWindow::runAndPlay);
    connect(&workspace_->flags(), &FlagsPanel::runRequested, this, &MainWindow::rerun);
    connect(&workspace_->flags(), &FlagsPanel::edited, this, &MainWindow::noteEdit);
    connect(&workspace_->editor(), &ProgramEditor::textChanged, this, &MainWindow::noteEdit, Qt::QueuedConnection);
    connect(&workspace_->editor(), &ProgramEditor::modificationChanged, this, &MainWindow::setWindowModified);
    connect(document_, &Document::nameChanged, this, &MainWindow::showName);
    transport_->setState(false, playback_.speed());
    workspace_->focusHeap();
}

MainWindow::~MainWindow() {
    delete handsOn_;
    workspace_->flags().disconnect(this); // a field reports its text as it loses the focus
    delete workspace_;                    // before the history that it shows
}

QLayout* MainWindow::makeToolBar() {
    fileActions_ = {addAction(tr("New program"), QKeySequence::New, this, [this] { runOpened(document_->startNew()); }),
                    addAction(tr("Open…"), QKeySequence::Open, this, [this] { runOpened(document_->askAndOpen()); }),
                    addAction(tr("Save"), QKeySequence::Save, document_, &Document::save),
                    addAction(tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, document_, &Document::saveAs)};
    fillProgramMenu(*programPicker_->menu());
    auto* chart = new QWidgetAction(this);
    chart->setDefaultWidget(chart_);
    collectorPicker_->menu()->addAction(chart);

    QToolButton* more = makeIconButton(Glyph::Menu, tr("Menu"), "");
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    fillMainMenu(*more->menu());
    addAction(tr("Examples and files"), Qt::CTRL | Qt::Key_E, programPicker_, &QToolButton::showMenu);
    addAction(tr("Collector"), Qt::CTRL | Qt::Key_G, collectorPicker_, &QToolButton::showMenu);
    addAction(tr("Menu"), Qt::Key_F10, more, &QToolButton::showMenu);

    QBoxLayout* row = makeRow(nullptr, 6);
    row->addWidget(programPicker_);
    row->addWidget(collectorPicker_);
    row->addSpacing(4);
    row->addWidget(transport_);
    row->addStretch();
    row->addWidget(chip_);
    row->addWidget(more);
    return row;
}

void MainWindow::fillProgramMenu(QMenu& menu) {
    const auto add = [this](QMenu& to, const Example& example) {
        // What follows a tab goes in the column of the shortcuts.
        const QString text = translated(Message(example.title)) + '\t' + translated(Message(example.promise));
        to.addAction(text, this, [this, &example] { showExample(example); });
    };
    const char* group = nullptr;
    QMenu* submenu = nullptr;
    for (const Example& example : examples()) {
        if (std::exchange(group, example.group) != example.group) submenu = menu.addMenu(translated(Message(group)));
        add(*submenu, example);
    }
    add(menu, emptyHeapExample());
    menu.addSeparator();
    menu.addActions(fileActions_);
}

void MainWindow::fillMainMenu(QMenu& menu) {
    menu.addActions(fileActions_);
    QAction* runChanges = addAction(tr("Run changes"), this, &MainWindow::runAndPlay);
    runChanges->setShortcuts({Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_Return, Qt::Key_F5});
    menu.addAction(runChanges);
    menu.addSeparator();
    menu.addMenu(tr("Move through the run"))->addActions(transport_->actions());
    menu.addSeparator();
    menu.addActions(workspace_->foldActions());
    menu.addSeparator();
    menu.addActions(appearance_->makeActions());
    menu.addSeparator();
    menu.addAction(addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close));
}

void MainWindow::showExample(const Example& example, const FlagSet& flags) {
    if (!document_->open(example)) return;
    arguments_.clear();
    workspace_->flags().setFlags(flags); // an example is a whole scenario, and needs its own
    // A speed that the user has chosen stays, unless nothing could be seen at it.
    const Speed before = std::exchange(exampleSpeed_, example.speed);
    if (playback_.speed().isFull() || playback_.speed().notch == before.notch) playback_.setSpeed(example.speed);
    runAndPlay();
}

void MainWindow::showFile(const QString& path, const Scenario& scenario) {
    document_->load(path, QByteArray::fromStdString(scenario.source));
    arguments_ = scenario.arguments;
    workspace_->flags().setFlags(scenario.flags);
    run();
}

void MainWindow::runOpened(bool opened) {
    if (!opened) return;
    arguments_.clear();
    workspace_->flags().forgetFile();
    if (run()) workspace_->focusHeap();
}

Scenario MainWindow::scenario() const {
    return {document_->fileName().toStdString(), workspace_->editor().source().toStdString(),
            workspace_->flags().flags(), arguments_};
}

bool MainWindow::run() {
    playback_.pause();
    try {
        document_->decodeAs(scenario().allFlags().encoding);
        const QByteArray source = workspace_->editor().source();
        const Scenario scenario = this->scenario();
        const Launch launch(scenario, true);
        playback_.start(std::make_unique<Experiment>(withLog(launch.settings.options), launch.workload()));
        handsOn_->beginRun([launch] { return launch.workload(); }, !launch.program);
        runningSource_ = source;
        runningFlags_ = workspace_->flags().text();
        workspace_->clearError();
        workspace_->setEdited(false);
        workspace_->offers().showFor(scenario, launch);
        workspace_->setSourceName(document_->fileName());
        workspace_->flags().showRun(parseFlagsInSource(scenario.fileName, scenario.source), launch.settings);
        const CollectorEntry& collector = *findCollector(launch.settings.options.collector);
        chart_->setCurrent(collector.id);
        collectorPicker_->setChoice(
            {CollectorChart::pairName(collector), CollectorChart::pairName(collector).remove(" Scavenge")});
        return true;
    } catch (const UserError& error) {
        workspace_->setEdited(true);
        workspace_->showError(error);
        return false;
    }
}

void MainWindow::runAndPlay() {
    if (!run()) return;
    workspace_->focusHeap();
    playback_.play();
}

void MainWindow::rerun() {
    const bool wasPlaying = playback_.isPlaying();
    if (run() && wasPlaying) playback_.play();
}

void MainWindow::runUnder(CollectorId collector) {
    collectorPicker_->menu()->close();
    FlagSet choice;
    choice.choose(collector);
    runWith(choice);
}

void MainWindow::runWith(const FlagSet& added) {
    try {
        workspace_->flags().setFlags(added.over(workspace_->flags().flags()));
        rerun();
    } catch (const UserError& error) {
        workspace_->showError(error);
    }
}

void MainWindow::obey(Transport command) {
    using enum Transport;
    if (command == PlayOrPause && playback_.isMoving()) return playback_.pause();
    // The run before the edits can still be looked back over, but going on means running what is there now.
    const bool looksBack =
        command == Back || command == PreviousPhase || command == PreviousCollection || command == ToggleFold;
    if (!looksBack && isEdited() && !run()) return;
    switch (command) {
    case Restart: return restart();
    case Back: return playback_.stepBack();
    case PlayOrPause:
        if (playback_.isAtEnd()) restart();
        return playback_.play();
    case Step: return playback_.stepForward();
    case NextPhase: return playback_.next(Landmark::Phase);
    case PreviousPhase: return playback_.previous(Landmark::Phase);
    case NextCollection: return playback_.next(Landmark::Collection);
    case PreviousCollection: return playback_.previous(Landmark::Collection);
    case ToggleFold: return playback_.toggleFold();
    }
}

void MainWindow::restart() {
    if (playback_.hasEveryStep() && !playback_.speed().isFull())
        playback_.seek({0});
    else
        run();
}

bool MainWindow::isEdited() const {
    return !playback_.experiment() || workspace_->editor().source() != runningSource_ ||
           workspace_->flags().text() != runningFlags_;
}

void MainWindow::noteEdit() {
    const bool edited = isEdited();
    workspace_->setEdited(edited);
    if (edited)
        playback_.pause();
    else
        workspace_->clearError();
}

/// The switch has changed the run already; the flags follow, for the next one.
void MainWindow::noteBarrier(BarrierOff barrier) {
    try {
        const bool edited = isEdited();
        Scenario now = scenario();
        now.flags.barrierOff.reset();
        if (now.allFlags().barrierOff.value_or(BarrierOff::None) != barrier) now.flags.barrierOff = barrier;
        workspace_->flags().setFlags(now.flags);
        if (!edited) runningFlags_ = workspace_->flags().text();
    } catch (const UserError& error) {
        workspace_->showError(error);
    }
}

void MainWindow::showName() {
    programPicker_->setChoice({document_->title()});
    setWindowTitle(tr("%1[*] – gclab").arg(document_->fileName().replace("[*]", "[*][*]")));
    setWindowModified(false);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && keepsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        workspace_->focusHeap();
    else
        QWidget::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(document_->mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    runOpened(document_->open(event->mimeData()->urls().value(0).toLocalFile()));
}

} // namespace gclab
