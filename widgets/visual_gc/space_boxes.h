#pragma once

#include "widgets/visual_gc/heap_shape.h"

#include <QWidget>

namespace gclab {

/// The method area and Old, beside Eden and the survivors. A box follows its space's maximum, a grid covers the part
/// that is reserved but not committed, and the fill is the part in use.
class SpaceBoxes : public QWidget {
    Q_OBJECT
public:
    SpaceBoxes();

    /// In the lab, the method area's capacity is the amount at which a collection is due.
    void setUsage(const HeapShape& shape, const HeapUsage& usage, const SpaceUsage& methodArea, bool isLab);
    /// Of the boxes, from the left.
    QStringList names() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Box {
        Strip space;
        QRectF place;
    };
    std::vector<Box> boxes() const;
    void paintBox(QPainter& painter, const Box& box) const;
    QString describe(Strip space) const;

    HeapUsage usage_;
    SpaceUsage methodArea_;
    HeapShape shape_;
    bool isLab_ = true;
};

} // namespace gclab
