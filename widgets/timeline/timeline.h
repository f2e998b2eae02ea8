#pragma once

#include "widgets/timeline/step_strip.h"

#include <set>

class QPainter;

namespace gclab {

struct Theme;

/// A lane for each thread and worker, over the steps around the position. Ctrl and the wheel zoom it.
class Timeline : public StepStrip {
    Q_OBJECT
public:
    Timeline();

Q_SIGNALS:
    /// It needs another height.
    void laneCountChanged();
    void activitiesShown(const std::set<gclab::Activity>& activities);

protected:
    StepAxis chooseAxis(const StepAxis& whole) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<Lane> lanes() const;
    QRectF rowOf(size_t lane, size_t laneCount) const;
    QRectF barOf(const Span& span, const QRectF& row) const;
    QRectF bandOf(const CollectionRecord& record) const;
    QString nameOf(const Lane& lane) const;
    QString toolTipAt(QPointF point) const;
    void paintPauses(QPainter& painter, const Theme& theme, const std::vector<CollectionRecord>& pauses) const;
    void paintLane(QPainter& painter, const Theme& theme, const Lane& lane, const QRectF& row) const;

    ptrdiff_t workerLanes_ = 0;
    StepNumber stepsShown_ = 400; ///< at most
};

} // namespace gclab
