#include "widgets/visual_gc/age_histogram.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace gclab {
namespace {

constexpr uint32_t oldestAge = 15;
constexpr double lineHeight = 1.1; // ems

} // namespace

AgeHistogram::AgeHistogram() {
    setAccessibleName(tr("Histogram of ages"));
    setMinimumHeight(70);
}

void AgeHistogram::setTenuring(const Tenuring& tenuring, const HeapUsage& usage, bool hasRegions, bool isLab) {
    const auto shown = [this] {
        return std::tuple(tenuring_.threshold, tenuring_.maximum, tenuring_.desiredSurvivorSize, tenuring_.bytesOfAge,
                          tenuring_.hotSpotKeepsAges, scale_, isCapacity_, hasAges_);
    };
    const auto before = shown();
    tenuring_ = tenuring;
    // G1 has no survivor space of a set size; it allows twice the desired one, at the usual TargetSurvivorRatio.
    scale_ = std::max(1_B, hasRegions ? std::max(usage.survivors[1].capacity, tenuring.desiredSurvivorSize * 2)
                                      : usage.survivors[0].capacity);
    isCapacity_ = !hasRegions;
    hasAges_ = isLab || tenuring.hotSpotKeepsAges;
    if (shown() != before) update();
}

QStringList AgeHistogram::captions() const {
    const QString desired = sizeText(tenuring_.desiredSurvivorSize);
    QString sizes = isCapacity_ ? tr("Desired size %1 · capacity %2").arg(desired, sizeText(*scale_))
                                : tr("Desired size %1").arg(desired);
    if (hasAges_ && !tenuring_.hotSpotKeepsAges) sizes = tr("Counted by gclab: Parallel keeps no ages");
    return {tr("Tenuring threshold %1, at most %2").arg(tenuring_.threshold).arg(tenuring_.maximum), sizes};
}

QRectF AgeHistogram::columnOf(uint32_t age) const {
    const double line = Theme::current().em * lineHeight, pitch = double(width()) / oldestAge, top = 2 * line + 2;
    return {pitch * (age - 1) + 1, top, pitch - 2, height() - top - line};
}

bool AgeHistogram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !hasAges_) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto age = uint32_t(std::clamp<int>(1 + help->x() * int(oldestAge) / width(), 1, oldestAge));
    QToolTip::showText(help->globalPos(), tr("Age %1: %2").arg(age).arg(sizeText(tenuring_.bytesOfAge[age])), this,
                       columnOf(age).toRect());
    return true;
}

void AgeHistogram::paintEvent(QPaintEvent*) {
    if (!scale_) return;
    const Theme theme = Theme::current();
    const double line = theme.em * lineHeight;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme.font(0.85));
    painter.setPen(theme.text);
    QRectF row(0, 0, width(), line);
    for (const QString& caption : captions()) {
        painter.drawText(row, Qt::AlignVCenter, fitting({caption}, painter.fontMetrics(), width()));
        row.translate(0, line);
    }

    if (!hasAges_) {
        painter.setPen(theme.muted);
        painter.drawText(QRectF(row.topLeft(), rect().bottomRight()), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Parallel keeps no table of ages, so a real JVM has none to show."));
        return;
    }

    painter.setFont(theme.font(0.75));
    for (uint32_t age = 1; age <= oldestAge; ++age) {
        QRectF column = columnOf(age);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(column.left(), column.bottom(), column.width(), line),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(age));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.well);
        painter.drawRoundedRect(column, 2, 2);
        if (tenuring_.bytesOfAge[age] == Bytes()) continue;
        column.setTop(column.bottom() - std::max(2.0, column.height() * std::min(1.0, tenuring_.bytesOfAge[age].real() /
                                                                                          scale_->real())));
        painter.setBrush(theme.survivor);
        painter.drawRoundedRect(column, 2, 2);
    }

    // What has reached the threshold, and so lies to the right of this line, is promoted next time.
    const QRectF first = columnOf(std::clamp<uint32_t>(tenuring_.threshold, 1, oldestAge));
    const double x = std::max(1.0, first.left() - 1);
    painter.setPen(QPen(theme.stopped, 1.5, Qt::DashLine));
    if (tenuring_.threshold <= oldestAge) painter.drawLine(QLineF(x, first.top(), x, first.bottom()));
}

} // namespace gclab
