#include "app/compare/compare_page.h"

#include "app/compare/report_tab.h"
#include "app/compare/side_by_side.h"
#include "core-gc/collectors/registry.h"
#include "widgets/controls/controls.h"
#include "widgets/statistics/comparison_view.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace gclab {
namespace {

constexpr int pairIndex = 1;

bool isSameRun(const Scenario& a, const Scenario& b) {
    return a.source == b.source && a.arguments == b.arguments && a.flags.words() == b.flags.words();
}

} // namespace

ComparePage::ComparePage()
    : tabs_(new QTabBar), pages_(new QStackedWidget), report_(new ReportTab), pair_(new SideBySide) {
    tabs_->addTab(tr("All collectors"));
    tabs_->addTab(tr("Two side by side"));
    tabs_->setAccessibleName(tr("Ways to compare"));
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    pages_->addWidget(report_);
    pages_->addWidget(pair_);

    QBoxLayout* head = makeRow(nullptr, 0);
    head->addSpacing(6);
    head->addWidget(tabs_);
    head->addStretch();
    head->addWidget(report_->tools());
    QBoxLayout* column = makeColumn(this, 6);
    column->addLayout(head);
    column->addWidget(pages_, 1);

    addAction(tr("The other way to compare"), Qt::CTRL | Qt::Key_Tab, this,
              [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); });
    connect(tabs_, &QTabBar::currentChanged, this, &ComparePage::showTab);
    connect(&pair_->playback(), &PairPlayback::stateChanged, this, &Page::transportChanged);
    connect(&report_->view(), &ComparisonView::collectorChosen, this,
            [this](const CollectorEntry& collector) { showAgainst(collector.id); });
}

void ComparePage::open(const Scenario& scenario) {
    if (!scenario_ || !isSameRun(*scenario_, scenario)) {
        scenario_ = scenario;
        report_->setScenario(scenario);
        pair_->playback().start(nullptr);
        pairStarted_ = false;
    }
    showTab();
}

void ComparePage::showAgainst(CollectorId rival) {
    if (rival == scenario_->allFlags().resolve().options.collector)
        rival = rival == CollectorId::G1 ? CollectorId::Serial : CollectorId::G1;
    FlagSet choice;
    choice.choose(rival);
    pairStarted_ = true;
    pair_->start(*scenario_, choice);
    tabs_->setCurrentIndex(pairIndex);
}

void ComparePage::showTab() {
    leave();
    pages_->setCurrentIndex(tabs_->currentIndex());
    report_->tools()->setVisible(!usesTransport());
    if (!usesTransport()) {
        report_->ensureReport();
    } else {
        if (!pairStarted_) showAgainst(CollectorId::G1);
        pair_->setFocus();
    }
    Q_EMIT transportChanged();
}

bool ComparePage::usesTransport() const {
    return tabs_->currentIndex() == pairIndex;
}

void ComparePage::obey(Transport command) {
    pair_->obey(command);
}

bool ComparePage::isMoving() const {
    return pair_->playback().isMoving();
}

Speed ComparePage::speed() const {
    return pair_->playback().speed();
}

void ComparePage::setSpeed(Speed speed) {
    pair_->playback().setSpeed(speed);
}

void ComparePage::leave() {
    report_->cancel();
    pair_->playback().pause();
}

} // namespace gclab
