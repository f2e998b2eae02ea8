#include "widgets/controls/questions.h"

#include <QFileDialog>
#include <QScopedValueRollback>
#include <QTimer>

namespace gclab {
namespace {

bool isAsking = false;

int awaitAnswer(QDialog& dialog) {
    const QScopedValueRollback asking(isAsking, true);
    return dialog.exec();
}

} // namespace

int ask(QWidget& near, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, "gclab", {}, buttons, near.window());
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return awaitAnswer(box);
}

void complain(QWidget& near, const QString& text) {
    ask(near, text, QMessageBox::Ok);
}

QString askWhereToSave(QWidget& near, const QString& title, const QString& offered, const QString& kinds,
                       const QString& ending) {
    QFileDialog dialog(near.window(), title, offered, kinds);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return awaitAnswer(dialog) == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void afterQuestions(QObject& context, const std::function<void()>& work) {
    constexpr std::chrono::milliseconds lookAgain(50);
    if (!isAsking) return work();
    QTimer::singleShot(lookAgain, &context, [&context, work] { afterQuestions(context, work); });
}

} // namespace gclab
