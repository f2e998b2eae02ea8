#pragma once

#include "core-gc/journal/history.h"

#include <QWidget>

namespace gclab {

/// Visual GC's graphs, one strip each over a shared time axis. The wheel zooms, a drag pans, a double click shows all
/// again, and the pointer reads off values.
class GraphStrips : public QWidget {
    Q_OBJECT
public:
    GraphStrips();

    /// The last sample is the present. `clock` says what kind of time the axis has.
    void setSamples(std::vector<Sample> samples, const Counters& counters, const QString& clock);
    void setScaledToMaximum(bool on);
    void resetZoom();

    /// What is written above each strip.
    QStringList titles() const;

private:
    class Plot; // keeps qcustomplot.h, which is slow to compile, in one file
    Plot* plot_;
};

} // namespace gclab
