#include "widgets/course/course_parts.h"

#include "widgets/controls/controls.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace gclab {

QScrollArea* makeScrollingColumn(QBoxLayout*& column, int spacing) {
    auto* area = new QScrollArea;
    auto* content = new QWidget;
    column = makeColumn(content, spacing);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void emptyLayout(QLayout& layout) {
    while (const QLayoutItem* item = layout.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

bool pressFocusedButton(const QKeyEvent& event) {
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (!button || (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)) return false;
    button->click();
    return true;
}

} // namespace gclab
