#include "widgets/heap/phase_ribbon.h"

#include "widgets/picture/pen.h"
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
        QFont font = pen.theme.font(inside.height() * 0.47 / pen.em, weight);
        if (widthOf(font, wordings.back()) > inside.width()) font.setPixelSize(std::max(1, font.pixelSize() * 5 / 6));
        pen.text(inside, wordings, font, colour);
    }

    QPolygonF outline;
    QRectF inside;
};

/// The phases on show. A young pause in the midst of a cycle shows its own, unless it is doing the initial mark.
struct Phases {
    explicit Phases(const Scene& scene) {
        const std::optional<SceneCollection>& collection = scene.collection;
        isCycle =
            scene.cycle && (!collection || isCyclePause(collection->kind) || scene.cycle->phase == Phase::InitialMark);
        if (isCycle && scene.cycle) {
            list = phasesOf(scene.cycle->kind);
            current = size_t(std::ranges::find(list, scene.cycle->phase) - list.begin());
            const Phase phase = scene.cycle->phase;
            isBetween = !collection && (stopsTheWorld(phase) || !scene.hasGenerations());
            current += isBetween && phase != Phase::MarkSlice && phase != Phase::Sweep ? 1 : 0;
        } else if (collection) {
            list = phasesOf(collection->kind);
            isCycle = isCyclePause(collection->kind);
            current = isCycle && (scene.hasGenerations() || scene.counters.cycles == 0 || !collection->ended) ? 0
                      : collection->ended ? list.size()
                                          : size_t(std::ranges::find(list, collection->phase) - list.begin());
        }
        isCycle = isCycle && scene.hasGenerations(); // the incremental one is made of pauses alone
        // The chevrons' widths follow their names, which matters when the ribbon is short.
        for (const Phase phase : list) edges.push_back(edges.back() + 5 + double(shortName(phase).size()));
        for (double& edge : edges) edge /= std::max(1.0, edges.back());
    }

    static QString shortName(Phase phase) {
        return phase == Phase::ConcurrentMark      ? PhaseRibbon::tr("Marking")
               : phase == Phase::MarkSlice         ? PhaseRibbon::tr("Marking")
               : phase == Phase::AbortablePreclean ? PhaseRibbon::tr("Abortable")
               : phase == Phase::Cards             ? PhaseRibbon::tr("Cards")
               : phase == Phase::References        ? PhaseRibbon::tr("Refs")
               : phase == Phase::RememberedSets    ? PhaseRibbon::tr("Sets")
                                                   : phaseName(phase);
    }
    static bool stopsTheWorld(Phase phase) {
        return phase <= Phase::InitialMark || phase == Phase::Remark || phase == Phase::Cleanup;
    }

    std::span<const Phase> list;
    size_t current = 0;
    bool isCycle = false;
    bool isBetween = false;       ///< a pause is over, and the current phase has yet to begin
    std::vector<double> edges{0}; ///< as shares of the width
};

