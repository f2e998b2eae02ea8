#include "app/attach/jvm_view.h"

#include "app/attach/jvm_graphs.h"
#include "app/attach/jvm_report.h"
#include "app/export/save_dialog.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/picker_button.h"
#include "widgets/controls/world_chip.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"
#include "widgets/visual_gc/age_histogram.h"
#include "widgets/visual_gc/graph_strips.h"
#include "widgets/visual_gc/space_boxes.h"
#include "widgets/visual_gc/visual_gc_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace gclab {
namespace {

constexpr int panelGap = 6, scrubberNotches = 10'000;
constexpr double zoomStep = 2;

QFrame* makeTitledPanel(const QString& title) {
    auto* panel = new QFrame;
    panel->setProperty("role", "panel");
    makeColumn(panel, 4)->setContentsMargins(10, 8, 10, 8);
    if (!title.isEmpty()) panel->layout()->addWidget(makeLabel(title, "heading"));
    return panel;
}

/// A real command line can fill a screen, so the tool tip has all of it. A line never breaks at a flag's dash.
QLabel* makeShortLabel(const std::string& whole, qsizetype most, const char* role) {
    const QString text = QString::fromStdString(whole),
                  shown = text.size() > most ? text.left(most) + QChar(0x2026) : text;
    QLabel* label = makeLabel(QString(shown).replace('-', QChar(0x2011)), role);
    if (shown != text) label->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    return label;
}

} // namespace

JvmView::JvmView(ProcessId id)
    : watch_(id), spaces_(new SpaceBoxes), graphs_(new GraphStrips), histogram_(new AgeHistogram), side_(new QWidget),
      histogramPanel_(makeTitledPanel(VisualGcPanel::tr("Histogram"))), notice_(new Notice) {
    QFrame* spacesPanel = makeTitledPanel(VisualGcPanel::tr("Spaces"));
    for (const auto& [panel, view] :
         {std::pair<QWidget*, QWidget*>(spacesPanel, spaces_), {histogramPanel_, histogram_}}) {
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        panel->layout()->addWidget(view);
    }
    QBoxLayout* side = makeColumn(side_, panelGap);
    side->addWidget(makeFacts());
    side->addWidget(spacesPanel, 5);
    side->addWidget(histogramPanel_, 3);
    QBoxLayout* body = makeRow(nullptr, panelGap);
    body->addWidget(side_, 1);
    body->addWidget(makeGraphs(), 2);
    QBoxLayout* column = makeColumn(this, panelGap);
    column->addLayout(makeToolRow());
    column->addWidget(notice_);
    column->addLayout(body, 1);

    setFocusPolicy(Qt::ClickFocus);
    bindKeys();
    fitToTheme();
    connect(&watch_, &JvmWatch::changed, this, &JvmView::refresh);
}

QLayout* JvmView::makeToolRow() {
    QToolButton* other = makeButton(tr("Other JVMs"));
    connect(other, &QToolButton::clicked, this, &JvmView::otherJvmWanted);

    pause_ = makeIconButton(Glyph::Pause, tr("Pause"), "primary");
    pause_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    pause_->setToolTip(
        tr("Hold the picture, or return to the present (Space). The JVM runs on, and no sample is lost."));
    connect(pause_, &QToolButton::clicked, this, [this] { watch_.setPaused(!watch_.isPaused()); });

    rate_ = new PickerButton(tr("Refresh rate"), 10.5);
    for (const int milliseconds : {100, 250, 500, 1000, 2000, 5000}) {
        const std::chrono::milliseconds interval(milliseconds);
        rate_->menu()->addAction(durationText(interval), this, [this, interval] { watch_.setInterval(interval); });
    }

    QToolButton* csv = makeButton(tr("Export CSV…"));
    csv->setToolTip(tr("Save every sample as a table"));
    connect(csv, &QToolButton::clicked, this, [this] {
        saveCsv(this, QString("jvm-%1").arg(uint32_t(watch_.jvm().id())), historyAsCsv(watch_.history()));
    });
    QToolButton* lab = makeButton(tr("Try these flags in the lab"));
    lab->setToolTip(tr("Step through collections with this JVM's collector and heap flags"));
    connect(lab, &QToolButton::clicked, this, &JvmView::labWanted);
    chip_ = new WorldChip;

    QBoxLayout* row = makeRow(nullptr, panelGap);
    for (QWidget* widget : std::initializer_list<QWidget*>{other, pause_, rate_, csv, lab}) {
        widget->setSizePolicy(widget->sizePolicy().horizontalPolicy(), QSizePolicy::Preferred);
        row->addWidget(widget);
    }
    row->addStretch();
    row->addWidget(chip_);
    return row;
}

