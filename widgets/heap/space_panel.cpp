#include "widgets/heap/space_panel.h"

#include "widgets/heap/roots_strip.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

#include <cmath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SpacePanel)
};

// In ems.
constexpr double panelGap = 0.5, padding = 0.7, headerHeight = 2.05, boxHeight = 2.5, channel = 0.7, cardRoom = 1.15;
constexpr double rootRow = 2.05, slotWidth = 2.7, boxGap = 0.42;
constexpr double naturalHeight = 28.3; // with two rows each for Eden and Old

/// The picture shrinks to fit. Given more room, it spends some on larger boxes and the rest on more rows, which a tiny
/// heap has no use for.
Theme scaledTheme(const Theme& base, QSizeF size, const std::vector<SpaceState>& spaces) {
    const bool isTiny = !spaces.empty() && spaces.back().maximum < 2_KB;
    const double room = std::min(size.width() / (isTiny ? 49 : 57), size.height() / naturalHeight) / base.em;
    const double scale = room < 1 ? std::max(room, 0.77) : std::min(std::pow(room, isTiny ? 1 : 0.55), 1.7);
    Theme theme = base;
    theme.em = std::floor(base.em * scale + 0.15);
    return theme;
}

QFont gaugeFont(const Theme& theme) {
    return theme.font(0.88);
}

/// As wide as the figure can get, so that the gauge beside it stays put.
QRectF figureRect(const Theme& theme, const SpacePanel& panel, const SpaceState& space) {
    const double width = widthOf(gaugeFont(theme), fillText(space.maximum, space.maximum)) +
                         (space.maximum < 10_KB ? 0.4 : 2.2) * theme.em;
    return {panel.header.right() - width, panel.header.top(), width, panel.header.height()};
}

/// The track is the space's greatest size; the solid part its present size; the coloured part what is in use.
void paintGauge(const Pen& pen, const QRectF& track, const SpaceState& space, const SpaceState& before,
                double progress) {
    const auto between = [&](Bytes from, Bytes to) { return from.real() + (to.real() - from.real()) * progress; };
    const double capacity = between(before.capacity(), space.capacity()), used = between(before.used(), space.used());
    const double committed = track.width() * std::clamp(capacity / std::max(1.0, space.maximum.real()), 0.1, 1.0);
    const QColor colour = pen.theme.colourOf(space.kind);
    if (space.capacity() < space.maximum) pen.box(track, {}, blend(pen.theme.border, pen.theme.muted, 0.3), 0.2, true);
    pen.box({track.topLeft(), QSizeF(committed, track.height())}, blend(pen.theme.well, colour, 0.24), {}, 0.2);
    if (used > 0)
        pen.box({track.topLeft(), QSizeF(std::max(2.0, committed * std::min(1.0, used / capacity)), track.height())},
                colour, {}, 0.2);
}

} // namespace

QRectF SpacePanel::rectOf(int slot, int span) const {
    const int row = slot / grid.columns, column = slot % grid.columns;
    const double left = std::round(origin.x() + column * slotPitch),
                 right = std::round(origin.x() + (column + span) * slotPitch - gap);
    return {left, origin.y() + row * rowPitch, right - left, boxHeight};
}

Stretch SpacePanel::cardsUnder(const ObjectBox& box) const {
    return {
        box.range,
        {box.rect.left(), box.rect.bottom() + std::round(gap / 2), box.rect.width() + 1, std::max(cardHeight, gap)}};
}

