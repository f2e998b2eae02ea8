#include "app/window/workspace.h"

#include "app/playback/playback.h"
#include "app/window/offers.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/rail.h"
#include "widgets/controls/tab_panel.h"
#include "widgets/editor/program_editor.h"
#include "widgets/flags/flags_panel.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/heap/object_inspector.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/scrubber.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timeline/timeline_legend.h"
#include "widgets/transcript/transcript_view.h"
#include "widgets/visual_gc/visual_gc_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace gclab {
namespace {

constexpr int gap = 6;
/// In a window narrower than this many ems, the panel on that side starts folded.
constexpr double roomForLeft = 66, roomForBoth = 88;

QSplitter* makeSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

QToolButton* makeFoldButton(Glyph arrow, const QString& name, QAction* shown) {
    QToolButton* button = makeIconButton(arrow, name);
    QObject::connect(button, &QToolButton::clicked, shown, &QAction::trigger);
    return button;
}

/// The rail stands in for the panel while that is folded away.
Rail* makeRail(const QString& title, Glyph arrow, QWidget* panel, QAction* shown) {
    auto* rail = new Rail(title, arrow);
    rail->hide();
    QObject::connect(rail, &Rail::clicked, shown, &QAction::trigger);
    QObject::connect(shown, &QAction::toggled, rail, &QWidget::setHidden);
    QObject::connect(shown, &QAction::toggled, panel, &QWidget::setVisible);
    return rail;
}

} // namespace

Workspace::Workspace(Playback& playback)
    : playback_(playback), heap_(new HeapPanel), inspector_(new ObjectInspector), editor_(new ProgramEditor),
      flags_(new FlagsPanel), output_(new TranscriptView(TranscriptView::Content::Output)),
      log_(new TranscriptView(TranscriptView::Content::GcLog)), visualGc_(new VisualGcPanel), timeline_(new Timeline),
      scrubber_(new Scrubber), editedNotice_(new Notice), errorNotice_(new Notice), endingNotice_(new Notice),
      across_(makeSplitter(Qt::Horizontal)), down_(makeSplitter(Qt::Vertical)) {
    makeFoldAction(Left, tr("Program and details"), Qt::CTRL | Qt::Key_1);
    makeFoldAction(Right, tr("Visual GC"), Qt::CTRL | Qt::Key_2);
    makeFoldAction(Bottom, tr("Threads and GC log"), Qt::CTRL | Qt::Key_3);
    heapOnly_ = addAction(tr("Fold or unfold all panels"), Qt::Key_H, this, [this] {
        const bool any = std::ranges::any_of(shown_, &QAction::isChecked);
        for (QAction* shown : shown_) shown->setChecked(!any);
    });

    auto* centre = new QWidget;
    QBoxLayout* column = makeColumn(centre, gap);
    column->addWidget(errorNotice_);
    column->addWidget(offers_ = new Offers);
    column->addWidget(endingNotice_);
    column->addWidget(heap_, 1);
    QWidget *left = makeLeft(), *right = makeRight();
    for (QWidget* part : {left, centre, right}) across_->addWidget(part);
    across_->setStretchFactor(1, 1);

    auto* upper = new QWidget;
    QBoxLayout* row = makeRow(upper, gap);
    row->addWidget(makeRail(tr("Program"), Glyph::Right, left, shown_[Left]));
    row->addWidget(across_, 1);
    row->addWidget(makeRail(tr("Visual GC"), Glyph::Left, right, shown_[Right]));
    down_->addWidget(upper);
    down_->addWidget(makeBottom());
    down_->setStretchFactor(0, 1);
    makeColumn(this, 0)->addWidget(down_);
    for (QSplitter* splitter : {across_, down_})
        connect(splitter, &QSplitter::splitterMoved, this, [this] { arrangedByUser_ = true; });
    followPlayback();
}

QAction* Workspace::makeFoldAction(Side side, const QString& name, const QKeySequence& key) {
    QAction* action = shown_.at(side) = addAction(name, key);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, this, &Workspace::shareSpace, Qt::QueuedConnection);
    return action;
}

QList<QAction*> Workspace::foldActions() const {
    return {shown_[Left], shown_[Right], shown_[Bottom], heapOnly_};
}

