#pragma once

#include "widgets/picture/showing.h"
#include "widgets/theme/theme.h"

#include <QPainterPath>
#include <QPointF>
#include <QSizeF>

class QPainter;

namespace gclab {

/// What lies under the pointer.
struct Hit {
    ObjectId object = ObjectId::None;
    std::optional<Address> fold; ///< a click unfolds from here
    QString tip;                 ///< plain text
    std::optional<RootId> root;  ///< whose chip it is; `object` is then its target
};

Hit hitOf(const Scene& scene, const SceneRoot& root);

/// A reference as it is drawn, for the user to cut.
struct Arrow {
    QPainterPath path;
    Referrer reference;
};

/// Empty if the link stands for no reference that is there now.
std::optional<Referrer> referenceOf(const Scene& scene, const Link& link);

/// A way to draw the heap, on any QPainter: a widget's, or an image's or a page's.
class Picture {
public:
    virtual ~Picture() = default;

    /// Lays out. The moment must not be null. If it is another than before, paint() can show the way from that one.
    virtual void show(const Showing& showing, QSizeF size, const Theme& theme) = 0;
    /// `progress` goes from 0, the moment before, to 1.
    virtual void paint(QPainter& painter, double progress) const = 0;
    virtual Hit hitAt(QPointF point) const = 0;
    /// Empty if the object has no box of its own, and then no reference can be dragged from it.
    virtual QRectF rectOf(ObjectId) const { return {}; }
    /// Empty if it is not drawn as such.
    virtual QRectF frameOf(SpaceId) const { return {}; }
    virtual QRectF chipOf(RootId) const { return {}; }
    virtual std::vector<Arrow> arrows() const { return {}; }
};

} // namespace gclab
