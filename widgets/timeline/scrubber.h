#pragma once

#include "widgets/timeline/step_strip.h"

namespace gclab {

/// The whole run as a slider, with its collections marked.
class Scrubber : public StepStrip {
    Q_OBJECT
public:
    struct Flag {
        StepNumber step;
        QString name;
    };

    Scrubber();

    /// In order. They stand in a row above the track, which is there only while there are any.
    void setFlags(const QList<Flag>& flags);
    /// With its name, as far as that has room.
    QRect rectOfFlag(qsizetype index) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void flagClicked(qsizetype index);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// -1 for none.
    qsizetype flagAt(QPoint point) const;
    void paintFlags(QPainter& painter) const;

    QList<Flag> flags_;
};

} // namespace gclab
