#pragma once

#include "core-gc/journal/history/history.h"
#include "widgets/theme/theme.h"

#include <QWidget>

namespace gclab {

/// The phases of the collection under way; between collections, how near the next one is.
void paintRibbon(QPainter& painter, const Theme& theme, const QRectF& rect, const Moment& moment);

class PhaseRibbon : public QWidget {
    Q_OBJECT
public:
    explicit PhaseRibbon(QWidget* parent = nullptr);

    void setMoment(std::shared_ptr<const Moment> moment);

Q_SIGNALS:
    void phaseClicked(uint32_t collection, gclab::Phase phase);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<Phase> phaseAt(double x) const;
    bool isClickable() const;

    std::shared_ptr<const Moment> moment_;
};

} // namespace gclab
