#include "widgets/hands/gesture_layer.h"

#include "widgets/heap/heap_view.h"
#include "widgets/picture/pen.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace gclab {
namespace {

/// Where the line from the middle of the box towards the point leaves the box.
QPointF rimTowards(const QRectF& box, QPointF point) {
    const QPointF way = point - box.center();
    const double reach = std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    return reach > 1 ? box.center() + way / reach : box.center();
}

} // namespace

GestureLayer::GestureLayer(HeapView& view, const GestureRules& rules) : QWidget(&view), view_(view), rules_(rules) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(view.size());
    view.installEventFilter(this);
}

bool GestureLayer::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) resize(view_.size());
    if (!view_.showing().moment) return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: return release(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return key(*static_cast<QKeyEvent*>(event));
    case QEvent::ContextMenu: openMenu(*static_cast<QContextMenuEvent*>(event)); return true;
    case QEvent::ToolTip: return !cue_.text.isEmpty();
    case QEvent::Leave:
        if (!pointing_) cancel();
        return false;
    default: return false;
    }
}

bool GestureLayer::press(const QMouseEvent& event) {
    abandoned_ = false;
    if (event.button() != Qt::LeftButton || pointing_) return pointing_.has_value();
    pressedAt_ = event.position();
    const Hit hit = view_.hitAt(pressedAt_);
    pressed_ = hit.root || view_.rectOf(hit.object).isEmpty() ? ObjectId::None : hit.object;
    return false;
}

