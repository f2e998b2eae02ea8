#pragma once

#include <QWidget>

#include <array>
#include <memory>

class QLabel;
class QTableWidget;

namespace gclab {

class Chart;
struct CollectorEntry;
struct Comparison;

/// The report: what suits each goal, the table, and the overlaid plots, in which the selected row stands out.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    ComparisonView();

    void setComparison(std::shared_ptr<const Comparison> comparison);

Q_SIGNALS:
    /// By a double click or Enter.
    void collectorChosen(const gclab::CollectorEntry& collector);

protected:
    bool event(QEvent* event) override;

private:
    struct GoalCard {
        QWidget* frame;
        QLabel *goal, *choice, *reason;
    };

    void refresh();
    void fillTable();
    void showSelection();

    std::shared_ptr<const Comparison> comparison_;
    std::array<GoalCard, 3> cards_{};
    QTableWidget* table_;
    QLabel *method_, *advice_;
    std::array<Chart*, 3> charts_{}; ///< by Overlay
};

} // namespace gclab
