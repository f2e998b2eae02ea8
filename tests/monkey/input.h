#pragma once

// Keys and the mouse go in where the window system's would, so focus, shortcuts and modal dialogs all have their say.
// Any of these may destroy the widget before it returns.

#include <QKeySequence>
#include <QPoint>

class QWidget;

namespace gclab::input {

void press(QWidget* window, QKeyCombination keys);
void click(QWidget* widget, QPoint at, Qt::MouseButton button = Qt::LeftButton);
void doubleClick(QWidget* widget, QPoint at);
void drag(QWidget* widget, QPoint from, QPoint to);
/// Moves there, and asks for the tool tip.
void hover(QWidget* widget, QPoint at);
void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers);
void drop(QWidget* window, const QString& path);

} // namespace gclab::input
