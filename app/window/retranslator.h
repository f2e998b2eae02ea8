#pragma once

#include <QHash>
#include <QTranslator>

#include <functional>

namespace gclab {

/// Spares each widget a function that sets all its texts again. It stands in front of the real translators and hands
/// out one shared QString for each sentence, so a widget's text tells by the address of its characters which sentence
/// it is. Two that read alike are never confused, and neither is the user's own text.
class Retranslator : public QTranslator {
public:
    /// Make it before the widgets.
    Retranslator();

    /// Calls `change`, which installs other translators, and puts the texts of all widgets and actions into their
    /// language. A text that was put together from parts is left as it is.
    void across(const std::function<void()>& change);

    QString translate(const char* context, const char* source, const char* comment, int count) const override;

private:
    struct Sentence {
        QByteArray key; ///< context, source and comment, parted by NULs
        QString text;   ///< keeps the address taken
    };

    void reword(QObject& object) const;
    void reword(const QString& text, const std::function<void(const QString&)>& set) const;

    mutable QHash<QByteArray, QString> current_;
    mutable QHash<const QChar*, Sentence> handedOut_; ///< in any language
    mutable bool isAsking_ = false;
};

} // namespace gclab
