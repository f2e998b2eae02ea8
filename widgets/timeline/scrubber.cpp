#include "widgets/timeline/scrubber.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace gclab {

Scrubber::Scrubber() {
    setAccessibleName(tr("Position in the run"));
    setToolTip(tr("Drag to go back and forth. Red marks are collections."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

QSize Scrubber::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(20), theme.px(1.4)};
}

void Scrubber::paintEvent(QPaintEvent*) {
    if (!history()) return;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const StepNumber step = moment().position.step;
    const int labelWidth = int(axis().left - theme.em / 2);
    painter.setFont(theme.font(0.92));
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, 0, labelWidth, height()), Qt::AlignVCenter,
                     fitting({tr("Step %1").arg(countText(step)), countText(step)}, painter.fontMetrics(), labelWidth));

    const double middle = height() / 2.0, half = theme.em * 0.18, knob = axis().middleOf(step);
    painter.setPen(Qt::NoPen);
    const auto track = [&](double right, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(
            QRectF(QPointF(axis().left, middle - half), QPointF(std::min(right, axis().right), middle + half)), half,
            half);
    };
    track(axis().right, theme.border);
    track(axis().x(history()->lastStep() + 1), blend(theme.panel, theme.accent, 0.45));
    track(knob, theme.accent);
    for (const CollectionRecord& record : history()->collections(axis().first, axis().last(), width() / 4)) {
        const auto [left, right] = axis().extentOf(record);
        const QRectF mark(left, middle - half, right - left, 2 * half);
        painter.fillRect(mark, record.firstStep <= step ? theme.stopped : blend(theme.panel, theme.stopped, 0.5));
    }
    painter.setBrush(theme.accent);
    painter.setPen(QPen(theme.panel, 2));
    painter.drawEllipse(QPointF(knob, middle), theme.em * 0.58, theme.em * 0.58);
}

} // namespace gclab
