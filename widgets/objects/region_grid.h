#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// All of G1's regions at a glance, in address order: kind, fill, live share, and who is in the collection set.
class RegionGrid {
public:
    RegionGrid() = default;
    RegionGrid(size_t regions, const QRectF& frame, double em);

    bool isEmpty() const { return regions_ == 0; }
    QRectF rectOf(SpaceId region) const;
    /// None if the point is on no region.
    SpaceId regionAt(QPointF point) const;
    /// What arrows must go round: the cells, if they are large enough to have labels.
    std::vector<QRectF> obstacles() const;

    /// The regions in `open` are outlined. Those that point into `subject` get an arrowhead.
    void paint(const Pen& pen, const Showing& showing, const std::vector<SpaceId>& open, SpaceId subject) const;

private:
    void paintCell(const Pen& pen, const Scene& scene, SpaceId region) const;

    size_t regions_ = 0;
    QRectF frame_, header_, body_;
    int columns_ = 1;
    QSizeF pitch_;
    double gap_ = 0;
    bool labelled_ = false;
};

/// The few regions that are opened to their objects. Each keeps its place for as long as possible.
class OpenRegions {
public:
    /// Opens the regions of the step and the selection, in place of those wanted longest ago.
    void follow(const Showing& showing, size_t places);
    /// Keeps the region open until another is pinned.
    void pin(SpaceId region) { pinned_ = region; }

    /// By place; None where nothing is open yet.
    const std::vector<SpaceId>& regions() const { return open_; }
    /// The one that matters most at this step, or None.
    SpaceId subject() const { return subject_; }

private:
    std::vector<SpaceId> open_;
    std::vector<uint64_t> wantedAt_;
    uint64_t clock_ = 0;
    SpaceId pinned_ = SpaceId::None, subject_ = SpaceId::None;
};

/// The committed regions and a few more, so that the grid changes only when the heap has doubled.
size_t regionsToShow(const Scene& scene);
/// The regions whose cards are in this one's remembered set, in order; at most `most`.
std::vector<SpaceId> regionsPointingInto(const Scene& scene, SpaceId region, size_t most);
/// "3 cards in regions 2, 14 point here", and shorter wordings of it.
QStringList rememberedSetText(const Scene& scene, SpaceId region);
/// For a tooltip.
QString describeRegion(const Scene& scene, SpaceId region);

} // namespace gclab