bool GestureLayer::move(const QMouseEvent& event) {
    const QPointF point = event.position();
    const bool held = event.buttons() & Qt::LeftButton;
    if (held && !pointing_ && pressed_ != ObjectId::None && !view_.rectOf(pressed_).contains(point) &&
        (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        beginPointing({pressed_});
    if (pointing_) {
        const Hit hit = view_.hitAt(point);
        aim(point, hit.root ? ObjectId::None : hit.object);
        return true;
    }
    const bool hadArrow = arrow_.has_value();
    arrow_ = held ? std::nullopt : arrowAt(point);
    if (!arrow_ && !hadArrow) return false;
    pointer_ = point;
    cue_ = arrow_ ? rules_.mayCut(arrow_->reference) : Verdict();
    update();
    if (arrow_) view_.setCursor(cue_.allowed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    return arrow_.has_value();
}

bool GestureLayer::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) return false;
    const bool beganOnObject = std::exchange(pressed_, ObjectId::None) != ObjectId::None;
    if (std::exchange(abandoned_, false)) return true;
    if (pointing_) {
        move(event);
        finishPointing();
        return true;
    }
    const bool isClick = (event.position() - pressedAt_).manhattanLength() < QApplication::startDragDistance();
    const std::optional<Arrow> arrow = isClick && !beganOnObject ? arrowAt(event.position()) : std::nullopt;
    if (!arrow) return false;
    cancel();
    if (const Verdict verdict = rules_.mayCut(arrow->reference); verdict.allowed)
        Q_EMIT cut(arrow->reference);
    else
        Q_EMIT refused(verdict.text);
    return true;
}

bool GestureLayer::key(const QKeyEvent& event) {
    if (!pointing_) return false;
    if (event.key() == Qt::Key_Escape) {
        cancel();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        finishPointing();
    } else if (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down) {
        view_.selectNeighbour(event.key() == Qt::Key_Down);
        const ObjectId target = view_.showing().selection;
        aim(view_.rectOf(target).center(), target);
    } else {
        return false;
    }
    return true;
}

void GestureLayer::openMenu(const QContextMenuEvent& event) {
    if (pointing_) return cancel();
    cancel();
    if (event.reason() != QContextMenuEvent::Mouse) {
        const ObjectId selection = view_.showing().selection;
        return Q_EMIT menuRequested(selection, {}, mapToGlobal(view_.rectOf(selection).center().toPoint()));
    }
    const Hit hit = view_.hitAt(event.pos());
    if (hit.root) return Q_EMIT menuRequested({}, Referrer{.root = *hit.root}, event.globalPos());
    const std::optional<Arrow> arrow = arrowAt(event.pos());
    Q_EMIT menuRequested(hit.object, arrow ? std::optional(arrow->reference) : std::nullopt, event.globalPos());
}

void GestureLayer::beginPointing(const Pointing& pointing) {
    Q_EMIT began();
    arrow_.reset();
    pointing_ = pointing;
    view_.setFocus();
    const QRectF from = view_.rectOf(pointing.holder);
    aim(from.isEmpty() ? rect().center() : from.bottomRight() + QPointF(1, 0.5) * from.height(), ObjectId::None);
}

void GestureLayer::aim(QPointF point, ObjectId target) {
    pointer_ = point;
    pointing_->target = target;
    cue_ = rules_.mayPoint(*pointing_);
    view_.setCursor(cue_.allowed ? Qt::CrossCursor : Qt::ForbiddenCursor);
    update();
}

void GestureLayer::finishPointing() {
    const Pointing pointing = *pointing_;
    const Verdict verdict = rules_.mayPoint(pointing);
    cancel();
    if (!verdict.allowed)
        Q_EMIT refused(verdict.text);
    else if (pointing.target != ObjectId::None)
        Q_EMIT pointed(pointing, mapToGlobal(pointer_.toPoint()));
}

void GestureLayer::cancel() {
    if (!pointing_ && !arrow_) return;
    if (pointing_) abandoned_ = std::exchange(pressed_, ObjectId::None) != ObjectId::None;
    pointing_.reset();
    arrow_.reset();
    cue_ = {};
    view_.unsetCursor();
    update();
}

std::optional<Arrow> GestureLayer::arrowAt(QPointF point) const {
    if (const Hit hit = view_.hitAt(point); hit.object != ObjectId::None || hit.fold || hit.root) return {};
    double nearest = Theme::current().em * 0.45;
    std::optional<Arrow> found;
    for (const Arrow& arrow : view_.arrows()) {
        if (!arrow.path.controlPointRect().adjusted(-nearest, -nearest, nearest, nearest).contains(point)) continue;
        for (const QPolygonF& corners : arrow.path.toSubpathPolygons())
            for (qsizetype i = 1; i < corners.size(); ++i) {
                const QPointF along = corners[i] - corners[i - 1];
                const double share = QPointF::dotProduct(point - corners[i - 1], along) /
                                     std::max(1e-6, QPointF::dotProduct(along, along));
                const double distance = QLineF(point, corners[i - 1] + along * std::clamp(share, 0.0, 1.0)).length();
                if (distance >= nearest) continue;
                nearest = distance;
                found = arrow;
            }
    }
    return found;
}

void GestureLayer::paintEvent(QPaintEvent*) {
    if (!pointing_ && !arrow_) return;
    const Theme theme = Theme::current();
    QPainter painter(this);
    const Pen pen(painter, theme);
    if (pointing_) {
        const QRectF from = view_.rectOf(pointing_->holder), to = view_.rectOf(pointing_->target);
        const QColor colour = cue_.allowed ? theme.accent : theme.stopped;
        if (!to.isEmpty()) pen.ring(to, colour);
        if (!from.isEmpty()) pen.ring(from, colour);
        if (!from.isEmpty() && !from.contains(pointer_)) {
            // It sags, and so passes beneath the labels of a row.
            const QPointF end = to.isEmpty() ? pointer_ : to.center(), way = end - from.center();
            const QPointF sag = from.center() + way / 2 + QPointF(std::abs(way.y()), std::abs(way.x())) * 0.3;
            QPainterPath band(rimTowards(from, sag));
            band.quadTo(sag, to.isEmpty() ? pointer_ : rimTowards(to, sag));
            pen.arrow(band, cue_.allowed ? Link::Style::Followed : Link::Style::Cut);
        }
    } else if (cue_.allowed) {
        painter.strokePath(arrow_->path, QPen(theme.stopped, 0.2 * theme.em, Qt::SolidLine, Qt::RoundCap));
    }
    paintCue(painter, theme);
}

void GestureLayer::paintCue(QPainter& painter, const Theme& theme) const {
    const Pen pen(painter, theme);
    const QFont font = theme.font(0.95, QFont::Medium);
    QRectF label(0, 0, std::min<double>(widthOf(font, cue_.text) + 1.2 * pen.em, width()), 1.8 * pen.em);
    const double away = (pointing_ ? 5 : 1.5) * pen.em; // clear of the sagging arrow
    const bool below = pointer_.y() + away + label.height() <= height();
    label.moveTop(std::max(0.0, below ? pointer_.y() + away : pointer_.y() - away - label.height()));
    label.moveLeft(std::clamp(pointer_.x() - 2 * pen.em, 0.0, width() - label.width()));
    if (pointing_) { // beside the target, where it hides no neighbour that may be next
        const QRectF target = view_.rectOf(pointing_->target);
        const double left = (target.isEmpty() ? pointer_.x() : target.right()) + 1.5 * pen.em;
        if (left + label.width() <= width()) label.moveTopLeft({left, std::max(0.0, pointer_.y() - pen.em)});
    }
    const QColor fill = !cue_.allowed ? theme.panel : pointing_ ? theme.running : theme.stopped;
    pen.box(label, fill, cue_.allowed ? fill : theme.stopped, 0.45);
    pen.text(label, {cue_.text}, font, cue_.allowed ? QColor(Qt::white) : theme.text);
}

} // namespace gclab
