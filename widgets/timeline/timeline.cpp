#include "widgets/timeline/timeline.h"

#include "widgets/controls/controls.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gclab {
namespace {

// In ems.
constexpr double captionHeight = 1.15, lowestLane = 1.25, highestLane = 2.1;

QString captionOf(const CollectionRecord& record) {
    switch (record.kind) {
    case CollectionKind::CmsInitialMark: return phaseName(Phase::InitialMark);
    case CollectionKind::CmsRemark:
    case CollectionKind::G1Remark: return phaseName(Phase::Remark);
    case CollectionKind::G1Cleanup: return phaseName(Phase::Cleanup);
    case CollectionKind::Slice: return Timeline::tr("Slice");
    case CollectionKind::MarkSweep:
    case CollectionKind::Semispace:
    case CollectionKind::MarkCompact: return Timeline::tr("GC %1").arg(record.number);
    case CollectionKind::G1Mixed: return Timeline::tr("Mixed GC %1").arg(record.number);
    default: return (isYoung(record.kind) ? Timeline::tr("GC %1") : Timeline::tr("Full GC %1")).arg(record.number);
    }
}

} // namespace

Timeline::Timeline() {
    makeOpaque(*this);
    setCursor(Qt::PointingHandCursor);
}

StepAxis Timeline::chooseAxis(const StepAxis& whole) {
    StepAxis shown = whole;
    if (whole.count > stepsShown_) {
        // It turns a page when the position leaves it, rather than crawl with every step.
        const StepNumber step = moment().position.step;
        const bool stays = axis().count == stepsShown_ && step >= axis().first && step <= axis().last();
        const StepNumber first = stays ? axis().first : step - std::min(step, stepsShown_ / 2);
        shown.count = stepsShown_;
        shown.first = std::clamp(first, whole.first, whole.last() + 1 - stepsShown_);
    }
    const std::vector<Lane> all = history()->lanes(shown.first, shown.last(), 100);
    std::set<Activity> activities;
    for (const Lane& lane : all)
        for (const Span& span : lane.spans) activities.insert(span.activity);
    Q_EMIT activitiesShown(activities);
    workerLanes_ = std::ranges::count_if(all, [](const Lane& lane) { return lane.actor.kind == Actor::Kind::Worker; });
    if (const int needed = Theme::current().px(captionHeight + lowestLane * double(all.size()));
        needed != minimumHeight()) {
        setMinimumHeight(needed);
        Q_EMIT laneCountChanged();
    }
    return shown;
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (!history() || !(event->modifiers() & Qt::ControlModifier)) return event->ignore();
    stepsShown_ =
        std::max<StepNumber>(20, StepNumber(double(axis().count) * std::pow(1.3, -event->angleDelta().y() / 120.0)));
    layOut();
}

std::vector<Lane> Timeline::lanes() const {
    return history()->lanes(axis().first, axis().last(), size_t(width() / 3));
}

QRectF Timeline::rowOf(size_t lane, size_t laneCount) const {
    const double em = Theme::current().em, top = em * captionHeight;
    const double pitch = std::min(em * highestLane, (height() - top) / double(laneCount)), gap = pitch * 0.08;
    return {0, std::round(top + pitch * double(lane) + gap), double(width()), std::round(pitch - 2 * gap)};
}

QRectF Timeline::barOf(const Span& span, const QRectF& row) const {
    const double left = std::max(axis().left, axis().x(span.firstStep)),
                 right = std::min(axis().right, axis().x(span.endStep));
    return {left, row.top(), std::max(1.5, right - left - 1), row.height()};
}

QRectF Timeline::bandOf(const CollectionRecord& record) const {
    const auto [left, right] = axis().extentOf(record);
    return {QPointF(left, Theme::current().em * captionHeight), QPointF(right, height())};
}

QString Timeline::nameOf(const Lane& lane) const {
    if (lane.actor.kind == Actor::Kind::Thread) return QString::fromStdString(moment().scene.catalog->text(lane.name));
    if (lane.actor == Actor::of(refiner)) return tr("G1 refiner");
    if (lane.actor == Actor::of(concurrentMarker))
        return moment().scene.hasRegions() ? tr("G1 marker") : tr("CMS thread");
    return workerLanes_ > 1 ? tr("GC worker %1").arg(lane.actor.index) : tr("GC thread");
}

