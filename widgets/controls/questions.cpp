#include "widgets/controls/questions.h"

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

} // namespace gclab
