#include "app/workspace/workspace.h"

#include "app/playback/playback.h"
#include "app/workspace/error_text.h"
#include "app/workspace/offers.h"
#include "app/workspace/panels.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/lazy_page.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/tab_panel.h"
#include "widgets/editor/program_editor.h"
#include "widgets/flags/flags_panel.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/inspector/object_inspector.h"
#include "widgets/text/quantities.h"
#include "widgets/timeline/scrubber.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timeline/timeline_legend.h"
#include "widgets/transcript/transcript_view.h"
#include "widgets/visual_gc/visual_gc_panel.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace gclab {

Workspace::Workspace(Playback& playback)
    : playback_(playback), heap_(new HeapPanel), inspector_(new ObjectInspector), editor_(new ProgramEditor),
      flags_(new FlagsPanel), output_(new TranscriptView(TranscriptView::Content::Output)),
      log_(new TranscriptView(TranscriptView::Content::GcLog)), timeline_(new Timeline), scrubber_(new Scrubber),
      editedNotice_(new Notice), errorNotice_(new Notice), endingNotice_(new Notice), offers_(new Offers),
      panels_(new Panels(*heap_, *scrubber_, *timeline_)) {
    makeColumn(this, 0)->addWidget(panels_);
    for (QWidget* notice : std::initializer_list<QWidget*>{endingNotice_, offers_, errorNotice_}) addNotice(notice);
    scrubber_->setObjectName("scrubber");
    fillSides();
    fillBottom();
    followPlayback();
}

void Workspace::fillSides() {
    using enum Panels::Place;
    panels_->add(Source, "program", tr("Program"), editor_);
    panels_->add(Source, "flags", tr("Flags"), flags_);
    QToolButton* run = makeButton(tr("Run changes"), "primary");
    connect(run, &QToolButton::clicked, this, &Workspace::runRequested);
    editedNotice_->addButton(run);
    panels_->tabs(Source).addFooter(editedNotice_);

    panels_->add(Details, "object", tr("Object"), inspector_);
    panels_->add(Details, "output", tr("Output"), output_);
    // The form is long, so it gets the whole column.
    connect(&panels_->tabs(Source), &TabPanel::pageShown, this,
            [this](QWidget* page) { panels_->tabs(Details).setHidden(page == flags_); });

    panels_->add(Right, "visual-gc", tr("Visual GC"), new LazyPage([this] {
                     visualGc_ = new VisualGcPanel;
                     showVisualGc();
                     return visualGc_;
                 }));
}

void Workspace::fillBottom() {
    auto* lanes = new QScrollArea;
    lanes->setWidget(timeline_);
    lanes->setWidgetResizable(true);
    lanes->setFrameShape(QFrame::NoFrame);
    lanes->setFocusPolicy(Qt::NoFocus);
    lanes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    lanes->viewport()->setAutoFillBackground(false);

    panels_->add(Panels::Place::Bottom, "threads", tr("Threads"), lanes);
    panels_->add(Panels::Place::Bottom, "gc-log", tr("GC log"), log_);

    TabPanel& tabs = panels_->tabs(Panels::Place::Bottom);
    auto* legend = new TimelineLegend;
    connect(timeline_, &Timeline::activitiesShown, legend, &TimelineLegend::setActivities);
    connect(&tabs, &TabPanel::pageShown, legend, [legend, lanes](QWidget* page) { legend->setVisible(page == lanes); });
    tabs.addKey(legend);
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
    connect(timeline_, &Timeline::laneCountChanged, panels_, &Panels::shareSpace, Qt::QueuedConnection);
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
        panels_->reveal("program");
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
    showVisualGc();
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

void Workspace::showVisualGc() {
    if (visualGc_ && playback_.experiment())
        visualGc_->setPlace(playback_.experiment()->history(), playback_.moment(), playback_.followsFullSpeed());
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
        errorNotice_->say(describe(error), Notice::Tone::Error);
        panels_->reveal("program");
        editor_->showError(inSource->place(), cause);
    } else {
        errorNotice_->say(tr("The run cannot start. %1").arg(cause), Notice::Tone::Error);
        flags_->showError(error);
    }
}

void Workspace::clearError() {
    errorNotice_->clear();
    editor_->clearError();
}

void Workspace::addNotice(QWidget* notice) {
    panels_->addNotice(notice);
}

void Workspace::addDetail(QWidget* page, const QString& title) {
    panels_->add(Panels::Place::Details, page->objectName(), title, page);
}

void Workspace::showDetail(QWidget* page) {
    panels_->tabs(Panels::Place::Details).show();
    panels_->tabs(Panels::Place::Details).showPage(page);
}

void Workspace::focusHeap() {
    heap_->setFocus();
}

} // namespace gclab