QWidget* JvmView::makeFacts() {
    const JvmFacts& facts = watch_.jvm().facts();
    QFrame* panel = makeTitledPanel({});
    name_ = makeShortLabel(facts.command.empty() ? "JVM" : facts.command, 60, "");
    summary_ = makeLabel();
    panel->layout()->addWidget(name_);
    panel->layout()->addWidget(summary_);
    if (!facts.arguments.empty()) panel->layout()->addWidget(makeShortLabel(facts.arguments, 160, "muted"));
    if (!facts.hasSampler)
        panel->layout()->addWidget(makeLabel(
            tr("This JDK may update a space's counters only when it collects, so Eden can look empty."), "muted"));
    return panel;
}

QWidget* JvmView::makeGraphs() {
    QBoxLayout* heading = makeRow(nullptr, 2);
    heading->addLayout(makeGraphsHeading(graphs_), 1);
    heading->addSpacing(2 * panelGap);
    const auto addZoom = [&](const QString& text, const QString& name, const QList<QKeySequence>& keys, double factor) {
        const auto zoom = [this, factor] { factor == 0 ? graphs_->resetZoom() : graphs_->zoomBy(factor); };
        QToolButton* button = makeButton(text, "tool");
        button->setAccessibleName(name);
        button->setToolTip(QString("%1 (%2)").arg(name, keys.first().toString(QKeySequence::NativeText)));
        connect(button, &QToolButton::clicked, this, zoom);
        addAction(name, this, zoom)->setShortcuts(keys);
        heading->addWidget(button);
        return button;
    };
    addZoom(" − ", tr("Zoom out"), {Qt::Key_Minus}, 1 / zoomStep);
    addZoom(" + ", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, zoomStep);
    fit_ = addZoom(tr("Fit"), tr("Show all samples"), {Qt::Key_0}, 0);

    scrubber_ = new QSlider(Qt::Horizontal);
    scrubber_->setAccessibleName(tr("Time"));
    scrubber_->setToolTip(tr("Go back in time: drag this, click a graph, or press Left and Right"));
    scrubber_->setRange(0, scrubberNotches);
    scrubber_->setPageStep(scrubberNotches / 10);
    scrubber_->setFocusPolicy(Qt::NoFocus); // its keys work from anywhere on the page
    const auto seek = [this](Duration time) { watch_.seek(std::min(time, watch_.lastShown().time)); };
    connect(scrubber_, &QSlider::valueChanged, this, [this, seek](int notch) {
        const auto [from, to] = graphs_->visibleTimes();
        seek(to - (to - from) / scrubberNotches * (scrubberNotches - notch));
    });
    connect(scrubber_, &QSlider::sliderReleased, this, &JvmView::placeScrubber);
    connect(graphs_, &GraphStrips::timeClicked, this, seek);
    connect(graphs_, &GraphStrips::viewMoved, this, &JvmView::showGraphs, Qt::QueuedConnection);

    QFrame* panel = makeTitledPanel({});
    auto* column = static_cast<QBoxLayout*>(panel->layout());
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(graphs_, 1);
    column->addWidget(scrubber_);
    return panel;
}

void JvmView::bindKeys() {
    addAction(tr("Pause or resume"), Qt::Key_Space, pause_, &QToolButton::click)->setAutoRepeat(false);
    addAction(tr("Next sample"), this, [this] { watch_.step(1); })->setShortcuts({Qt::Key_Right, Qt::Key_PageDown});
    addAction(tr("Previous sample"), this, [this] { watch_.step(-1); })->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});
    addAction(tr("First sample"), Qt::Key_Home, this, [this] { watch_.seek({}); });
    addAction(tr("Latest sample"), Qt::Key_End, this, [this] { watch_.setPaused(false); });
}