void paintPhases(const Pen& pen, const QRectF& rect, const Phases& phases) {
    const Theme& theme = pen.theme;
    for (size_t i = 0; i < phases.list.size(); ++i) {
        const Phase phase = phases.list[i];
        const Chevron chevron(rect, phases.edges[i], phases.edges[i + 1]);
        const bool stops = !phases.isCycle || Phases::stopsTheWorld(phase);
        const QString sign = i < phases.current ? QStringLiteral("✓ ")
                             : !phases.isCycle  ? QString()
                             : stops            ? QStringLiteral("■ ")
                                                : QStringLiteral("▶ ");
        const QStringList wordings{sign + phaseName(phase), sign + Phases::shortName(phase), Phases::shortName(phase)};
        if (i < phases.current) {
            chevron.fill(pen, theme.accentSoft);
            chevron.label(pen, wordings, theme.text);
        } else if (i == phases.current && phases.isBetween) {
            chevron.fill(pen, theme.well, theme.running);
            chevron.label(pen, wordings, theme.text);
        } else if (i == phases.current) {
            chevron.fill(pen, stops ? theme.stopped : theme.running);
            chevron.label(pen, wordings, Qt::white, QFont::DemiBold);
        } else {
            chevron.fill(pen, theme.well,
                         phases.isCycle && stops ? blend(theme.border, theme.stopped, 0.6) : theme.border);
            chevron.label(pen, wordings, theme.muted);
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

    const Scene& scene = moment.scene;
    const SpaceState& first = scene.spaces[scene.spaces.front().isToSpace ? 1 : 0];
    const SpaceUsage usage = scene.hasGenerations() ? scene.usage().eden : SpaceUsage{first.used(), first.capacity()};
    const double share = usage.used.real() / std::max(1.0, usage.capacity.real());
    eden.fill(pen, theme.well, theme.border);
    QRectF filled = eden.outline.boundingRect();
    filled.setWidth(filled.width() * share);
    pen.painter.setPen(Qt::NoPen);
    pen.painter.setBrush(blend(theme.well, scene.hasGenerations() ? theme.eden : theme.colourOf(first.kind), 0.35));
    pen.painter.drawPolygon(eden.outline.intersected(filled));
    const QString full = (scene.hasGenerations()          ? PhaseRibbon::tr("Eden is %1 full")
                          : first.kind == SpaceKind::Half ? PhaseRibbon::tr("The from-space is %1 full")
                                                          : PhaseRibbon::tr("The heap is %1 full"))
                             .arg(percentText(int(100 * share)));
    const QString outlook =
        scene.countsReferences() ? PhaseRibbon::tr("%1 · an object is freed when its count reaches 0").arg(full)
        : scene.collector == CollectorId::Incremental
            ? PhaseRibbon::tr("%1 · a cycle starts above %2").arg(full, sizeText(scene.cycleThreshold))
            : PhaseRibbon::tr("%1 · when it has no room, a collection starts").arg(full);
    eden.label(pen, {ended ? full : outlook, full}, theme.text);

    const uint32_t collections = moment.scene.counters.collections;
    next.fill(pen, theme.well, theme.border);
    next.label(pen,
               scene.countsReferences() ? QStringList{PhaseRibbon::tr("No pauses")}
               : ended                  ? QStringList{PhaseRibbon::tr("Collections: %1").arg(countText(collections))}
                                        : QStringList{PhaseRibbon::tr("Collection %1").arg(countText(collections + 1)),
                                     PhaseRibbon::tr("GC %1").arg(collections + 1)},
               theme.muted);
}

} // namespace

void paintRibbon(QPainter& painter, const Theme& theme, const QRectF& rect, const Moment& moment) {
    const Pen pen(painter, theme);
    if (const Phases phases(moment.scene); !phases.list.empty())
        paintPhases(pen, rect, phases);
    else
        paintWait(pen, rect, moment);
}

PhaseRibbon::PhaseRibbon(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PhaseRibbon::setMoment(std::shared_ptr<const Moment> moment) {
    moment_ = std::move(moment);
    setCursor(isClickable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

std::optional<Phase> PhaseRibbon::phaseAt(double x) const {
    if (!moment_) return {};
    const Phases phases(moment_->scene);
    for (size_t i = 0; i < phases.list.size(); ++i)
        if (x <= phases.edges[i + 1] * width()) return phases.list[i];
    return {};
}

/// A cycle's phases belong to no one collection, so there is none to ask for.
bool PhaseRibbon::isClickable() const {
    return moment_ && moment_->scene.collection && !Phases(moment_->scene).isCycle &&
           !isCyclePause(moment_->scene.collection->kind);
}

bool PhaseRibbon::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Phase> phase = phaseAt(help->x());
    QToolTip::showText(help->globalPos(),
                       phase ? (isClickable() ? tr("%1: %2\nClick to go there.") : tr("%1: %2"))
                                   .arg(phaseName(*phase), phasePurpose(moment_->scene, *phase))
                             : QString(),
                       this);
    return true;
}

void PhaseRibbon::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (moment_) paintRibbon(painter, Theme::current(), rect(), *moment_);
}

void PhaseRibbon::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Phase> phase = phaseAt(event->position().x());
    if (phase && isClickable() && event->button() == Qt::LeftButton)
        Q_EMIT phaseClicked(moment_->scene.counters.collections, *phase);
}

} // namespace gclab
