#include "widgets/objects/space_panel.h"

#include "widgets/objects/cycle_strip.h"
#include "widgets/objects/region_grid.h"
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

constexpr double cycleStripHeight = 3.5, leastGridHeight = 7;

/// One of `count` equal parts of the tier, from the left.
QRectF partOf(const Theme& theme, const QRectF& tier, int index, int count) {
    const double width = (tier.width() - (count - 1) * theme.px(panelGap)) / count;
    return {tier.left() + index * (width + theme.px(panelGap)), tier.top(), width, tier.height()};
}

SpacePanel makePanel(const Theme& theme, const QRectF& frame, int rows, double extra, bool hasCards) {
    const double em = theme.em, left = frame.left(), inner = frame.width() - 2 * padding * em, gap = boxGap * em;
    const int columns = std::max(2, int((inner + gap) / (slotWidth * em)));
    return {.id = SpaceId::None,
            .frame = frame,
            .header = {left + padding * em, frame.top() + 0.3 * em, inner, 1.15 * em},
            .grid = {columns, rows},
            .origin = {left + padding * em, frame.top() + std::round(headerHeight * em + extra * 0.4)},
            .slotPitch = (inner + gap) / columns,
            .gap = gap,
            .rowPitch = std::round((boxHeight + channel + (hasCards ? cardRoom : 0)) * em + extra),
            .boxHeight = std::round(boxHeight * em + std::min(extra * 0.55, 0.7 * em)),
            .cardHeight = hasCards ? std::round((cardRoom - 0.15) * em) : 0};
}

/// How the generations share the height.
struct Tiers {
    enum Tier : uint8_t { Eden, Survivors, Old, Roots };
    static constexpr std::array rowHeights{boxHeight + channel, boxHeight + channel, boxHeight + channel + cardRoom,
                                           rootRow};

    /// Spare height buys rows, in a fixed order, and then goes to the channels. CMS is about Old, so there Old comes
    /// first, has lanes for its arrows, and in a low picture gets the survivors' tier too.
    Tiers(QSizeF ems, bool favoursOld) : oldLanes(favoursOld ? 0.9 : 0) {
        double spare = ems.height() - 3 * (headerHeight + panelGap) - 0.45 - oldLanes;
        for (const double height : rowHeights) spare -= height;
        if (favoursOld && spare < rowHeights[Old] + 1 && ems.width() > 52) {
            rows[Survivors] = 0;
            spare += headerHeight + panelGap + rowHeights[Survivors];
        }
        for (Tier tier : {Eden, Old, Survivors, Eden, Roots, Old, Eden, Survivors, Old, Eden, Old, Eden}) {
            if (favoursOld && (tier == Eden || tier == Old)) tier = tier == Eden ? Old : Eden;
            if (spare < rowHeights[tier] - 0.3 || rows[tier] == 0) break;
            spare -= rowHeights[tier];
            ++rows[tier];
        }
        extra = std::max(-0.5, spare / (rows[Eden] + rows[Survivors] + rows[Old] + 1.5));
    }

    std::array<int, 4> rows{1, 1, 1, 1}; ///< survivors with none lie beside Eden
    double oldLanes, extra;              ///< in ems: under Old's heading, and for each row
};

