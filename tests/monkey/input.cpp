#include "tests/monkey/input.h"

#include <QApplication>
#include <QMimeData>
#include <QPointer>
#include <QWidget>
#include <QWindow>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace gclab::input {
namespace {

/// The mouse over one window, which may close between two events.
class Mouse {
public:
    explicit Mouse(QWidget* widget)
        : window_(widget->window()->windowHandle()), origin_(widget->mapTo(widget->window(), QPoint())) {}

    void send(QTest::MouseAction action, Qt::MouseButton button, QPoint at) const {
        if (!window_) return;
        // Qt's test functions take (0, 0) for the centre, and warn of a point outside.
        const QPoint point(qBound(1, origin_.x() + at.x(), std::max(1, window_->width() - 1)),
                           qBound(1, origin_.y() + at.y(), std::max(1, window_->height() - 1)));
        QTest::mouseEvent(action, window_, button, {}, point);
    }
    void click(Qt::MouseButton button, QPoint at) const {
        send(QTest::MouseMove, Qt::NoButton, at);
        send(QTest::MousePress, button, at);
        send(QTest::MouseRelease, button, at);
    }

private:
    QPointer<QWindow> window_;
    QPoint origin_;
};

} // namespace

void press(QWidget* window, QKeyCombination keys) {
    const QPointer<QWindow> handle = window->windowHandle();
    const QString text = keys.key() <= Qt::Key_AsciiTilde && !(keys.keyboardModifiers() & Qt::ControlModifier)
                             ? QString(QChar(keys.key())).toLower()
                             : QString();
    for (const bool down : {true, false})
        if (handle) QTest::simulateEvent(handle, down, keys.key(), keys.keyboardModifiers(), text, false);
}

void click(QWidget* widget, QPoint at, Qt::MouseButton button) {
    Mouse(widget).click(button, at);
}

void doubleClick(QWidget* widget, QPoint at) {
    Mouse(widget).send(QTest::MouseDClick, Qt::LeftButton, at);
}

void drag(QWidget* widget, QPoint from, QPoint to) {
    const Mouse mouse(widget);
    mouse.send(QTest::MouseMove, Qt::NoButton, from);
    mouse.send(QTest::MousePress, Qt::LeftButton, from);
    mouse.send(QTest::MouseMove, Qt::NoButton, (from + to) / 2);
    mouse.send(QTest::MouseMove, Qt::NoButton, to);
    mouse.send(QTest::MouseRelease, Qt::LeftButton, to);
}

void hover(QWidget* widget, QPoint at) {
    const QPointer<QWidget> alive = widget;
    Mouse(widget).send(QTest::MouseMove, Qt::NoButton, at);
    if (!alive) return;
    QHelpEvent help(QEvent::ToolTip, at, widget->mapToGlobal(at));
    QApplication::sendEvent(widget, &help);
}

void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent wheel(widget->mapTo(widget->window(), at), widget->mapToGlobal(at), {}, {0, 120 * notches}, {},
                      modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget->window()->windowHandle(), &wheel);
}

void drop(QWidget* window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = window->rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    QDropEvent dropping(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    if (enter.isAccepted()) QApplication::sendEvent(window, &dropping);
}

} // namespace gclab::input
