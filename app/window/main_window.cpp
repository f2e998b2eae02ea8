#include "app/window/main_window.h"

#include "app/attach/attach_feature.h"
#include "app/compare/compare_feature.h"
#include "app/course/course_feature.h"
#include "app/document/bookmarks.h"
#include "app/document/document.h"
#include "app/document/opener.h"
#include "app/document/runner.h"
#include "app/document/scenario_files.h"
#include "app/export/export_feature.h"
#include "app/hands/hands_on.h"
#include "app/scenario/scenario_file.h"
#include "app/window/appearance.h"
#include "app/window/key_sheet.h"
#include "app/window/language_menu.h"
#include "app/window/main_menu.h"
#include "app/window/presenter.h"
#include "app/window/stage.h"
#include "app/window/tool_bar.h"
#include "app/window/transport_bar.h"
#include "app/window/window_lab.h"
#include "app/workspace/panels.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/world_chip.h"
#include "widgets/editor/program_editor.h"
#include "widgets/heap/heap_panel.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QThreadPool>

namespace gclab {
namespace {

constexpr const char* geometryKey = "layout/geometry";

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
      runner_(new Runner(playback_, *workspace_)), toolBar_(new ToolBar),
      stage_(new Stage(playback_, *runner_, *workspace_, *toolBar_)),
      opener_(std::make_unique<Opener>(*this, *runner_)),
      bookmarks_(std::make_unique<Bookmarks>(playback_, *workspace_)),
      scenarioFiles_(std::make_unique<ScenarioFiles>(playback_, *runner_, *workspace_, *bookmarks_)),
      presenter_(std::make_unique<Presenter>(*this, *workspace_, *appearance_)),
      lab_(std::make_unique<WindowLab>(*this)) {
    // Qt 6.4 paints with the help of this pool, and waits for it. Our long jobs must never take all of its threads.
    constexpr int mostLongJobs = 8;
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + mostLongJobs);

