#include "widgets/visual_gc/space_boxes.h"

#include "widgets/controls/controls.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>

namespace gclab {

SpaceBoxes::SpaceBoxes() {
    makeOpaque(*this);
    setAccessibleName(tr("Spaces"));
    setMinimumHeight(44);
}

void SpaceBoxes::setUsage(const HeapShape& shape, const HeapUsage& usage, const SpaceUsage& methodArea, bool isLab) {
    shape_ = shape;
    usage_ = usage;
    methodArea_ = methodArea;
    isLab_ = isLab;
    update();
}

QStringList SpaceBoxes::names() const {
    QStringList all;
    for (const Box& box : boxes()) all << shape_.namesOf(box.space).first();
    return all;
}

std::vector<SpaceBoxes::Box> SpaceBoxes::boxes() const {
    using enum Strip;
    const Theme theme = Theme::current();
    const double survivors = (usage_.survivors[0].maximum + usage_.survivors[1].maximum).real();
    const double young = usage_.eden.maximum.real() + survivors, heap = young + usage_.old.maximum.real();
    if (heap == 0) return {};

    // Each box is cut from what is left. The method area lies outside the heap, and has a set share. The rest is to
    // scale, as far as names still fit.
    std::vector<Box> all;
    QRectF rest = rect();
    const double gap = theme.px(0.25);
    const auto cut = [&](Strip space, Qt::Orientation along, double share) {
        if (!shape_.has(space)) return;
        QRectF place = rest;
        if (share < 1 && along == Qt::Horizontal) {
            place.setWidth(std::round((rest.width() - gap) * share));
            rest.setLeft(place.right() + gap);
        } else if (share < 1) {
            place.setHeight(std::round((rest.height() - gap) * share));
            rest.setTop(place.bottom() + gap);
        }
        all.push_back({space, place});
    };
    cut(MethodArea, Qt::Horizontal, std::clamp(2.9 * theme.em / width(), 0.15, 0.5));
    cut(Old, Qt::Horizontal, shape_.has(Eden) ? std::clamp(1 - young / heap, 0.3, 0.6) : 1);
    cut(Eden, Qt::Vertical, shape_.has(Survivor1) ? std::clamp(1 - survivors / std::max(1.0, young), 0.35, 0.7) : 1);
    cut(Survivor0, Qt::Horizontal, 0.5);
    cut(Survivor1, Qt::Horizontal, 1);
    return all;
}

QString SpaceBoxes::describe(Strip space) const {
    const SpaceUsage& usage = spaceOf(space, usage_, methodArea_);
    const QString name = shape_.namesOf(space).first();
    if (space == Strip::MethodArea && isLab_)
        return tr("%1: %2 used; a collection is due at %3").arg(name, sizeText(usage.used), sizeText(usage.capacity));
    return tr("%1: %2 used, %3 committed, %4 reserved")
        .arg(name, sizeText(usage.used), sizeText(usage.capacity), sizeText(usage.maximum));
}

bool SpaceBoxes::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Box& box : boxes())
        if (box.place.contains(help->pos()))
            QToolTip::showText(help->globalPos(), describe(box.space), this, box.place.toRect());
    return true;
}

void SpaceBoxes::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Box& box : boxes()) paintBox(painter, box);
}

void SpaceBoxes::paintBox(QPainter& painter, const Box& box) const {
    const Theme theme = Theme::current();
    const SpaceUsage& usage = spaceOf(box.space, usage_, methodArea_);
    // A real Metaspace reserves a gigabyte, against which its few megabytes would not show.
    const Bytes whole = box.space == Strip::MethodArea && !isLab_ && usage.maximum > usage.capacity * 16
                            ? usage.capacity
                            : usage.maximum;
    const QRectF place = box.place.adjusted(0.5, 0.5, -0.5, -0.5);
    const auto level = [&](Bytes size) {
        return place.bottom() - place.height() * std::min(1.0, size.real() / std::max(1.0, whole.real()));
    };
    QPainterPath outline;
    outline.addRoundedRect(place, 3, 3);
    painter.fillPath(outline, theme.well);
    painter.setClipRect(QRectF(place.topLeft(), QPointF(place.right(), level(usage.capacity))));
    if (usage.capacity < whole) painter.fillPath(outline, QBrush(theme.border, Qt::CrossPattern));
    painter.setClipRect(QRectF(QPointF(place.left(), level(usage.used)), place.bottomRight()));
    painter.fillPath(outline, blend(theme.well, colourOf(box.space, theme), theme.isDark() ? 0.6 : 0.8));
    painter.setClipping(false);
    painter.strokePath(outline, theme.border);

    const double inset = theme.px(0.35);
    const QRectF text = place.adjusted(inset, std::min(theme.em * 0.2, (place.height() - theme.em) / 2), 0, 0);
    const auto write = [&](const QStringList& wordings, double down) {
        painter.drawText(text.translated(0, down), Qt::TextDontClip,
                         fitting(wordings, painter.fontMetrics(), int(text.width())));
    };
    painter.setPen(theme.text);
    painter.setFont(theme.font(isLab_ ? 0.85 : 1, QFont::DemiBold));
    write(shape_.namesOf(box.space), 0);
    if (isLab_ || place.height() < 2.7 * theme.em) return;
    painter.setFont(theme.font(0.85));
    write({fillText(usage.used, usage.capacity), sizeText(usage.used)}, 1.3 * theme.em);
}

} // namespace gclab
