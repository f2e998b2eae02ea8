#include "app/scenario/source_file.h"

#include "core-gc/base/message.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringConverter>

namespace gclab {

QByteArray readSourceFile(const QString& path) {
    return readFileUpTo(path, largestSourceFile);
}

QByteArray readFileUpTo(const QString& path, Bytes limit) {
    const std::string name = path.toStdString();
    if (QFileInfo(path).isDir()) throw UserError(Message(GCLAB_TEXT("Cannot read %1: it is a folder."), name));
    QFile file(path);
    QByteArray bytes;
    // One byte more than the limit tells a file that is too large, even one with no end.
    if (file.open(QIODevice::ReadOnly)) bytes = file.read(qint64(limit.count()) + 1);
    if (file.error() != QFile::NoError)
        throw UserError(Message(GCLAB_TEXT("Cannot read %1: %2"), name, file.errorString().toStdString()));
    if (Bytes(bytes.size()) > limit)
        throw UserError(Message(GCLAB_TEXT("%1 is too large: the limit is %2 MB."), name, limit / 1_MB));
    return bytes;
}

QByteArray decodeSource(const QByteArray& bytes, const std::string& encoding) {
    if (encoding.empty()) return bytes;
    QStringDecoder decoder(encoding.c_str(), QStringDecoder::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        throw UserError(Message(
            GCLAB_TEXT("There is no encoding named '%1'. Some that exist: GBK, Big5, Shift_JIS, windows-1252, UTF-16."),
            encoding));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        throw UserError(Message(GCLAB_TEXT("The file has bytes that are not %1. Try another --encoding."), encoding));
    return text.toUtf8();
}

QByteArray encodeSource(const QByteArray& utf8, const std::string& encoding) {
    if (encoding.empty()) return utf8;
    QStringEncoder encoder(encoding.c_str());
    QByteArray bytes = encoder(QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(utf8));
    if (encoder.hasError())
        throw UserError(
            Message(GCLAB_TEXT("The program has characters that %1 cannot hold, so it was not saved."), encoding));
    return bytes;
}

void writeSourceFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Unbuffered, because commit() overlooks a failure to flush. After a short write, the next one names the cause.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) failToWrite(path, file.errorString());
    while (file.pos() < bytes.size())
        if (file.write(bytes.constData() + file.pos(), bytes.size() - file.pos()) <= 0)
            failToWrite(path, file.errorString());
    if (!file.commit()) failToWrite(path, file.errorString());
}

void failToWrite(const QString& path, const QString& cause) {
    throw UserError(Message(GCLAB_TEXT("Cannot write %1: %2"), path.toStdString(), cause.toStdString()));
}

} // namespace gclab