    runner_->setParent(this);
    QBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(8, 6, 8, 8);
    column->addWidget(toolBar_);
    column->addWidget(stage_, 1);
    setAcceptDrops(true);
    makeMenu();
    followRun();
    opener_->claim(scenarioEnding, [this](const QString& path) { scenarioFiles_->open(path); });
    new CourseFeature(*lab_);
    new CompareFeature(*lab_);
    new ExportFeature(*lab_);
    new AttachFeature(*lab_);
    workspace_->focusHeap();
}

/// Each part ends before what it refers to, and the history that they show ends last.
MainWindow::~MainWindow() {
    hide(); // or Qt would tell a half-destroyed widget that the pointer has moved
    lab_.reset();
    scenarioFiles_.reset();
    bookmarks_.reset();
    delete runner_;
    delete stage_;
}

void MainWindow::makeMenu() {
    Document* document = &runner_->document();
    MainMenu::Entries entries;
    entries.file = {
        addAction(tr("New program"), QKeySequence::New, runner_, &Runner::startNew),
        addAction(tr("Open…"), QKeySequence::Open, this, [this] { opener_->askAndOpen(); }),
        addAction(tr("Save"), QKeySequence::Save, document, &Document::save),
        addAction(tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, document, &Document::saveAs),
        addAction(tr("Save the scenario…"), Qt::CTRL | Qt::Key_B, scenarioFiles_.get(), &ScenarioFiles::askAndSave)};
    toolBar_->addFileActions(entries.file);
    entries.run = {addAction(tr("Run changes"), runner_, &Runner::runAndPlay)};
    entries.run.first()->setShortcuts({Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_Return});
    entries.transport = toolBar_->transport().actions();
    entries.panels = workspace_->panels().foldActions();
    entries.panels << addAction(tr("Reset the layout"), &workspace_->panels(), &Panels::reset);
    entries.appearance = appearance_->makeActions();
    entries.present = {&presenter_->action()};
    entries.bookmarks = bookmarks_->menu();

    auto* fontNotice = new Notice;
    workspace_->addNotice(fontNotice);
    auto* languages = new LanguageMenu(retranslator_, *fontNotice, this);
    connect(languages, &LanguageMenu::languageChanged, this, &MainWindow::retell);
    entries.languages = languages;

    const KeySheet::Groups keys{entries.transport + bookmarks_->actions(), runner_->handsOn().keys(),
                                entries.present + entries.panels + entries.appearance};
    entries.help = {
        addAction(tr("Keys"), Qt::Key_Question, this, [this, keys] { (new KeySheet(*this, keys))->open(); })};
    menu_ = new MainMenu(toolBar_->mainMenu(), *this, entries);
}

void MainWindow::followRun() {
    connect(toolBar_, &ToolBar::examplePicked, this, [this](const Example& example) { showExample(example); });
    connect(toolBar_, &ToolBar::collectorPicked, this, [this](CollectorId collector) {
        FlagSet choice;
        choice.choose(collector);
        runner_->runWith(choice);
    });
    connect(&playback_, &Playback::momentChanged, this, [this] {
        for (WorldChip* chip : {&toolBar_->chip(), &presenter_->chip()})
            chip->setMoment(*playback_.moment(), runner_->runsEmptyHeap());
    });
    connect(appearance_, &Appearance::detailChanged, &playback_, &Playback::showAgain);
    connect(&presenter_->action(), &QAction::toggled, this, &MainWindow::showMode);
    connect(stage_, &Stage::pageChanged, this, &MainWindow::showMode);
    connect(scenarioFiles_.get(), &ScenarioFiles::opened, lab_.get(), &Lab::programReplaced);
    connect(&playback_, &Playback::runChanged, this, &MainWindow::showNames);
    connect(&runner_->document(), &Document::nameChanged, this, &MainWindow::showNames);
    connect(&workspace_->editor(), &ProgramEditor::modificationChanged, this, &MainWindow::setWindowModified);
    connect(runner_, &Runner::programReplaced, lab_.get(), &Lab::programReplaced);
}

void MainWindow::showExample(const Example& example, const FlagSet& flags) {
    runner_->showExample(example, flags);
}

void MainWindow::showFile(const QString& path, const Scenario& scenario) {
    runner_->showFile(path, scenario);
}

bool MainWindow::openClaimedFile(const QString& path) {
    return opener_->openClaimed(path);
}

void MainWindow::recallLayout() {
    workspace_->panels().recall();
    if (restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    } else {
        const QSize wanted(1600, 960);
        resize(wanted.boundedTo(screen()->availableSize()));
        if (size() != wanted) setWindowState(Qt::WindowMaximized);
    }
}

void MainWindow::present() {
    presenter_->action().setChecked(true);
}

/// A page needs the tool bar for its way back, in presenter mode too.
void MainWindow::showMode() {
    toolBar_->setVisible(stage_->showsPage() || !presenter_->isOn());
    for (QAction* action : bookmarks_->actions()) action->setEnabled(!stage_->showsPage());
}

void MainWindow::retell() {
    appearance_->apply(); // the language has a font of its own
    showNames();
    runner_->retell();
    playback_.showAgain();
    Q_EMIT lab_->languageChanged();
}

/// One level at a time: from a page, from a field, and then from presenter mode.
void MainWindow::goBack() {
    if (stage_->showsPage()) return stage_->leavePage();
    if (workspace_->heap().isAncestorOf(focusWidget())) presenter_->action().setChecked(false);
    workspace_->focusHeap();
}

void MainWindow::showNames() {
    const Document& document = runner_->document();
    toolBar_->setProgram(document.title());
    if (playback_.experiment()) toolBar_->setCollector(playback_.experiment()->options().collector);
    setWindowTitle(tr("%1[*] – gclab").arg(document.fileName().replace("[*]", "[*][*]")));
    setWindowModified(workspace_->editor().isModified());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && keepsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return goBack();
    QWidget::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(runner_->document().mayDiscard());
    if (!event->isAccepted()) return;
    workspace_->panels().remember();
    if (!isFullScreen()) QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, because a question about unsaved edits must not keep the file manager waiting in its drag.
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    QMetaObject::invokeMethod(
        this, [this, path] { opener_->open(path); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace gclab
