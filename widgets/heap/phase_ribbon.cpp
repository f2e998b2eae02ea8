#include "widgets/heap/phase_ribbon.h"

#include "widgets/heap/pen.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gclab {
namespace {

/// `from` and `to` are shares of the ribbon's width.
struct Chevron {
    Chevron(const QRectF& ribbon, double from, double to) {
        const double point = ribbon.height() * 0.36, length = ribbon.width() - point;
        const double left = ribbon.left() + length * from + 0.5,
                     right = ribbon.left() + length * to - (to < 1 ? point * 0.4 : 0.5);
        const double top = ribbon.top() + 0.5, bottom = ribbon.bottom() - 0.5, middle = ribbon.center().y();
        outline = QPolygonF({{left, top},
                             {right, top},
                             {right + point, middle},
                             {right, bottom},
                             {left, bottom},
                             {left + point, middle}});
        inside = {QPointF(left + point, top), QPointF(right + point / 2, bottom)};
    }

    void fill(const Pen& pen, const QColor& colour, const QColor& line = {}) const {
        pen.painter.setPen(line.isValid() ? line : colour);
        pen.painter.setBrush(colour);
        pen.painter.drawPolygon(outline);
    }
    void label(const Pen& pen, const QStringList& wordings, const QColor& colour,
               QFont::Weight weight = QFont::Normal) const {
        pen.text(inside, wordings, pen.theme.font(inside.height() * 0.47 / pen.em, weight), colour);
    }

    QPolygonF outline;
    QRectF inside;
};

void paintPhases(const Pen& pen, const QRectF& rect, const SceneCollection& collection) {
    const Theme& theme = pen.theme;
    const std::span<const Phase> phases = phasesOf(collection.kind);
    const auto count = double(phases.size());
    const auto current =
        collection.ended ? phases.size() : size_t(std::ranges::find(phases, collection.phase) - phases.begin());
    for (size_t i = 0; i < phases.size(); ++i) {
        const Chevron chevron(rect, double(i) / count, double(i + 1) / count);
        const QString name = phaseName(phases[i]);
        if (i < current) {
            chevron.fill(pen, theme.accentSoft);
            chevron.label(pen, {QStringLiteral("✓ ") + name, name}, theme.text);
        } else if (i == current) {
            chevron.fill(pen, theme.stopped);
            chevron.label(pen, {name}, Qt::white, QFont::DemiBold);
        } else {
            chevron.fill(pen, theme.well, theme.border);
            chevron.label(pen, {name}, theme.muted);
        }
    }
}

void paintWait(const Pen& pen, const QRectF& rect, const Moment& moment) {
    const Theme& theme = pen.theme;
    const bool ended = std::holds_alternative<event::RunFinished>(moment.happening.headline);
    const Chevron program(rect, 0, 0.2), eden(rect, 0.2, 0.8), next(rect, 0.8, 1);
    program.fill(pen, ended ? theme.accentSoft : theme.running);
    program.label(
        pen, {ended ? PhaseRibbon::tr("Program ended") : PhaseRibbon::tr("Program runs"), PhaseRibbon::tr("Program")},
        ended ? theme.text : QColor(Qt::white), QFont::DemiBold);

    const SpaceUsage usage = moment.scene.usage().eden;
    const double share = usage.used.real() / std::max(1.0, usage.capacity.real());
    eden.fill(pen, theme.well, theme.border);
    QRectF filled = eden.outline.boundingRect();
    filled.setWidth(filled.width() * share);
    pen.painter.setPen(Qt::NoPen);
    pen.painter.setBrush(blend(theme.well, theme.eden, 0.35));
    pen.painter.drawPolygon(eden.outline.intersected(filled));
    const QString full = PhaseRibbon::tr("Eden is %1 full").arg(percentText(int(100 * share)));
    eden.label(pen, {ended ? full : PhaseRibbon::tr("%1 · when it has no room, a collection starts").arg(full), full},
               theme.text);

    const uint32_t collections = moment.scene.counters.collections;
    next.fill(pen, theme.well, theme.border);
    next.label(pen,
               ended ? QStringList{PhaseRibbon::tr("Collections: %1").arg(countText(collections))}
                     : QStringList{PhaseRibbon::tr("Collection %1").arg(countText(collections + 1)),
                                   PhaseRibbon::tr("GC %1").arg(collections + 1)},
               theme.muted);
}

} // namespace

void paintRibbon(QPainter& painter, const Theme& theme, const QRectF& rect, const Moment& moment) {
    const Pen pen(painter, theme);
    if (moment.scene.collection)
        paintPhases(pen, rect, *moment.scene.collection);
    else
        paintWait(pen, rect, moment);
}

PhaseRibbon::PhaseRibbon(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PhaseRibbon::setMoment(std::shared_ptr<const Moment> moment) {
    moment_ = std::move(moment);
    setCursor(phaseAt(0) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

std::optional<Phase> PhaseRibbon::phaseAt(double x) const {
    if (!moment_) return {};
    const std::optional<SceneCollection>& collection = moment_->scene.collection;
    if (!collection) return {};
    const std::span<const Phase> phases = phasesOf(collection->kind);
    return phases[std::clamp(int(x * double(phases.size()) / std::max(1, width())), 0, int(phases.size()) - 1)];
}

bool PhaseRibbon::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Phase> phase = phaseAt(help->x());
    QToolTip::showText(help->globalPos(), phase ? tr("%1\nClick to go there.").arg(phasePurpose(*phase)) : QString(),
                       this);
    return true;
}

void PhaseRibbon::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (moment_) paintRibbon(painter, Theme::current(), rect(), *moment_);
}

void PhaseRibbon::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Phase> phase = phaseAt(event->position().x());
    if (phase && event->button() == Qt::LeftButton) Q_EMIT phaseClicked(moment_->scene.counters.collections, *phase);
}

} // namespace gclab
