#pragma once

#include "core-gc/base/units.h"

#include <QByteArray>
#include <QString>

namespace gclab {

inline constexpr Bytes largestSourceFile = 1_MB;

/// Both throw UserError, naming the file and the cause.
QByteArray readSourceFile(const QString& path);
QByteArray readFileUpTo(const QString& path, Bytes limit);

/// From that encoding to UTF-8, and back; an empty name changes nothing. Both throw UserError rather than lose a byte.
QByteArray decodeSource(const QByteArray& bytes, const std::string& encoding);
QByteArray encodeSource(const QByteArray& utf8, const std::string& encoding);

/// Replaces the file whole or not at all. Throws UserError, naming the file and the cause.
void writeSourceFile(const QString& path, const QByteArray& bytes);

/// Throws the UserError for a file that cannot be written.
[[noreturn]] void failToWrite(const QString& path, const QString& cause);

} // namespace gclab
