#pragma once

#include <QScrollArea>

#include <array>

class QLabel;

namespace gclab {

class Chart;
class FigureGrid;
class TroubleCard;
struct Options;
struct Statistics;

/// A run's diagnosis, figures, lifetimes, pauses and work, as of one moment.
class StatisticsPanel : public QScrollArea {
    Q_OBJECT
public:
    StatisticsPanel();

    void setStatistics(const Statistics& run, const Options& options, bool followsFullSpeed);

Q_SIGNALS:
    /// It has been shown, or the theme has changed. While it is hidden it needs nothing.
    void statisticsWanted();
    void flagsChosen(const QString& flags);

protected:
    bool event(QEvent* event) override;

private:
    void showWork(const Statistics& run);

    std::array<TroubleCard*, 2> troubles_{};
    QLabel *remark_, *lifetimeSummary_;
    FigureGrid* figures_;
    Chart *lifetimes_, *pauses_;
    std::array<QLabel*, 3> workColumns_{}; ///< name, last pause, in all
};

} // namespace gclab
