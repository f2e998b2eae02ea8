#pragma once

#include "widgets/graph/seating.h"
#include "widgets/picture/object_box.h"
#include "widgets/picture/picture.h"

namespace gclab {

/// The roots on the left, what they reach to their right, and the garbage beneath.
class GraphPicture : public Picture {
public:
    void show(const Showing& showing, QSizeF size, const Theme& theme) override;
    void paint(QPainter& painter, double progress) const override;
    Hit hitAt(QPointF point) const override;
    QRectF rectOf(ObjectId object) const override;
    QRectF chipOf(RootId root) const override;
    std::vector<Arrow> arrows() const override;

    /// The next show() seats everything afresh.
    void tidy() { seating_ = {}; }

    /// What it says about the objects that it leaves out; empty if there are none.
    const QString& note() const { return note_; }

private:
    /// The more objects there are, the smaller their boxes.
    enum class Density : uint8_t { Sparse, Normal, Crowded };
    struct Node {
        ObjectBox box;
        bool isGarbage = false;
        size_t unseen = 0; ///< references to objects that are left out
    };
    struct Chip {
        QRectF rect;
        QString caption, label;
        std::optional<SceneRoot> root; ///< empty for the others
    };
    struct Wire {
        Referrer referrer;
        ObjectId target;
        Link::Style style;
        std::optional<size_t> chip; ///< that it starts from, if not from the holder
        double port = 0.5;          ///< where it leaves the holder, from top to bottom
    };

    void measure(QSizeF size, const Theme& theme, int garbageRows);
    Excerpt fit(QSizeF size, const Theme& theme);
    void addNodes();
    void addChips(const Excerpt& excerpt);
    void addWires(const Excerpt& excerpt);
    void addStepWires();
    QRectF rectAt(Seating::Seat seat) const;
    QRectF rectOf(ObjectId object, double progress) const;
    QPainterPath pathOf(const Wire& wire, double progress) const;
    void paintChip(const Pen& pen, const Chip& chip) const;
    void paintNode(const Pen& pen, const Node& node, double progress) const;
    void paintUnseen(const Pen& pen, const QRectF& box, size_t count) const;
    void paintFieldName(const Pen& pen, const Wire& wire, double progress) const;

    Showing showing_;
    Theme theme_{ThemeKind::Light};
    Seating seating_;
    Seating::Grid grid_;
    Density density_ = Density::Sparse;
    QRectF frame_, rootsArea_, liveArea_, garbageFrame_, garbageArea_;
    QSizeF box_, pitch_;

    std::map<ObjectId, Node> nodes_;
    std::map<ObjectId, QRectF> before_;
    std::vector<Chip> chips_;
    std::vector<Wire> wires_;
    QString note_;
};

} // namespace gclab
