#include "widgets/heap/heap_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gclab {
namespace {

/// In less than two frames the eye sees no motion, only the picture before.
constexpr std::chrono::milliseconds shortestGlide(34);

} // namespace

HeapView::HeapView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

std::unique_ptr<Picture> HeapView::copyOfPicture() const {
    if (view_ == View::Graph) return std::make_unique<GraphPicture>(graph_);
    if (view_ == View::Map) return std::make_unique<MapPicture>(map_);
    return std::make_unique<ObjectsPicture>(objects_);
}

QSize HeapView::sizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(64), theme.px(29)};
}

QSize HeapView::minimumSizeHint() const {
    const Theme theme = Theme::current();
    return {theme.px(26), theme.px(16)};
}

void HeapView::setShowing(Showing showing, std::chrono::milliseconds glide) {
    if (showing.moment != showing_.moment) {
        glide_.stop();
        glide_.setDuration(int(glide.count()));
        if (glide >= shortestGlide && showing_.moment && isVisible()) {
            picture(); // the moment to glide from, even if it was never painted
            glide_.start();
        }
        showing_.hovered = ObjectId::None;
    }
    showing.hovered = showing_.hovered;
    showing_ = std::move(showing);
    invalidate();
}

void HeapView::setView(View view) {
    view_ = view;
    glide_.stop();
    invalidate();
}

void HeapView::zoom(double factor) {
    picture();
    if (factor == 0)
        map_.showAll();
    else
        map_.zoom(factor);
    update();
}

void HeapView::tidy() {
    graph_.tidy();
    invalidate();
}

void HeapView::invalidate() {
    laidOut_ = false;
    update();
}

Picture& HeapView::picture() {
    Picture& shown = view_ == View::Graph ? graph_ : view_ == View::Map ? static_cast<Picture&>(map_) : objects_;
    if (!laidOut_ && showing_.moment) shown.show(showing_, size(), Theme::current());
    laidOut_ = true;
    return shown;
}

bool HeapView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::FontChange:
    case QEvent::PaletteChange:
    case QEvent::LanguageChange: invalidate(); break;
    case QEvent::Leave: hover(ObjectId::None); break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = showing_.moment ? picture().hitAt(help->pos()).tip : QString();
        QToolTip::showText(help->globalPos(),
                           tip.isEmpty() ? tip : "<p style='white-space:pre'>" + tip.toHtmlEscaped() + "</p>", this);
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

void HeapView::paintEvent(QPaintEvent*) {
    if (!showing_.moment) return;
    QPainter painter(this);
    picture().paint(painter, glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toDouble() : 1);
}

void HeapView::hover(ObjectId object) {
    if (object == showing_.hovered) return;
    showing_.hovered = object;
    invalidate();
}

void HeapView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = draggedTo_ = event->position();
    dragging_ = false;
}

void HeapView::mouseMoveEvent(QMouseEvent* event) {
    if (!showing_.moment) return;
    const QPointF point = event->position();
    if (view_ == View::Map && event->buttons() & Qt::LeftButton) {
        dragging_ = dragging_ || (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
        if (!dragging_) return;
        setCursor(Qt::ClosedHandCursor);
        map_.drag(map_.isInBar(pressedAt_) ? pressedAt_ : draggedTo_, point);
        draggedTo_ = point;
        return update();
    }
    const Hit hit = picture().hitAt(point);
    setCursor(hit.fold || hit.object != ObjectId::None ? Qt::PointingHandCursor : Qt::ArrowCursor);
    hover(hit.object);
}

void HeapView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragging_, false)) return unsetCursor();
    if (event->button() != Qt::LeftButton || !showing_.moment) return;
    const Hit hit = picture().hitAt(event->position());
    if (hit.fold) {
        objects_.unfold(*hit.fold);
        return invalidate();
    }
    if (view_ == View::Map && map_.isInBar(event->position())) {
        map_.drag(event->position(), event->position());
        return update();
    }
    Q_EMIT picked(hit.object);
}

void HeapView::wheelEvent(QWheelEvent* event) {
    if (view_ != View::Map) return event->ignore();
    picture();
    map_.zoom(std::pow(1.5, event->angleDelta().y() / 120.0), event->position());
    update();
}

void HeapView::keyPressEvent(QKeyEvent* event) {
    if (!showing_.moment) return event->ignore();
    const SceneObject* selected = showing_.scene().object(showing_.selection);
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        selectNeighbour(key == Qt::Key_Down);
    } else if (key == Qt::Key_Escape && selected) {
        Q_EMIT picked(ObjectId::None);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && selected && view_ == View::Objects) {
        picture();
        objects_.unfold(selected->at);
        invalidate();
    } else if (view_ == View::Map && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2);
    } else if (view_ == View::Map && (key == Qt::Key_Left || key == Qt::Key_Right)) { // with Shift: the plain keys step
        picture();
        const QPointF middle = QRectF(rect()).center(), stride(width() / 3.0, 0);
        map_.drag(middle, key == Qt::Key_Left ? middle + stride : middle - stride);
        update();
    } else {
        event->ignore();
    }
}

void HeapView::selectNeighbour(bool higher) {
    const Scene& scene = showing_.scene();
    const SceneObject* selected = scene.object(showing_.selection);
    if (!selected && scene.object(showing_.focus.object)) return Q_EMIT picked(showing_.focus.object);
    Range range{heapStart, Address(UINT64_MAX)};
    if (selected && higher) range.start = std::max(heapStart, selected->at + wordSize);
    if (selected && !higher) range.end = selected->at;
    while (const Block* block = higher ? firstBlockIn(scene, range) : lastBlockIn(scene, range)) {
        if (block->kind == Block::Kind::Object) return Q_EMIT picked(block->object);
        range = higher ? Range{block->range().end, range.end} : Range{range.start, block->at};
    }
}

} // namespace gclab
