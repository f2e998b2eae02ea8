#pragma once

#include "widgets/objects/folding.h"
#include "widgets/picture/card_strip.h"
#include "widgets/picture/object_box.h"

namespace gclab {

/// The frame of one space in the Objects view: its heading, and its rows of slots.
struct SpacePanel {
    SpaceId id{};
    QRectF frame;
    QRectF header;
    Grid grid;
    QPointF origin; ///< of the first slot
    double slotPitch = 0, gap = 0;
    double rowPitch = 0, boxHeight = 0;
    double cardHeight = 0; ///< of the strip under each row; 0 if it has none

    QRectF rectOf(int slot, int span) const;
    /// The strip under a box. Where there are no cards, it is a thin line that only regions use.
    Stretch cardsUnder(const ObjectBox& box) const;
};

/// Where everything goes. It depends on the size and on the collector alone, never on what the spaces hold.
struct PanelPlan {
    explicit PanelPlan(const Theme& base) : theme(base) {}
    PanelPlan(const Scene& scene, QSizeF size, const Theme& base);

    /// Null for a region that is not open.
    const SpacePanel* panelOf(SpaceId space) const;

    Theme theme; ///< scaled to the size
    QRectF roots;
    int rootRows = 1;
    QRectF regions;    ///< G1's grid
    QRectF cycleStrip; ///< CMS's and G1's
    /// One for each space. Under G1, the places for open regions, whose ids are None until they are given one.
    std::vector<SpacePanel> panels;
};

/// The picture shrinks to fit. Given more room, it spends some on larger boxes and the rest on more rows.
Theme scaledTheme(const Theme& base, QSizeF size, const Scene& scene);

/// "S1 · to", "Region 9 · Old"
QString headingOf(const Scene& scene, SpaceId id);

/// For a tooltip: what the space is for, and its sizes.
QString describe(const Scene& scene, SpaceId id);

/// The frame, the heading and the gauge. `before` is the space as it was, `progress` of the way ago.
void paintPanel(const Pen& pen, const Showing& showing, const SpacePanel& panel, const SpaceState& before,
                double progress);
/// The texts in the header, for arrows to avoid.
std::vector<QRectF> headerLabels(const Theme& theme, const Scene& scene, const SpacePanel& panel);

} // namespace gclab
