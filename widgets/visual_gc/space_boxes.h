#pragma once

#include "core-gc/heap/usage.h"

#include <QWidget>

namespace gclab {

/// Old beside Eden and the survivors. A box follows its space's maximum, a grid covers the part that is reserved but
/// not committed, and the fill is the part in use.
class SpaceBoxes : public QWidget {
    Q_OBJECT
public:
    SpaceBoxes();

    void setUsage(const HeapUsage& usage);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Box {
        QString name;
        SpaceUsage usage;
        QColor colour;
        QRectF place;
    };
    std::vector<Box> boxes() const;

    HeapUsage usage_;
};

} // namespace gclab
