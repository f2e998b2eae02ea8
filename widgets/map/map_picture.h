#pragma once

#include "widgets/picture/card_strip.h"
#include "widgets/picture/picture.h"

namespace gclab {

/// The heap to scale. The spaces lie end to end, and the part in view wraps into rows as text does, under a bar that
/// shows the whole. It asks the scene about pixels, not about objects, so a million cost no more than a few thousand.
class MapPicture : public Picture {
public:
    void show(const Showing& showing, QSizeF size, const Theme& theme) override;
    void paint(QPainter& painter, double progress) const override;
    Hit hitAt(QPointF point) const override;

    /// Keeps what lies at `about` in place; with no point, the selection or the step's object.
    void zoom(double factor, std::optional<QPointF> about = {});
    void showAll();
    /// Moves what lies at `from` to `to`. In the bar, it moves the part in view there.
    void drag(QPointF from, QPointF to);
    bool isInBar(QPointF point) const { return bar_.contains(point); }
    /// The bytes in view.
    Bytes extent() const { return Bytes(uint64_t(length_)); }

private:
    /// The part of one space in one row.
    struct Piece {
        SpaceId space;
        Stretch stretch;
    };

    double total() const;
    /// Places count bytes from the start of the first space, leaving out what is not committed.
    double placeOf(Address address) const;
    double placeAt(QPointF point) const;
    std::optional<Address> subject() const;
    void layOut();
    QRectF rectOfRange(Range range) const;
    void paintBar(const Pen& pen) const;
    void paintCaption(const Pen& pen, const Piece& piece) const;
    void paintPiece(const Pen& pen, const Piece& piece) const;
    void paintBlocks(const Pen& pen, const Piece& piece) const;
    void paintStep(const Pen& pen, double progress) const;

    Showing showing_;
    std::shared_ptr<const Moment> before_;
    Theme theme_{ThemeKind::Light};
    std::vector<double> bottoms_{0}; // the place of each space, and of the end of the last
    QRectF bar_, body_;
    int rows_ = 1;
    double start_ = 0, length_ = 0;
    bool whole_ = true;
    std::vector<Piece> pieces_;
};

} // namespace gclab
