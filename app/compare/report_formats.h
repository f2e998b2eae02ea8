#pragma once

#include <QString>

namespace gclab {

struct Comparison;

/// For people: the table, the verdicts and the diagnoses.
QString reportAsText(const Comparison& comparison);

// For programs. Names and numbers are the same in every language and locale.
QString reportAsCsv(const Comparison& comparison);
QString reportAsJson(const Comparison& comparison);

} // namespace gclab
