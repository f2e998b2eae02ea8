#include "app/window/retranslator.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>

#include <cstring>

namespace gclab {
namespace {

/// "text" comes before "toolTip", which an action derives from it.
constexpr const char* textProperties[] = {
    "text",        "toolTip", "accessibleName", "accessibleDescription", "placeholderText", "specialValueText",
    "windowTitle", "title"};

QString translationOf(const QByteArray& key) {
    const QByteArrayList parts = key.split('\0');
    return QCoreApplication::translate(parts[0].constData(), parts[1].constData(), parts[2].constData());
}

class Rewording {
public:
    explicit Rewording(const QSet<QByteArray>& keys) {
        for (const QByteArray& key : keys) keysOf_[translationOf(key)] << key;
    }

    void reword(QObject& object) const {
        for (const char* name : textProperties) {
            const bool isUsers = qobject_cast<QLineEdit*>(&object) && std::strcmp(name, "text") == 0;
            if (!isUsers)
                change(object, name, object.property(name).toString(),
                       [&](const QString& text) { object.setProperty(name, text); });
        }
        if (auto* tabs = qobject_cast<QTabBar*>(&object))
            for (int i = 0; i < tabs->count(); ++i) {
                change(object, "tab" + QByteArray::number(i), tabs->tabText(i),
                       [&](const QString& text) { tabs->setTabText(i, text); });
                change(object, "tip" + QByteArray::number(i), tabs->tabToolTip(i),
                       [&](const QString& text) { tabs->setTabToolTip(i, text); });
            }
        if (auto* box = qobject_cast<QComboBox*>(&object))
            for (int i = 0; i < box->count(); ++i)
                change(object, "item" + QByteArray::number(i), box->itemText(i),
                       [&](const QString& text) { box->setItemText(i, text); });
    }

private:
    void change(QObject& object, const QByteArray& role, const QString& text,
                const std::function<void(const QString&)>& set) const {
        const QByteArrayList keys = keysOf_.value(text);
        if (text.isEmpty() || keys.isEmpty()) return;
        const QByteArray note = "sentenceOf_" + role;
        QByteArray key = object.property(note).toByteArray();
        if (!keys.contains(key)) key = likeliest(object, keys);
        object.setProperty(note, key);
        if (const QString reworded = translationOf(key); reworded != text) set(reworded);
    }

    /// Several sentences may read alike. The nearest class around the object that has one of them decides.
    static QByteArray likeliest(const QObject& object, const QByteArrayList& keys) {
        for (const QObject* owner = &object; owner; owner = owner->parent())
            for (const QByteArray& key : keys)
                if (std::strcmp(key.constData(), owner->metaObject()->className()) == 0) return key;
        return *std::ranges::min_element(keys);
    }

    QHash<QString, QByteArrayList> keysOf_; ///< by the text in the language before
};

} // namespace

Retranslator::Retranslator() {
    QCoreApplication::installTranslator(this);
}

QString Retranslator::translate(const char* context, const char* source, const char* comment, int) const {
    if (std::strchr(source, '%')) return {};
    const QByteArray key = QByteArray(context) + '\0' + source + '\0' + comment;
    const QMutexLocker lock(&mutex_);
    asked_.insert(key);
    return {};
}

void Retranslator::across(const std::function<void()>& change) {
    QMutexLocker lock(&mutex_);
    const QSet<QByteArray> keys = asked_;
    lock.unlock();
    const Rewording rewording(keys);
    change();
    // The translator that was installed last is asked first.
    QCoreApplication::removeTranslator(this);
    QCoreApplication::installTranslator(this);

    // Actions go first: a menu and a button show their action's text.
    const QWidgetList widgets = QApplication::allWidgets();
    QSet<QAction*> actions;
    for (const QWidget* widget : widgets)
        for (QAction* action : widget->actions()) actions << action;
    for (QAction* action : actions) rewording.reword(*action);
    for (QWidget* widget : widgets) rewording.reword(*widget);
}

} // namespace gclab
