#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// A box before it has pixels.
struct Cell {
    enum class Kind : uint8_t {
        Single,
        Fold,   ///< several blocks
        Buffer, ///< the unused rest of a TLAB or a promotion buffer
    };
    Kind kind;
    Range range;
    int span;
    ObjectId object = ObjectId::None;
    int slot = 0; ///< counted row by row
};

/// A labelled box: an object, a fold, a filler or the rest of a buffer.
struct ObjectBox {
    Cell::Kind kind = Cell::Kind::Single;
    Range range;
    QRectF rect;
    SpaceKind space = SpaceKind::Eden;
    Shade shade = Shade::Live;
    ObjectId object = ObjectId::None;
    QStringList title, detail; ///< wordings, the longest first
    Colour mark = Colour::None;
    std::optional<Actor> actor; ///< the worker that moved it; the owner of a buffer
    bool leaked = false;
    bool inFold = false;       ///< it lies on its fold's box, because the step or the user points at it
    QRectF labelRect;          ///< of a fold: what those leave free
    std::vector<Shade> shades; ///< of a fold

    /// Whether the object itself lies here, not its forwarding pointer or a contested copy.
    bool holdsObject() const {
        return object != ObjectId::None && shade != Shade::Forwarded && shade != Shade::Contested;
    }
};

ObjectBox boxOf(const Showing& showing, const Block& block, const QRectF& rect);
ObjectBox boxOf(const Showing& showing, const Cell& cell, const QRectF& rect);

/// The width that the block's title needs.
double titleWidth(const Scene& scene, const Theme& theme, const Block& block);

void paintBox(const Pen& pen, const ObjectBox& box);
/// Round an object that is lost, selected, the step's own, or under the pointer.
void paintRings(const Pen& pen, const Showing& showing, const ObjectBox& box);

/// For a tooltip.
QString describe(const Showing& showing, const ObjectBox& box);

} // namespace gclab
