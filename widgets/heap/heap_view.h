#pragma once

#include "widgets/graph/graph_picture.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/map/map_picture.h"
#include "widgets/objects/objects_picture.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gclab {

/// Puts a Picture on the screen, with its gliding, tooltips, and selection by mouse and keys.
class HeapView : public QWidget {
    Q_OBJECT
public:
    using View = HeapPanel::View;

    explicit HeapView(QWidget* parent = nullptr);

    void setShowing(Showing showing, std::chrono::milliseconds glide = {});
    const Showing& showing() const { return showing_; }
    void setView(View view);
    /// Of the map. Zero shows the whole heap.
    void zoom(double factor);
    /// Lays the graph out afresh.
    void tidy();
    /// The next object in address order; with no selection, the step's object or the first.
    void selectNeighbour(bool higher);

    // Of the picture on show. There must be a moment.
    Hit hitAt(QPointF point) { return picture().hitAt(point); }
    QRectF rectOf(ObjectId object) { return picture().rectOf(object); }
    QRectF frameOf(SpaceId space) { return picture().frameOf(space); }
    QRectF chipOf(RootId root) { return picture().chipOf(root); }
    std::vector<Arrow> arrows() { return picture().arrows(); }

    /// With what the user has unfolded, zoomed or arranged.
    std::unique_ptr<Picture> copyOfPicture() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void picked(gclab::ObjectId object);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Laid out for what is on show now.
    Picture& picture();
    void invalidate();
    void hover(ObjectId object);

    Showing showing_;
    ObjectsPicture objects_;
    MapPicture map_;
    GraphPicture graph_;
    View view_ = View::Objects;
    bool laidOut_ = false;
    QVariantAnimation glide_;
    QPointF pressedAt_, draggedTo_;
    bool dragging_ = false;
};

} // namespace gclab
