#pragma once

#include "widgets/picture/picture.h"

#include <QWidget>

namespace gclab {

class HeapView;

/// What a gesture would do, or why it may not.
struct Verdict {
    bool allowed = false;
    QString text;
};

/// A reference in the making.
struct Pointing {
    ObjectId holder;
    std::optional<uint32_t> offset; ///< empty until the field has been chosen
    ObjectId target = ObjectId::None;
};

class GestureRules {
public:
    virtual ~GestureRules() = default;
    /// With no target yet: whether the holder can point to anything.
    virtual Verdict mayPoint(const Pointing& pointing) const = 0;
    virtual Verdict mayCut(const Referrer& reference) const = 0;
};

/// Lies over the heap's view. A drag from one object to another draws a reference, and a click on an arrow cuts one.
class GestureLayer : public QWidget {
    Q_OBJECT
public:
    GestureLayer(HeapView& view, const GestureRules& rules);

    /// With no button held: the arrow follows the pointer or the selection, until a click, Enter or Escape.
    void beginPointing(const Pointing& pointing);
    void cancel();
    /// The words beside the pointer.
    const Verdict& cue() const { return cue_; }

Q_SIGNALS:
    void began();
    /// Both only if the rules allow it. Places are on the screen.
    void pointed(const gclab::Pointing& pointing, QPoint place);
    void cut(const gclab::Referrer& reference);
    void refused(const QString& reason);
    /// With no object or reference, for the heap as a whole.
    void menuRequested(gclab::ObjectId object, std::optional<gclab::Referrer> reference, QPoint place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    // These return whether the view is to be kept from the event.
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool key(const QKeyEvent& event);

    void openMenu(const QContextMenuEvent& event);
    void aim(QPointF point, ObjectId target);
    void finishPointing();
    std::optional<Arrow> arrowAt(QPointF point) const;
    void paintCue(QPainter& painter, const Theme& theme) const;

    HeapView& view_;
    const GestureRules& rules_;
    ObjectId pressed_ = ObjectId::None;
    QPointF pressedAt_, pointer_;
    std::optional<Pointing> pointing_;
    std::optional<Arrow> arrow_; ///< under the pointer
    Verdict cue_;
    bool abandoned_ = false; ///< the button is still held, but its release means nothing
};

} // namespace gclab
