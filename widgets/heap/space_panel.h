#pragma once

#include "widgets/heap/card_strip.h"
#include "widgets/heap/object_box.h"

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

/// Where everything goes. It depends on the size and on the kinds of spaces alone, never on what they hold.
struct PanelPlan {
    PanelPlan(const std::vector<SpaceState>& spaces, QSizeF size, const Theme& base);

    Theme theme; ///< scaled to the size
    QRectF roots;
    int rootRows = 1;
    std::vector<SpacePanel> panels; ///< by SpaceId
};

/// "S1 · to"
QString headingOf(const SpaceState& space);

/// For a tooltip: what the space is for, and its sizes.
QString describe(const Scene& scene, const SpaceState& space);

/// The frame, the heading and the gauge. `before` is the space as it was, `progress` of the way ago.
void paintPanel(const Pen& pen, const Showing& showing, const SpacePanel& panel, const SpaceState& before,
                double progress);
/// The texts in the header, for arrows to avoid.
std::vector<QRectF> headerLabels(const Theme& theme, const Scene& scene, const SpacePanel& panel);

} // namespace gclab
