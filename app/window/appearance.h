#pragma once

#include <QList>

class QAction;
class QWidget;

namespace gclab {

/// Puts on the theme and the size of text that the user chose last; at first, light or dark as the desktop is.
void restoreAppearance();

/// Light or dark, the size of text, and full screen. Their keys work in that window.
QList<QAction*> makeAppearanceActions(QWidget& window);

} // namespace gclab
