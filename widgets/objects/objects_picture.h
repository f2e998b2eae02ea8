#pragma once

#include "widgets/objects/region_grid.h"
#include "widgets/objects/roots_strip.h"
#include "widgets/objects/space_panel.h"
#include "widgets/picture/picture.h"

#include <QPainterPath>

namespace gclab {

/// The roots and the spaces, with each object as a labelled box in address order. Of G1's many regions
/// it shows a grid, and opens the few that the step or the user points at.
class ObjectsPicture : public Picture {
public:
    void show(const Showing& showing, QSizeF size, const Theme& theme) override;
    void paint(QPainter& painter, double progress) const override;
    Hit hitAt(QPointF point) const override;
    QRectF rectOf(ObjectId object) const override;
    QRectF frameOf(SpaceId space) const override;
    QRectF chipOf(RootId root) const override { return roots_.rectOf(root); }
    std::vector<Arrow> arrows() const override { return references_; }

    /// Takes effect at the next show().
    void unfold(Address address);

    /// In address order, except that a box that lies on a fold follows that fold.
    const std::vector<ObjectBox>& boxes() const { return now_.boxes; }

private:
    struct Layout {
        Showing showing;
        std::vector<ObjectBox> boxes;
        std::vector<QRectF> tops; ///< by SpaceId: where the next object goes; empty if there is no room to say so

        /// The box that covers the address, or null.
        const ObjectBox* boxAt(Address address) const;
    };
    struct Glide {
        ObjectBox from, to;
    };

    void layOut(const SpacePanel& panel);
    void bringToFront(size_t fold, const SpacePanel& panel);
    int spanOf(const Block& block, const SpacePanel& panel) const;
    QRectF rectAt(const Layout& layout, Address address) const;
    std::vector<Link> links() const;
    QRectF startOf(const Link& link) const;
    void routeArrows();
    void findGlides();
    void paintUnderBoxes(const Pen& pen, const SpacePanel& panel) const;
    void paintTams(const Pen& pen, const SpacePanel& panel) const;
    void paintCursor(const Pen& pen) const;

    PanelPlan plan_{Theme(ThemeKind::Light)};
    RegionGrid grid_;
    OpenRegions openRegions_;
    std::vector<BoxFolding> foldings_; // by SpaceId
    RootsStrip roots_;
    QRectF work_;
    Layout now_, before_;
    std::vector<std::pair<QPainterPath, Link::Style>> arrows_;
    std::vector<Arrow> references_;
    std::vector<Glide> glides_;
};

} // namespace gclab
