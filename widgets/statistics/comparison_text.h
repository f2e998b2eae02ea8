#pragma once

// The report's words, for the window and the command line alike.

#include "core-gc/statistics/comparison.h"

#include <QStringList>

namespace gclab {

QString rowName(const Comparison::Row& row);

struct ReportColumn {
    QString title;
    QString (*text)(const Statistics&);
    std::optional<Goal> goal; ///< that is judged by it
};

/// Those between the collector's name and the remark.
std::vector<ReportColumn> reportColumns();

/// Why the row's run was cut short, and its diagnoses; empty if all went well.
QString rowRemark(const Comparison::Row& row);

/// Each diagnosis of the row in full, with its flags.
QStringList adviceFor(const Comparison::Row& row);

struct Recommendation {
    QString goal;   ///< "For short pauses"
    QString choice; ///< "G1"
    QString reason; ///< a sentence with the figures
};

/// One for each goal; none if there is nothing to choose between, which the method's text then says.
std::vector<Recommendation> recommendationsOf(const Comparison& comparison);

/// Whether the cell is one of those that a recommendation rests on.
bool isRecommended(const Comparison& comparison, const Comparison::Row& row, const ReportColumn& column);

/// What was measured, over how much of the program and by which clock; a sentence each.
QStringList methodOf(const Comparison& comparison);

} // namespace gclab
