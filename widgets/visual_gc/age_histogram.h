#pragma once

#include "core-gc/journal/scene.h"

#include <QWidget>

namespace gclab {

/// The bytes of each age that survived the last young collection, and the tenuring threshold.
class AgeHistogram : public QWidget {
    Q_OBJECT
public:
    AgeHistogram();

    void setTenuring(const Tenuring& tenuring, Bytes survivorCapacity);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList captions() const;
    QRectF columnOf(uint32_t age) const;

    Tenuring tenuring_;
    Bytes capacity_;
};

} // namespace gclab
