#include "app/window/retranslator.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QThread>

#include <cstring>

namespace gclab {

Retranslator::Retranslator() {
    QCoreApplication::installTranslator(this);
}

QString Retranslator::translate(const char* context, const char* source, const char* comment, int count) const {
    // An empty answer passes the question on. Other threads make no widgets.
    if (QThread::currentThread() != thread() || isAsking_ || count >= 0 || std::strchr(source, '%')) return {};
    const QByteArray key = QByteArray(context) + '\0' + source + '\0' + comment;
    if (const auto known = current_.constFind(key); known != current_.cend()) return *known;
    const QScopedValueRollback asking(isAsking_, true);
    QString text = QCoreApplication::translate(context, source, comment);
    current_.insert(key, text);
    if (!text.isEmpty()) handedOut_.insert(text.constData(), {key, text});
    return text;
}

void Retranslator::across(const std::function<void()>& change) {
    QCoreApplication::removeTranslator(this);
    change();
    current_.clear();
    QCoreApplication::installTranslator(this); // the last to be installed is asked first

    for (QWidget* widget : QApplication::allWidgets()) {
        for (QAction* action : widget->actions()) reword(*action);
        reword(*widget);
    }
}

void Retranslator::reword(QObject& object) const {
    for (const char* name : {"text", "toolTip", "accessibleName", "accessibleDescription", "placeholderText",
                             "specialValueText", "windowTitle", "title"})
        reword(object.property(name).toString(), [&](const QString& text) { object.setProperty(name, text); });
    if (auto* tabs = qobject_cast<QTabBar*>(&object))
        for (int i = 0; i < tabs->count(); ++i) {
            reword(tabs->tabText(i), [&](const QString& text) { tabs->setTabText(i, text); });
            reword(tabs->tabToolTip(i), [&](const QString& text) { tabs->setTabToolTip(i, text); });
        }
    if (auto* box = qobject_cast<QComboBox*>(&object))
        for (int i = 0; i < box->count(); ++i)
            reword(box->itemText(i), [&](const QString& text) { box->setItemText(i, text); });
}

void Retranslator::reword(const QString& text, const std::function<void(const QString&)>& set) const {
    const auto sentence = handedOut_.constFind(text.constData());
    if (sentence == handedOut_.cend()) return;
    const QByteArrayList parts = sentence->key.split('\0');
    const QString reworded = translate(parts[0].constData(), parts[1].constData(), parts[2].constData(), -1);
    if (reworded != text) set(reworded);
}

} // namespace gclab