void JvmView::fitToTheme() {
    const Theme theme = Theme::current();
    name_->setFont(theme.font(1.25, QFont::DemiBold));
    side_->setMaximumWidth(theme.px(42));
    // One width for both of its words, so that its neighbours stay under the pointer.
    const QFontMetrics metrics(theme.font());
    pause_->setIconSize({theme.px(1.2), theme.px(1.2)});
    pause_->setFixedWidth(theme.px(3.4) +
                          std::max(metrics.horizontalAdvance(tr("Pause")), metrics.horizontalAdvance(tr("Resume"))));
}

bool JvmView::event(QEvent* event) {
    if (isThemeChange(event)) fitToTheme();
    if (event->type() == QEvent::Show) refresh();
    return QWidget::event(event);
}

void JvmView::refresh() {
    if (!isVisible()) return;
    const JvmFacts& facts = watch_.jvm().facts();
    const JvmSample& now = watch_.present();
    const HeapShape shape(now.usage, facts.hasRegions, facts.hasPermGen);
    spaces_->setUsage(shape, now.usage, now.methodArea, false);
    histogram_->setTenuring(
        {now.tenuringThreshold, now.maxTenuringThreshold, now.desiredSurvivorSize, now.bytesOfAge, facts.hasAges},
        now.usage, facts.hasRegions, false);
    histogramPanel_->setVisible(shape.hasAges());
    showState();
    showGraphs();
}

void JvmView::showState() {
    const JvmFacts& facts = watch_.jvm().facts();
    summary_->setText(tr("Process %1 · Java %2 · %3")
                          .arg(QString::number(uint32_t(watch_.jvm().id())), QString::fromStdString(facts.version),
                               QString::fromStdString(facts.collectorName)));
    const bool isPaused = watch_.isPaused(), hasExited = watch_.hasExited();
    pause_->setText(isPaused ? tr("Resume") : tr("Pause"));
    pause_->setIcon(iconOf(isPaused ? Glyph::Play : Glyph::Pause, true));
    pause_->setEnabled(isPaused || !hasExited);
    rate_->setChoice({tr("Every %1").arg(durationText(watch_.interval()))});
    rate_->setEnabled(!hasExited);

    const QString time = clockText(watch_.present().time);
    if (hasExited)
        chip_->set(WorldChip::State::Still, {tr("JVM exited · showing %1").arg(time), time});
    else if (isPaused)
        chip_->set(WorldChip::State::Stopping, {tr("Paused at %1 · the JVM runs on").arg(time), time});
    else
        chip_->set(WorldChip::State::Running, {tr("Live · running for %1").arg(time), time});

    if (!watch_.trouble().isEmpty()) return notice_->say(watch_.trouble(), Notice::Tone::Error);
    notice_->say(hasExited ? tr("The JVM has exited. You can still go through its history, and export it.") : "");
}

void JvmView::showGraphs() {
    // The graphs get what is in view in detail, and of the rest only its ends, so their cost follows their width.
    const JvmHistory& history = watch_.history();
    const JvmSample &first = history.samples().front(), &last = watch_.lastShown();
    const auto [from, to] = graphs_->isZoomed() ? graphs_->visibleTimes() : std::pair(first.time, last.time);
    const Duration margin = graphs_->isZoomed() ? to - from : Duration(); // for a drag, or a step beyond the edge
    std::vector<const JvmSample*> samples =
        history.outline(std::min(from - margin, last.time), std::min(history.at(to + margin, 1).time, last.time),
                        size_t(std::max(1, graphs_->width())));
    if (samples.front() != &first) samples.insert(samples.begin(), &first);
    if (samples.back() != &last) samples.push_back(&last);
    graphs_->setData(graphsOf(watch_.jvm().facts(), samples, watch_.present()));
    fit_->setEnabled(graphs_->isZoomed());
    placeScrubber();
}

void JvmView::placeScrubber() {
    if (scrubber_->isSliderDown()) return;
    const auto [from, to] = graphs_->visibleTimes();
    const double share = inSeconds(watch_.present().time - from) / std::max(1e-9, inSeconds(to - from));
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setValue(qRound(scrubberNotches * std::clamp(share, 0.0, 1.0)));
}

} // namespace gclab
