#pragma once

#include "core-gc/journal/scene.h"

#include <QWidget>

namespace gclab {

/// The bytes of each age that survived the last young collection, and the tenuring threshold.
class AgeHistogram : public QWidget {
    Q_OBJECT
public:
    AgeHistogram();

    /// A full column is `scale` bytes, which is named if it is a survivor space's capacity.
    void setTenuring(const Tenuring& tenuring, Bytes scale, bool isCapacity);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList captions() const;
    QRectF columnOf(uint32_t age) const;

    Tenuring tenuring_;
    std::optional<Bytes> scale_;
    bool isCapacity_ = true;
};

} // namespace gclab
