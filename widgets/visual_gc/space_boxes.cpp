#include "widgets/visual_gc/space_boxes.h"

#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>

namespace gclab {

SpaceBoxes::SpaceBoxes() {
    setAccessibleName(tr("Spaces"));
    setMinimumHeight(44);
}

void SpaceBoxes::setUsage(const HeapUsage& usage, const MetaspaceState& metaspace) {
    usage_ = usage;
    metaspace_ = metaspace;
    update();
}

std::vector<SpaceBoxes::Box> SpaceBoxes::boxes() const {
    const Theme theme = Theme::current();
    const double survivors = (usage_.survivors[0].maximum + usage_.survivors[1].maximum).real();
    const double young = usage_.eden.maximum.real() + survivors, heap = young + usage_.old.maximum.real();
    if (heap == 0) return {};
    // The method area lies outside the heap, and has a set width. The rest is to scale, as far as names still fit.
    const double gap = theme.px(0.25), left = theme.px(3.1), room = width() - left;
    const double split = left + std::round(room * std::clamp(1 - young / heap, 0.2, 0.65));
    const double shelf = std::round(height() * std::clamp(1 - survivors / std::max(1.0, young), 0.35, 0.7));
    const QRectF right(split + gap, 0, width() - split - gap, height());
    const QRectF lower(right.left(), shelf + gap, right.width(), height() - shelf - gap);
    const QRectF half(lower.topLeft(), QSizeF((lower.width() - gap) / 2, lower.height()));
    const SpaceUsage methodArea{metaspace_.used, metaspace_.threshold,
                                std::max(metaspace_.threshold, metaspace_.maximum)};
    std::vector<Box> all = {
        {metaspace_.permGen ? tr("Perm") : tr("Meta"), methodArea, theme.neutral, QRectF(0, 0, left - gap, height())},
        {tr("Old"), usage_.old, theme.old, QRectF(left, 0, split - left, height())},
        {tr("Eden"), usage_.eden, theme.eden, QRectF(right.topLeft(), QSizeF(right.width(), shelf))}};
    if (usage_.survivors[0].maximum == 0_B) { // G1 has no from-space and to-space
        all.push_back({tr("Survivor"), usage_.survivors[1], theme.survivor, lower});
    } else {
        all.push_back({tr("S0"), usage_.survivors[0], theme.survivor, half});
        all.push_back({tr("S1"), usage_.survivors[1], theme.survivor, half.translated(half.width() + gap, 0)});
    }
    return all;
}

bool SpaceBoxes::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Box& box : boxes()) {
        if (!box.place.contains(help->pos())) continue;
        const bool isMethodArea = box.place.left() == 0;
        const QString text = isMethodArea ? tr("%1: %2 used; a collection is due at %3")
                                                .arg(box.name, sizeText(box.usage.used), sizeText(box.usage.capacity))
                                          : tr("%1: %2 used, %3 committed, %4 reserved")
                                                .arg(box.name, sizeText(box.usage.used), sizeText(box.usage.capacity),
                                                     sizeText(box.usage.maximum));
        QToolTip::showText(help->globalPos(), text, this, box.place.toRect());
    }
    return true;
}

void SpaceBoxes::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme.font(0.85, QFont::DemiBold));
    for (const Box& box : boxes()) {
        const QRectF place = box.place.adjusted(0.5, 0.5, -0.5, -0.5);
        const auto level = [&](Bytes size) {
            return place.bottom() - place.height() * size.real() / std::max(1.0, box.usage.maximum.real());
        };
        QPainterPath outline;
        outline.addRoundedRect(place, 3, 3);
        painter.fillPath(outline, theme.well);
        painter.setClipRect(QRectF(place.topLeft(), QPointF(place.right(), level(box.usage.capacity))));
        if (box.usage.capacity < box.usage.maximum) painter.fillPath(outline, QBrush(theme.border, Qt::CrossPattern));
        painter.setClipRect(QRectF(QPointF(place.left(), level(box.usage.used)), place.bottomRight()));
        painter.fillPath(outline, blend(theme.well, box.colour, theme.isDark() ? 0.6 : 0.8));
        painter.setClipping(false);
        painter.strokePath(outline, theme.border);
        painter.setPen(theme.text);
        painter.drawText(
            place.adjusted(theme.px(0.35), std::min(theme.em * 0.2, (place.height() - theme.em) / 2), 0, 0),
            Qt::TextDontClip, box.name);
    }
}

} // namespace gclab
