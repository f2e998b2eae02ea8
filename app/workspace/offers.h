#pragma once

#include "app/scenario/scenario.h"

#include <QSet>
#include <QWidget>

namespace gclab {

/// What a pasted listing may need, one click away: a method to run, the flags in its comment, or an encoding.
class Offers : public QWidget {
    Q_OBJECT
public:
    Offers();

    void showFor(const Scenario& scenario, const Launch& launch);
    /// True if the offer says all that there is to say about the error.
    bool showFor(const QByteArray& source, const UserError& error);

Q_SIGNALS:
    /// These belong on top of the window's flags.
    void accepted(const gclab::FlagSet& flags);

private:
    struct Choice {
        QString label;
        FlagSet flags;
    };

    void clear();
    void offer(const QString& text, const std::vector<Choice>& choices, bool mayDecline);
    void offerEncodings(QByteArrayView source);
    void offerMethods(const QString& text, const std::vector<std::string>& names, bool mayDecline);

    QSet<QString> declined_;
};

} // namespace gclab
