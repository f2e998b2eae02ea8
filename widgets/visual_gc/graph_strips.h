#pragma once

#include "widgets/visual_gc/graph_data.h"

#include <QWidget>

namespace gclab {

/// Visual GC's graphs, one strip each over a shared time axis. The wheel zooms, a drag pans, a double click shows all
/// again, and the pointer reads off values.
class GraphStrips : public QWidget {
    Q_OBJECT
public:
    GraphStrips();

    void setData(GraphData data);
    void setScaledToMaximum(bool on);
    /// Above 1 it zooms in, around the present.
    void zoomBy(double factor);
    void resetZoom();
    bool isZoomed() const;
    /// The ends of the time axis.
    std::pair<Duration, Duration> visibleTimes() const;

    /// What is written above each strip.
    QStringList titles() const;

Q_SIGNALS:
    /// The user has zoomed or panned.
    void viewMoved();
    void timeClicked(gclab::Duration time);

private:
    class Plot; // keeps qcustomplot.h, which is slow to compile, in one file
    Plot* plot_;
};

} // namespace gclab
