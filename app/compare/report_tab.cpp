#include "app/compare/report_tab.h"

#include "app/compare/report_formats.h"
#include "app/compare/request.h"
#include "widgets/controls/controls.h"
#include "widgets/flags/collector_chart.h"
#include "widgets/statistics/comparison_view.h"
#include "widgets/text/quantities.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>
#include <QtConcurrent/qtconcurrentrun.h>

namespace gclab {
namespace {

constexpr int wholeBar = 1'000'000;

} // namespace

ReportTab::ReportTab()
    : tools_(new QWidget), status_(new QWidget), textbook_(new QCheckBox(tr("Textbook algorithms too"))),
      longer_(makeButton(tr("Run longer"), "outlined")), copy_(makeButton(tr("Copy as CSV"), "tool")),
      again_(makeButton(tr("Run again"), "tool")), cancel_(makeButton(tr("Cancel"))), statusText_(makeLabel()),
      bar_(new QProgressBar), scroller_(new QScrollArea), view_(new ComparisonView) {
    setProperty("role", "panel");
    textbook_->setFocusPolicy(Qt::TabFocus);
    longer_->setToolTip(tr("Allow four times the allocation and the time"));
    QBoxLayout* tools = makeRow(tools_, 6);
    for (QWidget* tool : std::initializer_list<QWidget*>{longer_, textbook_, copy_, again_}) tools->addWidget(tool);

    statusText_->setAlignment(Qt::AlignCenter);
    bar_->setRange(0, wholeBar);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress of the comparison"));
    QBoxLayout* middle = makeColumn(nullptr, 12);
    middle->addStretch(2);
    middle->addWidget(statusText_);
    middle->addWidget(bar_);
    middle->addWidget(cancel_, 0, Qt::AlignHCenter);
    middle->addStretch(3);
    QBoxLayout* across = makeRow(status_, 0);
    across->addStretch(1);
    across->addLayout(middle, 1);
    across->addStretch(1);

    scroller_->setWidget(view_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->viewport()->setAutoFillBackground(false);
    view_->setAutoFillBackground(false);
    QBoxLayout* column = makeColumn(this, 0);
    column->setContentsMargins(12, 12, 12, 8);
    column->addWidget(status_);
    column->addWidget(scroller_);

    pool_.setMaxThreadCount(1);
    connect(textbook_, &QCheckBox::toggled, this, &ReportTab::run);
    connect(again_, &QToolButton::clicked, this, &ReportTab::run);
    connect(cancel_, &QToolButton::clicked, this, &ReportTab::cancel);
    connect(longer_, &QToolButton::clicked, this, [this] {
        lengthFactor_ = std::min(lengthFactor_ * 4, 1U << 16);
        run();
    });
    connect(copy_, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(reportAsCsv(*comparison_) + '\n'); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, &ReportTab::takeResult);
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, bar_, &QProgressBar::setValue);
    connect(&watcher_, &QFutureWatcherBase::progressTextChanged, this, [this](const QString& collector) {
        if (!watcher_.isCanceled()) statusText_->setText(tr("Running the program under %1…").arg(collector));
    });
}

ReportTab::~ReportTab() {
    watcher_.cancel();
}

void ReportTab::setScenario(const Scenario& scenario) {
    cancel();
    scenario_ = scenario;
    lengthFactor_ = 1;
    showStatus({}, false);
}

void ReportTab::ensureReport() {
    if (!comparison_ && cancel_->isHidden()) run();
}

void ReportTab::cancel() {
    if (cancel_->isHidden()) return;
    watcher_.cancel();
    showStatus(tr("The comparison was cancelled."), false);
}

void ReportTab::run() {
    watcher_.cancel();
    showStatus(tr("Starting…"), true);
    const auto compare = [scenario = scenario_, withTextbook = textbook_->isChecked(),
                          factor = lengthFactor_](QPromise<Result>& promise) {
        promise.setProgressRange(0, wholeBar);
        try {
            ComparisonRequest request = requestFor(scenario, withTextbook);
            request.allocationLimit = usualAllocationLimit(request.flags) * factor;
            request.timeLimit *= factor;
            std::optional<Comparison> comparison = compareCollectors(request, [&](const CollectorEntry& collector,
                                                                                  double done) {
                promise.setProgressValueAndText(int(done * (wholeBar - 2)) + 1, CollectorChart::pairName(collector));
                return !promise.isCanceled();
            });
            if (comparison) promise.addResult(Result{std::make_shared<const Comparison>(std::move(*comparison))});
        } catch (const UserError& error) {
            promise.addResult(Result{nullptr, error.message()});
        }
    };
    watcher_.setFuture(QtConcurrent::run(&pool_, compare));
}

void ReportTab::takeResult() {
    if (watcher_.isCanceled()) return;
    const Result result = watcher_.result();
    showStatus(translated(result.error), false);
    if (!result.comparison) return;
    comparison_ = result.comparison;
    view_->setComparison(comparison_);
    status_->hide();
    scroller_->show();
    copy_->setEnabled(true);
    longer_->setVisible(comparison_->hasEnd(Trial::End::AllocationLimit) || comparison_->hasEnd(Trial::End::TimeLimit));
}

void ReportTab::showStatus(const QString& text, bool running) {
    comparison_.reset();
    scroller_->hide();
    status_->show();
    statusText_->setText(text);
    bar_->setValue(0);
    bar_->setVisible(running);
    cancel_->setVisible(running);
    again_->setEnabled(!running);
    copy_->setEnabled(false);
    longer_->hide();
}

} // namespace gclab