QString Timeline::toolTipAt(QPointF point) const {
    const StepNumber step = axis().stepAt(point.x());
    QStringList lines;
    const std::vector<Lane> all = lanes();
    for (size_t i = 0; i < all.size(); ++i)
        for (const Span& span : all[i].spans)
            if (barOf(span, rowOf(i, all.size())).adjusted(0, 0, 1, 0).contains(point))
                lines = {tr("%1: %2").arg(nameOf(all[i]), activityName(span.activity))};
    for (const CollectionRecord& record : history()->collections(step, step, 1))
        lines << tr("GC %1: %2 (%3)")
                     .arg(QString::number(record.number), collectorName(record.kind), causeName(record.cause));
    return plainToolTip(lines << tr("Click to go to step %1. Ctrl and the wheel zoom.")
                                     .arg(countText(std::min(step, history()->lastStep()))));
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !history()) return StepStrip::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
    return true;
}

void Timeline::paintPauses(QPainter& painter, const Theme& theme, const std::vector<CollectionRecord>& pauses) const {
    const double top = theme.em * captionHeight;
    double captionsEnd = 0;
    painter.setPen(theme.muted);
    for (const CollectionRecord& record : pauses) {
        const QRectF band = bandOf(record);
        painter.fillRect(
            band, blend(theme.panel, theme.stopped, isYoung(record.kind) || isCyclePause(record.kind) ? 0.13 : 0.24));
        const QString caption = captionOf(record);
        const double length = painter.fontMetrics().horizontalAdvance(caption);
        const QRectF place(std::min(band.center().x() - length / 2, width() - length), 0, length + 1, top);
        if (place.left() < captionsEnd) continue;
        painter.drawText(place, Qt::AlignVCenter, caption);
        captionsEnd = place.right() + theme.em;
    }
}

void Timeline::paintLane(QPainter& painter, const Theme& theme, const Lane& lane, const QRectF& row) const {
    const int nameWidth = int(axis().left - theme.em / 2);
    painter.setFont(theme.font(0.92));
    painter.setPen(theme.text);
    painter.drawText(QRectF(0, row.top(), nameWidth, row.height()), Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(nameOf(lane), Qt::ElideMiddle, nameWidth));
    painter.fillRect(QRectF(axis().left, std::floor(row.center().y()), axis().right - axis().left, 1), theme.border);

    painter.setFont(theme.font(0.82));
    for (const Span& span : lane.spans) {
        const QRectF bar = barOf(span, row);
        const QColor colour = theme.colourOf(span.activity);
        const bool isStopped = span.activity == Activity::Stopped;
        if (isStopped || span.activity == Activity::Stealing) {
            // The moment of arrival at the safepoint, and a steal, stand out however short they are.
            const QRectF tick(bar.left(), row.top() - 1, 2, row.height() + 2);
            if (span.firstStep >= axis().first) painter.fillRect(tick, isStopped ? theme.stopped : colour);
            if (isStopped) continue;
        }
        if (bar.width() < 5) {
            painter.fillRect(bar, colour);
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, 3, 3);
        const QString label = fitting({activityName(span.activity)}, painter.fontMetrics(), int(bar.width()) - 2);
        painter.setPen(theme.ink);
        if (label.size() > 2 || label == activityName(span.activity))
            painter.drawText(bar, Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

void Timeline::paintEvent(QPaintEvent* event) {
    if (!history()) return;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme.font(0.82));
    const std::vector<CollectionRecord> pauses = history()->collections(axis().first, axis().last(), width() / 4);
    paintPauses(painter, theme, pauses);
    const std::vector<Lane> all = lanes();
    for (size_t i = 0; i < all.size(); ++i)
        if (const QRectF row = rowOf(i, all.size()); row.intersects(event->rect()))
            paintLane(painter, theme, all[i], row);

    for (const CollectionRecord& record : pauses)
        if (StepAxis::ranAtFullSpeed(record)) painter.fillRect(bandOf(record), theme.stopped);

    // What lies ahead of the position is veiled.
    const double cursor = std::round(axis().middleOf(moment().position.step)), top = theme.em * captionHeight - 1;
    const double ahead = axis().x(moment().position.step + 1);
    QColor veil = theme.panel;
    veil.setAlphaF(0.55F);
    painter.setRenderHint(QPainter::Antialiasing, false);
    constexpr int band = 64; // Qt would hand a higher translucent fill to other threads, and wait for them
    for (int y = qRound(top); y < height(); y += band) painter.fillRect(QRect(qRound(ahead), y, width(), band), veil);
    painter.fillRect(QRectF(cursor - 1, top, 2, height() - top), theme.accent);
}

} // namespace gclab
