#include "app/course/format/file_place.h"

#include "core-gc/base/message.h"
#include "core-gc/base/nearest_name.h"

#include <QCoreApplication>

namespace gclab::course {

void FilePlace::fail(const QString& cause) const {
    throw UserError(Message("%1:%2:%3: %4", file.toStdString(), line, column, cause.toStdString()));
}

void FilePlace::failUnknown(const QString& cause, const QString& name, const QStringList& known) const {
    constexpr qsizetype mostListed = 24;
    NearestName nearest(name.toStdString());
    for (const QString& candidate : known) nearest.consider(candidate.toStdString());
    if (!nearest.best().empty())
        fail(QCoreApplication::translate("LessonFile", "%1 Did you mean '%2'?")
                 .arg(cause, QString::fromStdString(nearest.best())));
    if (known.isEmpty() || known.size() > mostListed) fail(cause);
    fail(QCoreApplication::translate("LessonFile", "%1 These exist: %2.").arg(cause, known.join(", ")));
}

} // namespace gclab::course
