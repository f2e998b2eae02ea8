#include "app/scenario/source_file.h"

#include "core-gc/base/message.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gclab {

QByteArray readSourceFile(const QString& path) {
    const std::string name = path.toStdString();
    if (QFileInfo(path).isDir()) throw UserError(Message(GCLAB_TEXT("Cannot read %1: it is a folder."), name));
    QFile file(path);
    QByteArray bytes;
    // One byte more than the limit tells a file that is too large, even one with no end.
    if (file.open(QIODevice::ReadOnly)) bytes = file.read(qint64(largestSourceFile.count()) + 1);
    if (file.error() != QFile::NoError)
        throw UserError(Message(GCLAB_TEXT("Cannot read %1: %2"), name, file.errorString().toStdString()));
    if (Bytes(bytes.size()) > largestSourceFile)
        throw UserError(
            Message(GCLAB_TEXT("%1 is too large: the limit for a program is %2 MB."), name, largestSourceFile / 1_MB));
    return bytes;
}

void writeSourceFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        failToWrite(path, file.errorString());
}

void failToWrite(const QString& path, const QString& cause) {
    throw UserError(Message(GCLAB_TEXT("Cannot write %1: %2"), path.toStdString(), cause.toStdString()));
}

} // namespace gclab