QWidget* Workspace::makeLeft() {
    programTabs_ = new TabPanel;
    programTabs_->addPage(editor_, tr("Program"));
    programTabs_->addPage(flags_, tr("Flags"));
    programTabs_->addTool(makeFoldButton(Glyph::Left, tr("Fold the program away"), shown_[Left]));
    QToolButton* run = makeButton(tr("Run changes"), "primary");
    connect(run, &QToolButton::clicked, this, &Workspace::runRequested);
    editedNotice_->addButton(run);
    programTabs_->addFooter(editedNotice_);

    detailTabs_ = new TabPanel;
    detailTabs_->addPage(inspector_, tr("Object"));
    detailTabs_->addPage(output_, tr("Output"));
    // The form is long, so it gets the whole column.
    connect(programTabs_, &TabPanel::pageShown, this,
            [this](QWidget* page) { detailTabs_->setHidden(page == flags_); });

    QSplitter* left = makeSplitter(Qt::Vertical);
    left->addWidget(programTabs_);
    left->addWidget(detailTabs_);
    left->setSizes({6800, 3200});
    return left;
}

QWidget* Workspace::makeRight() {
    auto* right = new TabPanel;
    right->addPage(visualGc_, tr("Visual GC"));
    right->addTool(makeFoldButton(Glyph::Right, tr("Fold Visual GC away"), shown_[Right]));
    return right;
}

QWidget* Workspace::makeBottom() {
    auto* lanes = new QScrollArea;
    lanes->setWidget(timeline_);
    lanes->setWidgetResizable(true);
    lanes->setFrameShape(QFrame::NoFrame);
    lanes->setFocusPolicy(Qt::NoFocus);
    lanes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    lanes->viewport()->setAutoFillBackground(false);
    timeline_->setAutoFillBackground(false);

    bottomTabs_ = new TabPanel;
    bottomTabs_->addPage(lanes, tr("Threads"));
    bottomTabs_->addPage(log_, tr("GC log"));
    auto* legend = new TimelineLegend;
    connect(timeline_, &Timeline::activitiesShown, legend, &TimelineLegend::setActivities);
    connect(bottomTabs_, &TabPanel::pageShown, legend,
            [legend, lanes](QWidget* page) { legend->setVisible(page == lanes); });
    connect(bottomTabs_, &TabPanel::pageShown, this, &Workspace::shareSpace);
    bottomTabs_->addTool(legend, 1);
    bottomTabs_->addTool(makeFoldButton(Glyph::Down, tr("Fold the threads away"), shown_[Bottom]));
    QToolButton* unfold = makeFoldButton(Glyph::Up, tr("Show the threads and the GC log"), shown_[Bottom]);
    unfold->hide();
    auto* footer = new QWidget;
    QBoxLayout* row = makeRow(footer, 0);
    row->addWidget(scrubber_, 1);
    row->addWidget(unfold);
    bottomTabs_->addFooter(footer);
    connect(shown_[Bottom], &QAction::toggled, bottomTabs_, &TabPanel::setPagesVisible);
    connect(shown_[Bottom], &QAction::toggled, unfold, &QWidget::setHidden);
    return bottomTabs_;
}

void Workspace::followPlayback() {
    connect(&playback_, &Playback::momentChanged, this, &Workspace::showMoment);
    connect(&playback_, &Playback::runChanged, this, [this] {
        textSerial_ = 0;
        output_->clear();
        log_->clear();
    });
    for (StepStrip* strip : std::initializer_list<StepStrip*>{timeline_, scrubber_})
        connect(strip, &StepStrip::stepRequested, this, [this](StepNumber step) { playback_.seek({step}); });
    connect(timeline_, &Timeline::laneCountChanged, this, &Workspace::shareSpace, Qt::QueuedConnection);
    connect(log_, &TranscriptView::collectionRequested, &playback_, &Playback::seekCollection);
    connect(heap_, &HeapPanel::openFoldRequested, this, [this](StepNumber step) { playback_.seek({step, 0}); });
    connect(heap_, &HeapPanel::closeFoldRequested, this, [this](StepNumber step) { playback_.seek({step}); });
    connect(heap_, &HeapPanel::phaseRequested, &playback_, &Playback::seekPhase);
    connect(heap_, &HeapPanel::selectionChanged, this, [this](ObjectId object) {
        inspector_->setSelection(object);
        if (object != ObjectId::None) showDetail(inspector_);
    });
    connect(inspector_, &ObjectInspector::selectionChanged, heap_, &HeapPanel::setSelection);
    connect(inspector_, &ObjectInspector::lineRequested, this, [this](uint32_t line) {
        reveal(editor_);
        editor_->goToLine(line);
    });
}

void Workspace::showMoment(std::chrono::milliseconds glide) {
    const std::shared_ptr<const Moment> moment = playback_.moment();
    const History& history = playback_.experiment()->history();
    const bool isComplete = playback_.experiment()->outcome().has_value();
    heap_->setMoment(moment, glide);
    inspector_->setMoment(moment);
    editor_->setRunningLine(edited_ ? 0 : moment->happening.line);
    visualGc_->setPlace(history, moment, playback_.followsFullSpeed());
    timeline_->setPlace(history, isComplete, moment);
    scrubber_->setPlace(history, isComplete, moment);

    const std::vector<TextRecord> text = history.textSince(textSerial_);
    if (!text.empty()) textSerial_ = text.back().serial;
    for (TranscriptView* view : {output_, log_}) {
        view->append(text);
        view->setMoment(*moment);
    }
    showEnding(*moment);
}

