#include "widgets/statistics/statistics_panel.h"

#include "core-gc/statistics/statistics.h"
#include "widgets/controls/controls.h"
#include "widgets/statistics/plots.h"
#include "widgets/statistics/statistics_text.h"
#include "widgets/statistics/trouble_card.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>

namespace gclab {

StatisticsPanel::StatisticsPanel()
    : remark_(makeLabel({}, "muted")), lifetimeSummary_(makeLabel()), figures_(new FigureGrid(2)),
      lifetimes_(new Chart(tr("Object lifetimes"), 7)), pauses_(new Chart(tr("Pause lengths"), 4.8)) {
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 3);
    column->setContentsMargins(0, 0, 2, 0);
    for (TroubleCard*& card : troubles_) {
        column->addWidget(card = new TroubleCard);
        card->hide();
        connect(card, &TroubleCard::flagsChosen, this, &StatisticsPanel::flagsChosen);
    }
    column->addWidget(remark_);
    column->addWidget(figures_);
    const auto addHeading = [column](const QString& text) {
        column->addSpacing(3);
        column->addWidget(makeLabel(text, "heading"));
    };
    addHeading(tr("Object lifetimes"));
    column->addWidget(lifetimeSummary_);
    column->addWidget(lifetimes_, 4);
    lifetimes_->setToolTip(
        "<p>" +
        tr("The share of objects that are still reachable when so many more have been made. "
           "A steep fall and a low, flat tail are the generational hypothesis: most objects die young. "
           "Stretches at full speed are not counted.") +
        "</p>");
    addHeading(tr("Pause lengths"));
    column->addWidget(pauses_, 3);

    auto* work = new QGridLayout;
    work->setVerticalSpacing(2);
    work->setHorizontalSpacing(8);
    work->setColumnStretch(0, 1);
    const QString heads[] = {tr("Work"), tr("last GC"), tr("in all")};
    for (int i = 0; i < 3; ++i) {
        QLabel* labels[] = {makeLabel(heads[i], i == 0 ? "heading" : "muted"), workColumns_.at(i) = makeLabel()};
        for (int row = 0; row < 2; ++row) {
            labels[row]->setWordWrap(false);
            labels[row]->setMinimumWidth(i == 0 ? 1 : 0);
            labels[row]->setAlignment(i == 0 ? Qt::AlignLeft : Qt::AlignRight);
            work->addWidget(labels[row], row, i);
        }
    }
    column->addSpacing(3);
    column->addLayout(work);

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
}

void StatisticsPanel::setStatistics(const Statistics& run, const Options& options, bool followsFullSpeed) {
    const std::vector<Diagnosis> diagnoses = diagnose(run, options);
    for (size_t i = 0; i < troubles_.size(); ++i) {
        if (i < diagnoses.size()) troubles_[i]->setDiagnosis(diagnoses[i], run);
        troubles_[i]->setVisible(i < diagnoses.size());
    }
    if (diagnoses.empty())
        remark_->setText(followsFullSpeed ? tr("No trouble · real and modelled times")
                                          : tr("No trouble · modelled times"));
    else
        remark_->setText(followsFullSpeed ? tr("Real and modelled times") : tr("Modelled times"));
    remark_->setToolTip("<p>" +
                        tr("While gclab records, its clock counts work, so that a run repeats exactly. Only at full "
                           "speed is time real.") +
                        "</p>");

    const Theme theme = Theme::current();
    figures_->setTiles(tilesOf(run));
    const QString summary = lifetimeSummary(run.lifetimes);
    lifetimeSummary_->setText(followsFullSpeed ? tr("%1 Full speed is not counted.").arg(summary) : summary);
    lifetimes_->setData(lifetimePlot(run.lifetimes, theme));
    pauses_->setData(pauseHistogram(run.pauses, theme));
    showWork(run);
}

void StatisticsPanel::showWork(const Statistics& run) {
    std::array<QStringList, 3> columns;
    const auto add = [&](const QString& name, auto count, auto text, bool always) {
        if (!always && run.work.*count == WorkCounts().*count) return;
        columns[0] << name;
        columns[1] << text(run.lastPauseWork.*count);
        columns[2] << text(run.work.*count);
    };
    add(tr("Objects marked"), &WorkCounts::objectsMarked, countText, true);
    add(tr("Bytes copied"), &WorkCounts::bytesCopied, sizeText, true);
    add(tr("Blocks swept"), &WorkCounts::blocksSwept, countText, false);
    add(tr("Bytes swept"), &WorkCounts::bytesSwept, sizeText, false);
    add(tr("Cards examined"), &WorkCounts::cardsExamined, countText, false);
    add(tr("Cards scanned"), &WorkCounts::cardsScanned, countText, run.work.cardsExamined != 0);
    add(tr("Count updates"), &WorkCounts::countUpdates, countText, false);
    for (size_t i = 0; i < columns.size(); ++i) workColumns_[i]->setText(columns[i].join('\n'));
}

bool StatisticsPanel::event(QEvent* event) {
    if (event->type() == QEvent::Show || isThemeChange(event)) Q_EMIT statisticsWanted();
    return QScrollArea::event(event);
}

} // namespace gclab
