#pragma once

// A real JVM's samples as text. Their numbers have no locale.

#include "core-gc/attach/local_jvm.h"

#include <QStringList>

namespace gclab {

class JvmHistory;

/// One sample, for a terminal, in jstat's units.
QStringList reportOf(const LocalJvm& jvm, const JvmSample& sample);

/// A row for each sample.
QByteArray historyAsCsv(const JvmHistory& history);

} // namespace gclab
