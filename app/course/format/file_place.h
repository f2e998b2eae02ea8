#pragma once

#include <QStringList>

namespace gclab::course {

/// A place in a lesson's file. Lines and columns count from 1.
struct FilePlace {
    QString file;
    int line = 1;
    int column = 1;

    /// Throws the UserError "file:line:column: cause".
    [[noreturn]] void fail(const QString& cause) const;
    /// The same for a name that is none of `known`. It adds the nearest of them, or else all.
    [[noreturn]] void failUnknown(const QString& cause, const QString& name, const QStringList& known) const;
};

} // namespace gclab::course
