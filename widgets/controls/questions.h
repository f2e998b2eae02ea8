#pragma once

// Message boxes over the window of `near`, whose text is shown as it is, whatever is in it.

#include <QMessageBox>

namespace gclab {

/// Returns the button that was pressed.
int ask(QWidget& near, const QString& text, QMessageBox::StandardButtons buttons);
void complain(QWidget& near, const QString& text);

} // namespace gclab
