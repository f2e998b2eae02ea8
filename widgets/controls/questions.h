#pragma once

// Dialogs over the window of `near`, whose text is shown as it is, whatever is in it.

#include <QMessageBox>

namespace gclab {

/// Returns the button that was pressed.
int ask(QWidget& near, const QString& text, QMessageBox::StandardButtons buttons);
void complain(QWidget& near, const QString& text);

/// Empty if the user cancels. A name that is typed without an ending gets that one.
QString askWhereToSave(QWidget& near, const QString& title, const QString& offered, const QString& kinds,
                       const QString& ending);

} // namespace gclab
