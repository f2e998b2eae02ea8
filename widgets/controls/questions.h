#pragma once

// Dialogs over the window of `near`, whose text is shown as it is, whatever is in it.

#include <QMessageBox>

#include <functional>

namespace gclab {

/// Returns the button that was pressed.
int ask(QWidget& near, const QString& text, QMessageBox::StandardButtons buttons);
void complain(QWidget& near, const QString& text);

/// Empty if the user cancels. A name that is typed without an ending gets that one.
QString askWhereToSave(QWidget& near, const QString& title, const QString& offered, const QString& kinds,
                       const QString& ending);

/// Events go on while one of these dialogs waits. Work that could destroy whoever asked goes through this, which holds
/// it back until they have their answer.
void afterQuestions(QObject& context, const std::function<void()>& work);

} // namespace gclab
