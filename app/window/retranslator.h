#pragma once

#include <QMutex>
#include <QSet>
#include <QTranslator>

#include <functional>

namespace gclab {

/// Spares each widget a function that sets all its texts again. It translates nothing itself, but notes what is asked
/// for, so that it can tell afterwards which sentence a widget's text was a translation of.
class Retranslator : public QTranslator {
public:
    /// Make it before the widgets.
    Retranslator();

    /// Calls `change`, which installs other translators, and puts the texts of all widgets and actions into their
    /// language. A text that was put together from parts is left as it is.
    void across(const std::function<void()>& change);

    QString translate(const char* context, const char* source, const char* comment, int count) const override;

private:
    mutable QMutex mutex_;           // exports narrate on other threads
    mutable QSet<QByteArray> asked_; ///< context, source and comment, parted by NULs
};

} // namespace gclab
