#pragma once

#include "core-gc/journal/history/history.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace gclab {

class AgeHistogram;
class GraphStrips;
class SpaceBoxes;

/// Spaces, Graphs and Histogram, after VisualVM's Visual GC, as of the position.
class VisualGcPanel : public QWidget {
    Q_OBJECT
public:
    VisualGcPanel();

    /// The history must stay until the next call. Costs nothing while the panel is hidden.
    void setPlace(const History& history, std::shared_ptr<const Moment> moment, bool followsFullSpeed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const History* history_ = nullptr;
    std::shared_ptr<const Moment> moment_;
    bool followsFullSpeed_ = false;
    SpaceBoxes* spaces_;
    GraphStrips* graphs_;
    AgeHistogram* histogram_;
    QLabel* histogramTitle_;
};

/// The heading of the graphs, and the switch that scales them to the reserved size.
QLayout* makeGraphsHeading(GraphStrips* graphs);

} // namespace gclab
