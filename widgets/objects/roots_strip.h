#pragma once

#include "widgets/picture/pen.h"

namespace gclab {

/// The roots as chips, grouped by class or by frame: statics first, so that calls and returns move nothing else.
class RootsStrip {
public:
    struct Chip {
        QRectF rect;
        QString text;
        std::optional<SceneRoot> root; ///< empty in a caption, and in the chip for those that do not fit
        bool isCaption = false;
    };

    RootsStrip() = default;
    RootsStrip(const Showing& showing, const Theme& theme, const QRectF& frame, int rows);

    void paint(const Pen& pen, const Showing& showing) const;

    /// The root's chip, or else the title, which also stands for the JVM's own objects.
    QRectF rectOf(std::optional<RootId> root) const;
    const Chip* chipAt(QPointF point) const;
    const std::vector<Chip>& chips() const { return chips_; }
    QRectF title() const { return title_; }

private:
    QRectF frame_;
    QRectF title_;
    std::vector<Chip> chips_;
};

} // namespace gclab
