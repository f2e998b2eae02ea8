#pragma once

// The small parts that the panels share.

#include <QIcon>
#include <QStringList>

class QBoxLayout;
class QEvent;
class QFontMetrics;
class QLabel;
class QToolButton;
class QWidget;

namespace gclab {

enum class Glyph : uint8_t {
    Restart,
    Back,
    Play,
    Pause,
    Step,
    Phase,
    Collection,
    Stop,
    Left,
    Right,
    Up,
    Down,
    Menu,
    Close,
    Book,
    Columns,
    Bookmark,
    Check
};

/// Drawn in the colour of the theme's text, whatever the theme is by then; or in white.
QIcon iconOf(Glyph glyph, bool white = false);

/// A button that a click does not give the keys to. `role` is one of the theme's.
QToolButton* makeButton(const QString& text, const char* role = "");
/// `name` is its tool tip, and what a screen reader calls it.
QToolButton* makeIconButton(Glyph glyph, const QString& name, const char* role = "flat");
/// A label of plain text that wraps.
QLabel* makeLabel(const QString& text = {}, const char* role = "");

/// Layouts with no margins; the widget may be null.
QBoxLayout* makeRow(QWidget* widget, int spacing);
QBoxLayout* makeColumn(QWidget* widget, int spacing);

/// The first wording that fits, or else the last, cut short.
QString fitting(const QStringList& wordings, const QFontMetrics& metrics, int width);

/// A tool tip that shows these lines as they are, whatever is in them.
QString plainToolTip(const QStringList& lines);

/// Whether the event tells of another theme or zoom.
bool isThemeChange(const QEvent* event);

} // namespace gclab
