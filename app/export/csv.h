#pragma once

#include "core-gc/journal/history/history.h"

#include <QString>

#include <functional>
#include <span>

namespace gclab {

struct CsvColumn {
    QString name;
    std::function<QString(size_t row)> cell;
};

/// In quotes if it needs them.
QString csvField(QString text);

/// A header and the rows, in UTF-8, quoted as RFC 4180 has it.
QByteArray csvOf(std::span<const CsvColumn> columns, size_t rows);

/// Visual GC's graphs, a row for each sample, and `more` after the usual columns. No locale changes it.
QByteArray samplesAsCsv(std::span<const Sample> samples, std::span<const CsvColumn> more = {});

/// The graphs of a run up to that step, with each sample's step, collection and cause.
QByteArray graphsAsCsv(const History& history, StepNumber last);

} // namespace gclab
