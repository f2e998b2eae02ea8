#include "widgets/controls/questions.h"

#include <QFileDialog>

namespace gclab {

int ask(QWidget& near, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Warning, "gclab", {}, buttons, near.window());
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

void complain(QWidget& near, const QString& text) {
    ask(near, text, QMessageBox::Ok);
}

QString askWhereToSave(QWidget& near, const QString& title, const QString& offered, const QString& kinds,
                       const QString& ending) {
    QFileDialog dialog(near.window(), title, offered, kinds);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace gclab
