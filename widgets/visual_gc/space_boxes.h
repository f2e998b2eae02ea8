#pragma once

#include "core-gc/heap/usage.h"
#include "core-gc/journal/vocabulary.h"

#include <QWidget>

namespace gclab {

/// The method area and Old, beside Eden and the survivors. A box follows its space's maximum, a grid covers the part
/// that is reserved but not committed, and the fill is the part in use.
class SpaceBoxes : public QWidget {
    Q_OBJECT
public:
    SpaceBoxes();

    void setUsage(const HeapUsage& usage, const MetaspaceState& metaspace);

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
    MetaspaceState metaspace_;
};

} // namespace gclab
