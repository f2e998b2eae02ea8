#include "widgets/timeline/scrubber.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace gclab {
namespace {

constexpr double trackHeight = 1.4, flagHeight = 1.25, flagType = 0.85, flagPadding = 0.35; // ems

} // namespace

Scrubber::Scrubber() {
    makeOpaque(*this);
    setAccessibleName(tr("Position in the run"));
    setToolTip(tr("Drag to go back and forth. Red marks are collections."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

QSize Scrubber::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(20), theme.px(trackHeight + (flags_.isEmpty() ? 0 : flagHeight))};
}

void Scrubber::setFlags(const QList<Flag>& flags) {
    flags_ = flags;
    updateGeometry();
    update();
}

/// A name runs to the right of its step, up to the next flag; the last may hang to the left instead.
QRect Scrubber::rectOfFlag(qsizetype index) const {
    const Theme theme = Theme::current();
    const Flag& flag = flags_.at(index);
    if (flag.step < axis().first) return {};
    const int wanted = QFontMetrics(theme.font(flagType)).horizontalAdvance(flag.name) + 2 * theme.px(flagPadding) + 2;
    const int pole = xOf(flag.step), least = theme.px(0.5);
    const bool isLast = index + 1 == flags_.size();
    const int room = (isLast ? width() : xOf(flags_.at(index + 1).step) - 2) - pole;
    const int leftmost = index == 0 ? 0 : std::min(pole, (xOf(flags_.at(index - 1).step) + pole) / 2);
    const int left = isLast ? std::clamp(width() - wanted, std::min(leftmost, pole), pole) : pole;
    return {left, 0, std::clamp(room + pole - left, least, std::max(least, wanted)), theme.px(flagHeight)};
}

qsizetype Scrubber::flagAt(QPoint point) const {
    qsizetype index = flags_.size() - 1;
    while (index >= 0 && !rectOfFlag(index).contains(point)) --index;
    return index;
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return StepStrip::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const qsizetype index = flagAt(help->pos());
    QToolTip::showText(help->globalPos(), index < 0 ? toolTip() : plainToolTip({flags_.at(index).name}), this);
    return true;
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (const qsizetype index = flagAt(event->pos()); index >= 0) return Q_EMIT flagClicked(index);
    StepStrip::mousePressEvent(event);
}

void Scrubber::paintFlags(QPainter& painter) const {
    const Theme theme = Theme::current();
    painter.setFont(theme.font(flagType));
    for (qsizetype i = 0; i < flags_.size(); ++i) {
        const QRect rect = rectOfFlag(i);
        if (rect.isEmpty()) continue;
        const bool isHere = flags_[i].step == moment().position.step;
        const QColor fill = isHere ? theme.running : theme.accentSoft;
        painter.fillRect(QRectF(xOf(flags_[i].step), rect.center().y(), 1.5, theme.px(1.3)), theme.accent);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(rect, theme.px(0.2), theme.px(0.2));
        const QRect room = rect.adjusted(theme.px(flagPadding), 0, -theme.px(flagPadding), 0);
        painter.setPen(isHere ? QColor(Qt::white) : theme.text);
        painter.drawText(room, Qt::AlignVCenter, fitting({flags_[i].name}, painter.fontMetrics(), room.width()));
    }
}

void Scrubber::paintEvent(QPaintEvent*) {
    if (!history()) return;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFlags(painter);
    const StepNumber step = moment().position.step;
    const int top = height() - theme.px(trackHeight);
    const int labelWidth = int(axis().left - theme.em / 2);
    painter.setFont(theme.font(0.92));
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, top, labelWidth, height() - top), Qt::AlignVCenter,
                     fitting({tr("Step %1").arg(countText(step)), countText(step)}, painter.fontMetrics(), labelWidth));

    const double middle = (top + height()) / 2.0, half = theme.em * 0.18, knob = axis().middleOf(step);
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