/// The spaces of one kind share a tier.
void planGenerations(PanelPlan& plan, const std::vector<SpaceState>& spaces, QSizeF size) {
    const Theme& theme = plan.theme;
    const Tiers tiers(size / theme.em, spaces.back().hasFreeList);
    const double em = theme.em, extra = tiers.extra * em, gap = theme.px(panelGap);
    plan.rootRows = tiers.rows[Tiers::Roots];
    plan.roots = {0, 0, size.width(), std::round((plan.rootRows * rootRow + 0.45) * em + extra * 0.3)};

    const auto tierUnder = [&](const QRectF& above, Tiers::Tier tier) {
        return QRectF(0, above.bottom() + gap, size.width(),
                      std::round(headerHeight * em + extra * 0.4) +
                          tiers.rows[tier] * std::round(Tiers::rowHeights[tier] * em + extra));
    };
    const auto addPanels = [&](SpaceKind kind, const QRectF& tier, int rows) {
        const auto count = int(std::ranges::count(spaces, kind, &SpaceState::kind));
        int index = 0;
        for (size_t i = 0; i < spaces.size(); ++i) {
            if (spaces[i].kind != kind) continue;
            plan.panels.push_back(
                makePanel(theme, partOf(theme, tier, index++, count), rows, extra, kind == SpaceKind::Old));
            plan.panels.back().id = SpaceId(i);
        }
    };
    const bool isBeside = tiers.rows[Tiers::Survivors] == 0;
    const QRectF young = tierUnder(plan.roots, Tiers::Eden);
    const QRectF survivors = isBeside ? partOf(theme, young, 1, 2) : tierUnder(young, Tiers::Survivors);
    addPanels(SpaceKind::Eden, isBeside ? partOf(theme, young, 0, 2) : young, tiers.rows[Tiers::Eden]);
    addPanels(SpaceKind::Survivor, survivors, tiers.rows[isBeside ? Tiers::Eden : Tiers::Survivors]);
    addPanels(SpaceKind::Old, {QPointF(0, survivors.bottom() + gap), QPointF(size.width(), size.height())},
              tiers.rows[Tiers::Old]);
    plan.panels.back().origin.ry() += theme.px(tiers.oldLanes);
}

/// The whole heap, or its two halves, one above the other.
void planTextbook(PanelPlan& plan, const Scene& scene, QSizeF size) {
    const Theme& theme = plan.theme;
    const double em = theme.em, gap = theme.px(panelGap), count = double(scene.spaces.size());
    const double rowHeight = boxHeight + channel + 0.3; // with room for the cursor's flag

    plan.roots = {0, 0, size.width(), double(theme.px(rootRow + 0.45))};
    const double height = std::floor((size.height() - plan.roots.bottom()) / count - gap);
    const double lanes = height > 8 * em ? 0.8 : 0,
                 body = height / em - headerHeight - lanes; // for arrows, under the heading
    const int rows = std::max(1, int(body / rowHeight));
    const double extra = std::min(body / (rows + 0.4) - boxHeight - channel, 1.2) * em;
    for (size_t i = 0; i < scene.spaces.size(); ++i) {
        const QRectF tier(0, plan.roots.bottom() + gap + double(i) * (height + gap), size.width(), height);
        plan.panels.push_back(makePanel(theme, tier, rows, extra, false));
        plan.panels.back().id = SpaceId(i);
        plan.panels.back().origin.ry() += theme.px(lanes);
    }
}

