#pragma once

#include "app/scenario/scenario.h"

#include <QFrame>
#include <QFutureWatcher>
#include <QThreadPool>

class QCheckBox;
class QLabel;
class QProgressBar;
class QScrollArea;
class QToolButton;

namespace gclab {

class ComparisonView;
struct Comparison;

/// Runs the program under every collector, off the GUI thread, and shows the report.
class ReportTab : public QFrame {
    Q_OBJECT
public:
    ReportTab();
    ~ReportTab() override;

    /// Drops the report of the one before.
    void setScenario(const Scenario& scenario);
    /// Unless the report is there, or on its way.
    void ensureReport();
    void cancel();

    /// Its check box and buttons, for the row of tabs.
    QWidget* tools() const { return tools_; }
    ComparisonView& view() const { return *view_; }

private:
    struct Result {
        std::shared_ptr<const Comparison> comparison;
        Message error; ///< if there is none
    };

    void run();
    void takeResult();
    /// In place of the report; the bar and Cancel come with it while it is `running`.
    void showStatus(const QString& text, bool running);

    Scenario scenario_;
    std::shared_ptr<const Comparison> comparison_;
    uint32_t lengthFactor_ = 1; ///< of the limits
    QWidget *tools_, *status_;
    QCheckBox* textbook_;
    QToolButton *longer_, *copy_, *again_, *cancel_;
    QLabel* statusText_;
    QProgressBar* bar_;
    QScrollArea* scroller_;
    ComparisonView* view_;
    QFutureWatcher<Result> watcher_;
    QThreadPool pool_; // of one thread, so that a cancelled comparison has ended before the next is timed
};

} // namespace gclab
