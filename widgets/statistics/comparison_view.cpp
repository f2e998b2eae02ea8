#include "widgets/statistics/comparison_view.h"

#include "widgets/controls/controls.h"
#include "widgets/statistics/comparison_text.h"
#include "widgets/statistics/plots.h"
#include "widgets/statistics/statistics_text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace gclab {

ComparisonView::ComparisonView() : table_(new QTableWidget), method_(makeLabel()), advice_(makeLabel({}, "muted")) {
    QBoxLayout* goals = makeRow(nullptr, 8);
    for (GoalCard& card : cards_) {
        card = {new QFrame, makeLabel({}, "heading"), makeLabel(), makeLabel()};
        card.frame->setProperty("role", "well");
        QBoxLayout* lines = makeColumn(card.frame, 2);
        lines->setContentsMargins(12, 8, 12, 8);
        for (QLabel* label : {card.goal, card.choice, card.reason}) lines->addWidget(label);
        lines->addStretch();
        goals->addWidget(card.frame, 1);
    }

    table_->setAccessibleName(tr("The collectors' figures"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setAlternatingRowColors(true);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setHighlightSections(false);
    connect(table_, &QTableWidget::itemSelectionChanged, this, &ComparisonView::showSelection);
    connect(table_, &QTableWidget::cellActivated, this,
            [this](int row) { Q_EMIT collectorChosen(*comparison_->rows.at(row).collector); });

    QBoxLayout* plots = makeRow(nullptr, 14);
    const QString titles[] = {tr("Pause lengths"), tr("Total pause so far"),
                              tr("Heap in use after a pause, at its peaks")};
    for (size_t i = 0; i < charts_.size(); ++i) {
        QBoxLayout* plot = makeColumn(nullptr, 2);
        plot->addWidget(makeLabel(titles[i], "heading"));
        plot->addWidget(charts_[i] = new Chart(titles[i], 11), 1);
        plots->addLayout(plot, 1);
    }

    QBoxLayout* column = makeColumn(this, 8);
    column->addLayout(goals);
    column->addWidget(method_);
    column->addWidget(table_);
    column->addWidget(advice_);
    column->addLayout(plots, 1);
}

void ComparisonView::setComparison(std::shared_ptr<const Comparison> comparison) {
    table_->setRowCount(0);
    comparison_ = std::move(comparison);
    refresh();
}

void ComparisonView::refresh() {
    if (!comparison_) return;
    const std::vector<Recommendation> verdicts = recommendationsOf(*comparison_);
    for (size_t i = 0; i < cards_.size(); ++i) {
        cards_[i].frame->setVisible(i < verdicts.size());
        if (i >= verdicts.size()) continue;
        cards_[i].goal->setText(verdicts[i].goal);
        cards_[i].choice->setText(verdicts[i].choice);
        cards_[i].choice->setFont(Theme::current().font(1.3, QFont::DemiBold));
        cards_[i].reason->setText(keepingUnits(verdicts[i].reason));
    }
    method_->setText(keepingUnits(methodOf(*comparison_).join(' ')));
    fillTable();
    showSelection();
}

void ComparisonView::fillTable() {
    const Theme theme = Theme::current();
    const std::vector<ReportColumn> columns = reportColumns();
    const int rows = int(comparison_->rows.size()), last = int(columns.size()) + 1;
    table_->setRowCount(rows);
    table_->setColumnCount(last + 1);
    table_->setIconSize({theme.px(2), theme.px(1)});
    table_->setStyleSheet(QString("QTableView { selection-background-color: %1; selection-color: %2; outline: 0; }"
                                  "QHeaderView::section { background: %3; color: %4; border: none; border-bottom: 1px "
                                  "solid %5; padding: 3px; }")
                              .arg(theme.accentSoft.name(), theme.text.name(), theme.panel.name(), theme.muted.name(),
                                   theme.border.name()));
    const auto makeCell = [last](int column, const QString& text) {
        auto* cell = new QTableWidgetItem(text);
        cell->setTextAlignment(Qt::AlignVCenter | (column == 0 || column == last ? Qt::AlignLeft : Qt::AlignRight));
        if (column == last) cell->setText("    " + text);
        return cell;
    };
    const auto put = [&](int row, int column, const QString& text) {
        table_->setItem(row, column, makeCell(column, text));
        return table_->item(row, column);
    };

    for (int i = 0; i <= last; ++i)
        table_->setHorizontalHeaderItem(i, makeCell(i, i == 0      ? tr("Collector")
                                                       : i == last ? tr("Remarks")
                                                                   : columns[i - 1].title));
    for (int i = 0; i < rows; ++i) {
        const Comparison::Row& row = comparison_->rows[i];
        const Trial& trial = row.typical();
        put(i, 0, rowName(row))->setIcon(Chart::keyOf(i, colourOfRow(i, theme)));
        for (int c = 1; c < last; ++c) {
            const ReportColumn& column = columns[c - 1];
            QTableWidgetItem* cell =
                put(i, c, trial.end == Trial::End::CannotStart ? "–" : column.text(trial.statistics));
            if (!trial.isWhole()) cell->setForeground(theme.muted);
            if (!isRecommended(*comparison_, row, column)) continue;
            cell->setText("★ " + cell->text());
            cell->setFont(theme.font(1, QFont::DemiBold));
        }
        QTableWidgetItem* remark = put(i, last, rowRemark(row));
        if (!rowRemark(row).isEmpty()) remark->setToolTip(plainToolTip({rowRemark(row)}));
        if (!trial.isWhole()) remark->setForeground(theme.stopped);
    }

    table_->resizeColumnsToContents();
    for (int c = 0; c < last; ++c) table_->setColumnWidth(c, table_->columnWidth(c) + theme.px(0.9));
    table_->setColumnWidth(last, theme.px(12));
    table_->verticalHeader()->setDefaultSectionSize(theme.px(rows > 8 ? 1.5 : 1.8));
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + table_->verticalHeader()->length() +
                           theme.px(0.8));
}

void ComparisonView::showSelection() {
    if (!comparison_) return;
    const QModelIndexList selected = table_->selectionModel()->selectedRows();
    const auto chosen = selected.isEmpty() ? std::nullopt : std::optional<size_t>(selected.first().row());
    for (size_t i = 0; i < charts_.size(); ++i)
        charts_[i]->setData(overlayPlot(Overlay(i), *comparison_, chosen, Theme::current()));

    const QStringList advice = chosen ? adviceFor(comparison_->rows.at(*chosen)) : QStringList();
    advice_->setText(advice.isEmpty() ? tr("Select a row to pick out its lines and read its diagnosis. Double-click "
                                           "it, or press Enter, to watch it side by side.")
                                      : advice.join('\n'));
}

bool ComparisonView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &ComparisonView::refresh, Qt::QueuedConnection);
    return QWidget::event(event);
}

} // namespace gclab