/// The grid, and under it tiers of two open regions each, as many as leave the grid its room.
void planRegions(PanelPlan& plan, QSizeF size) {
    const Theme& theme = plan.theme;
    const double gap = theme.px(panelGap), tierHeight = theme.px(headerHeight + boxHeight + cardRoom + 0.45);
    plan.roots = {0, 0, size.width(), double(theme.px(rootRow + 0.45))};
    const double room = size.height() - plan.roots.bottom() - gap;
    const int tiers = std::clamp(int((room - leastGridHeight * theme.em) / (tierHeight + gap)), 1, 3);
    plan.regions = {0, plan.roots.bottom() + gap, size.width(),
                    std::max(3 * theme.em, room - tiers * (tierHeight + gap))};
    for (int tier = 0; tier < tiers; ++tier)
        for (const int index : {0, 1})
            plan.panels.push_back(makePanel(
                theme,
                partOf(theme, {0, plan.regions.bottom() + gap + tier * (tierHeight + gap), size.width(), tierHeight},
                       index, 2),
                1, 0, true));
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

/// The longest wording that leaves arrows a way through the header.
std::pair<QRectF, QString> rememberedSetLabel(const Theme& theme, const Scene& scene, const SpacePanel& panel) {
    const double room =
        panel.header.width() - headingRect(theme, panel.header, headingOf(scene, panel.id)).width() - 4 * theme.em;
    for (const QString& text : rememberedSetText(scene, panel.id))
        if (const double width = widthOf(theme.font(0.82), text) + 1; width <= room)
            return {panel.header.adjusted(panel.header.width() - width, 0, 0, 0), text};
    return {panel.header.adjusted(panel.header.width() - 1, 0, 0, 0), {}};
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

Theme scaledTheme(const Theme& base, QSizeF size, const Scene& scene) {
    // A tiny heap has no use for more rows.
    const bool isTiny = scene.hasRegions() ? scene.spaces.back().maximum <= 64_B : scene.spaces.back().maximum < 2_KB;
    const bool isSpacious = isTiny && !scene.hasGenerations(); // with fewer panels, it can afford larger boxes
    const double height = isSpacious ? 23.5 : naturalHeight + (scene.hasRegions() ? 1.5 : hasCycleStrip(scene) ? 1 : 0);
    const double room = std::min(size.width() / (isSpacious ? 45 : isTiny ? 49 : 57), size.height() / height) / base.em;
    // Rows are given up before the labels get too small to read.
    const double least = std::clamp(std::min(size.width() / 48, size.height() / 23) / base.em, 0.77, 0.93);
    const double scale = room < 1 ? std::max(room, least) : std::min(std::pow(room, isTiny ? 1 : 0.55), 1.7);
    Theme theme = base;
    theme.em = std::floor(base.em * scale + 0.15);
    return theme;
}

PanelPlan::PanelPlan(const Scene& scene, QSizeF size, const Theme& base) : theme(scaledTheme(base, size, scene)) {
    if (hasCycleStrip(scene) && size.height() > 23 * theme.em) {
        cycleStrip = {0, size.height() - theme.px(cycleStripHeight), size.width(), double(theme.px(cycleStripHeight))};
        size.setHeight(cycleStrip.top() - theme.px(panelGap));
    }
    if (scene.hasRegions())
        planRegions(*this, size);
    else if (!scene.hasGenerations())
        planTextbook(*this, scene, size);
    else
        planGenerations(*this, scene.spaces, size);
}

const SpacePanel* PanelPlan::panelOf(SpaceId space) const {
    const auto found = std::ranges::find(panels, space, &SpacePanel::id);
    return found == panels.end() || space == SpaceId::None ? nullptr : &*found;
}

QString headingOf(const Scene& scene, SpaceId id) {
    const SpaceState& space = scene.space(id);
    if (scene.hasRegions())
        return Text::tr("Region %1 · %2")
            .arg(countText(number(id)), space.kind == SpaceKind::Survivor ? Text::tr("Survivor") : spaceName(space));
    if (space.kind != SpaceKind::Survivor && space.kind != SpaceKind::Half) return spaceName(space);
    return (space.isToSpace ? Text::tr("%1 · to") : Text::tr("%1 · from")).arg(spaceName(space));
}

QString describe(const Scene& scene, SpaceId id) {
    if (scene.hasRegions()) return describeRegion(scene, id);
    const SpaceState& space = scene.space(id);
    const QString purpose =
        space.kind == SpaceKind::Whole ? Text::tr("This algorithm keeps all objects in one space.")
        : space.kind == SpaceKind::Half
            ? (space.isToSpace
                   ? Text::tr("The to-space: it stands empty until a collection copies the live objects here.")
                   : Text::tr("The from-space: the half that the program uses."))
        : space.kind == SpaceKind::Eden ? Text::tr("New objects are made here, each at the top pointer.")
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
    QRectF heading = headingRect(theme, panel.header, headingOf(scene, panel.id));
    heading.setLeft(panel.frame.left() - 1.5 * theme.em); // too narrow a way round
    return {heading,
            scene.hasRegions() ? rememberedSetLabel(theme, scene, panel).first : figureRect(theme, panel, space)};
}

void paintPanel(const Pen& pen, const Showing& showing, const SpacePanel& panel, const SpaceState& before,
                double progress) {
    const Theme& theme = pen.theme;
    const SpaceState& space = showing.scene().space(panel.id);
    const QColor colour = theme.colourOf(space.kind);
    const bool focused = std::ranges::count(showing.focus.spaces, panel.id) > 0;
    pen.box(panel.frame, focused ? blend(theme.well, colour, 0.08) : theme.well, theme.border, 0.5);
    if (focused) pen.ring(panel.frame, colour, -0.08);

    const QString title = headingOf(showing.scene(), panel.id);
    const QRectF heading = headingRect(theme, panel.header, title), figure = figureRect(theme, panel, space);
    paintHeading(pen, heading, colour, title);
    if (showing.scene().hasRegions()) {
        const auto [rect, text] = rememberedSetLabel(theme, showing.scene(), panel);
        if (space.kind != SpaceKind::Free && theme.showsInternals)
            pen.text(rect, {text}, theme.font(0.82), theme.muted, Qt::AlignRight);
        return;
    }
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