PanelPlan::PanelPlan(const std::vector<SpaceState>& spaces, QSizeF size, const Theme& base)
    : theme(scaledTheme(base, size, spaces)) {
    // The spaces of one kind share a tier. Spare height buys rows, in this order, and then goes to the channels.
    constexpr int eden = 0, survivors = 1, old = 2, rootTier = 3;
    constexpr double rowHeights[] = {boxHeight + channel, boxHeight + channel, boxHeight + channel + cardRoom, rootRow};
    constexpr int order[] = {eden, old, survivors, eden, rootTier, old, eden, survivors, old, eden, old, eden};
    const double em = theme.em;
    int rows[] = {1, 1, 1, 1};
    double spare = size.height() / em - 3 * (headerHeight + panelGap) - 0.45;
    for (const double height : rowHeights) spare -= height;
    for (const int tier : order) {
        if (spare < rowHeights[tier] - 0.3) break;
        spare -= rowHeights[tier];
        ++rows[tier];
    }
    const double extra = std::max(-0.5, spare / (rows[eden] + rows[survivors] + rows[old] + 1.5)) * em;

    rootRows = rows[rootTier];
    roots = {0, 0, size.width(), std::round((rootRows * rootRow + 0.45) * em + extra * 0.3)};
    panels.resize(spaces.size());
    double top = roots.bottom() + theme.px(panelGap);
    for (const int tier : {eden, survivors, old}) {
        const auto count = double(std::ranges::count(spaces, SpaceKind(tier), &SpaceState::kind));
        const double rowPitch = std::round(rowHeights[tier] * em + extra),
                     header = std::round(headerHeight * em + extra * 0.4);
        const double height = tier == old ? size.height() - top : header + rows[tier] * rowPitch;
        const double width = (size.width() - (count - 1) * theme.px(panelGap)) / std::max(count, 1.0);
        double left = 0;
        for (size_t i = 0; i < spaces.size(); ++i) {
            if (spaces[i].kind != SpaceKind(tier)) continue;
            const double inner = width - 2 * padding * em, gap = boxGap * em;
            const int columns = std::max(2, int((inner + gap) / (slotWidth * em)));
            panels[i] = {.id = SpaceId(i),
                         .frame = {left, top, width, height},
                         .header = {left + padding * em, top + 0.3 * em, inner, 1.15 * em},
                         .grid = {columns, rows[tier]},
                         .origin = {left + padding * em, top + header},
                         .slotPitch = (inner + gap) / columns,
                         .gap = gap,
                         .rowPitch = rowPitch,
                         .boxHeight = std::round(boxHeight * em + std::min(extra * 0.55, 0.7 * em)),
                         .cardHeight = tier == old ? std::round((cardRoom - 0.15) * em) : 0};
            left += width + theme.px(panelGap);
        }
        top += height + theme.px(panelGap);
    }
}

QString headingOf(const SpaceState& space) {
    if (space.kind != SpaceKind::Survivor) return spaceName(space);
    return (space.isToSpace ? Text::tr("%1 · to") : Text::tr("%1 · from")).arg(spaceName(space));
}

QString describe(const Scene& scene, const SpaceState& space) {
    const QString purpose =
        space.kind == SpaceKind::Eden ? Text::tr("New objects are made here, each at the top pointer.")
        : space.kind == SpaceKind::Old
            ? Text::tr("Objects that have lived long, or fit nowhere else. A young collection leaves them alone.")
        : space.isToSpace
            ? Text::tr("The to-space: a young collection copies live objects here, if their age is below %1.")
                  .arg(scene.tenuring.threshold)
            : Text::tr("The from-space: it holds the survivors of the last young collection.");
    QStringList lines{purpose, Text::tr("In use: %1").arg(fillText(space.used(), space.capacity()))};
    if (space.capacity() < space.maximum)
        lines << Text::tr("It may grow to %1 (the dashed part of its bar).").arg(sizeText(space.maximum));
    return lines.join('\n');
}

std::vector<QRectF> headerLabels(const Theme& theme, const Scene& scene, const SpacePanel& panel) {
    const SpaceState& space = scene.space(panel.id);
    QRectF heading = headingRect(theme, panel.header, headingOf(space));
    heading.setLeft(panel.frame.left() - 1.5 * theme.em); // too narrow a way round
    return {heading, figureRect(theme, panel, space)};
}

void paintPanel(const Pen& pen, const Showing& showing, const SpacePanel& panel, const SpaceState& before,
                double progress) {
    const Theme& theme = pen.theme;
    const SpaceState& space = showing.scene().space(panel.id);
    const QColor colour = theme.colourOf(space.kind);
    const bool focused = std::ranges::count(showing.focus.spaces, panel.id) > 0;
    pen.box(panel.frame, focused ? blend(theme.well, colour, 0.08) : theme.well, theme.border, 0.5);
    if (focused) pen.ring(panel.frame, colour, -0.08);

    const QRectF heading = headingRect(theme, panel.header, headingOf(space)), figure = figureRect(theme, panel, space);
    paintHeading(pen, heading, colour, headingOf(space));
    pen.text(figure, {fillText(space.used(), space.capacity())}, gaugeFont(theme), focused ? theme.text : theme.muted,
             Qt::AlignRight);
    const double length = std::min(panel.header.width() * 0.4, figure.left() - panel.header.left() - 7 * pen.em);
    if (length > 2 * pen.em)
        paintGauge(pen,
                   {figure.left() - length - 0.3 * pen.em, figure.center().y() - 0.25 * pen.em, length, 0.5 * pen.em},
                   space, before, progress);
    if (showing.scene().detailed) return;

    // At full speed the objects are unknown, but the fill is real.
    const QRectF body(panel.origin, panel.frame.bottomRight() - QPointF(padding, padding) * pen.em);
    const double share = space.used().real() / std::max(1.0, space.capacity().real());
    pen.box(body, blend(theme.well, colour, 0.1));
    if (share > 0)
        pen.box({body.topLeft(), QSizeF(std::max(2.0, body.width() * share), body.height())},
                blend(theme.well, colour, 0.6));
    pen.text(body, {percentText(int(100 * share))}, theme.font(1.5, QFont::DemiBold), theme.text);
}

} // namespace gclab
