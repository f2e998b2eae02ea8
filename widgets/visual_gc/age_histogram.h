#pragma once

#include "core-gc/journal/scene/scene.h"

#include <QWidget>

namespace gclab {

/// The bytes of each age that survived the last young collection, and the tenuring threshold.
class AgeHistogram : public QWidget {
    Q_OBJECT
public:
    AgeHistogram();

    /// Where HotSpot keeps no ages, the lab counts them itself, and a real JVM has none to show.
    void setTenuring(const Tenuring& tenuring, const HeapUsage& usage, bool hasRegions, bool isLab);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList captions() const;
    QRectF columnOf(uint32_t age) const;

    Tenuring tenuring_;
    std::optional<Bytes> scale_; ///< of a full column
    bool isCapacity_ = true, hasAges_ = true;
};

} // namespace gclab
