#pragma once

// What the course's three pages share.

class QBoxLayout;
class QKeyEvent;
class QLayout;
class QScrollArea;

namespace gclab {

/// A column that scrolls up and down, on the colour of the panel behind it.
QScrollArea* makeScrollingColumn(QBoxLayout*& column, int spacing);

/// Its widgets go later, since one of them may be in the middle of a click.
void emptyLayout(QLayout& layout);

/// Lets Enter press the button that has the focus. False if it is another key, or no button has.
bool pressFocusedButton(const QKeyEvent& event);

} // namespace gclab