void Workspace::showEnding(const Moment& moment) {
    const std::optional<Outcome> outcome = playback_.experiment()->outcome();
    QString cause;
    if (outcome && std::holds_alternative<event::RunFinished>(moment.happening.headline)) {
        if (outcome->ending == event::Ending::Deadlock || outcome->ending == event::Ending::Fault) {
            cause = translated(outcome->detail);
        } else if (outcome->ending == event::Ending::Finished && outcome->status != 0) {
            const QString output = output_->text();
            cause = output.mid(std::max<qsizetype>(0, output.lastIndexOf("Exception in thread \"main\"")))
                        .section('\n', 0, 0);
            showDetail(output_);
        }
    }
    if (!cause.isEmpty())
        endingNotice_->say(tr("%1\nThe run is over. Go back to see what led to this.").arg(cause), Notice::Tone::Error);
    else
        endingNotice_->clear();
}

void Workspace::setSourceName(const QString& fileName) {
    inspector_->setSourceName(fileName);
}

void Workspace::setEdited(bool edited) {
    edited_ = edited;
    editedNotice_->say(edited ? tr("Not run yet (Ctrl+R)") : QString());
    editor_->setRunningLine(edited || !playback_.moment() ? 0 : playback_.moment()->happening.line);
}

void Workspace::showError(const UserError& error) {
    if (offers_->showFor(editor_->source(), error)) return clearError();
    const QString cause = translated(error.message());
    if (const auto* inSource = dynamic_cast<const java::CompileError*>(&error)) {
        const java::SourcePlace& place = inSource->place();
        errorNotice_->say(QString("%1:%2:%3: %4")
                              .arg(QString::fromStdString(place.file), QString::number(place.line),
                                   QString::number(place.column), cause),
                          Notice::Tone::Error);
        reveal(editor_);
        editor_->showError(place, cause);
    } else {
        errorNotice_->say(tr("The run cannot start. %1").arg(cause), Notice::Tone::Error);
        flags_->showError(error);
    }
}

void Workspace::clearError() {
    errorNotice_->clear();
    editor_->clearError();
}

void Workspace::reveal(QWidget* page) {
    shown_[Left]->setChecked(true);
    programTabs_->showPage(page);
}

void Workspace::addNotice(QWidget* notice) {
    static_cast<QBoxLayout*>(heap_->parentWidget()->layout())->insertWidget(0, notice);
}

void Workspace::addDetail(QWidget* page, const QString& title) {
    detailTabs_->addPage(page, title);
}

void Workspace::showDetail(QWidget* page) {
    detailTabs_->show();
    detailTabs_->showPage(page);
}

void Workspace::focusHeap() {
    heap_->setFocus();
}

bool Workspace::event(QEvent* event) {
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::Show)) fitPanels();
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &Workspace::fitPanels, Qt::QueuedConnection);
    return QWidget::event(event);
}

void Workspace::fitPanels() {
    const double ems = width() / Theme::current().em;
    for (const auto& [side, room] : {std::pair{Left, roomForLeft}, {Right, roomForBoth}})
        if ((ems >= room) != (widthInEms_ >= room)) shown_.at(side)->setChecked(ems >= room);
    widthInEms_ = ems;
    shareSpace();
}

void Workspace::shareSpace() {
    const Theme theme = Theme::current();
    const int lanes = std::clamp(timeline_->minimumHeight(), theme.px(height() < theme.px(60) ? 3.7 : 6),
                                 std::max(theme.px(6.3), height() / 5));
    const int page = log_->isVisible() ? std::max(lanes, theme.px(8)) : lanes;
    const int bottom = shown_[Bottom]->isChecked() ? theme.px(5.2) + page : 0;
    if (!arrangedByUser_ || bottom == 0 || bottomTabs_->height() < theme.px(6))
        down_->setSizes({height() - gap - bottom, std::max(1, bottom)});
    if (arrangedByUser_) return;
    const int left = std::clamp(width() / 5, theme.px(24.5), theme.px(30)),
              right = std::clamp(width() / 6, theme.px(18.5), theme.px(27));
    const auto room = [this](Side side, int size) {
        return shown_.at(side)->isChecked() ? size + gap : Theme::current().px(2) + gap;
    };
    across_->setSizes({left, width() - room(Left, left) - room(Right, right), right});
}

} // namespace gclab
