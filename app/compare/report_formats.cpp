#include "app/compare/report_formats.h"

#include "app/commands/text_width.h"
#include "app/export/csv.h"
#include "core-gc/collectors/registry.h"
#include "core-gc/statistics/figures.h"
#include "widgets/statistics/comparison_text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

#include <cmath>
#include <set>

namespace gclab {
namespace {

QString plain(std::string_view text) {
    return QString::fromUtf8(text);
}

QString endName(Trial::End end) {
    constexpr const char* names[] = {"finished",      "allocation-limit", "time-limit",
                                     "out-of-memory", "failed",           "cannot-start"};
    return names[size_t(end)];
}

QString clockName(const Comparison& comparison) {
    return comparison.rules.modelled ? "modelled" : "real";
}

double valueOf(const Figure& figure, const Statistics& run) {
    const double scale = figure.unit == Figure::Unit::Milliseconds ? 1e4
                         : figure.unit == Figure::Unit::Percent    ? 1e2
                                                                   : 1;
    return std::round(figure.of(run) * scale) / scale;
}

/// The first and the last column are text, and the others numbers.
QStringList aligned(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows)
        for (qsizetype i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], columnsOf(row[i]));
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            row[i].insert(i == 0 ? row[i].size() : 0, QString(widths[i] - columnsOf(row[i]), ' '));
        lines << row.join("  ").trimmed();
    }
    return lines;
}

} // namespace

QString reportAsText(const Comparison& comparison) {
    const std::vector<ReportColumn> columns = reportColumns();
    QList<QStringList> table{{QCoreApplication::translate("Report", "Collector")}};
    for (const ReportColumn& column : columns) table.last() << column.title;
    table.last() << QCoreApplication::translate("Report", "Remarks");
    QStringList advice;
    std::set<std::string> advised; // the same advice for another collector would only repeat it
    for (const Comparison::Row& row : comparison.rows) {
        const Trial& trial = row.typical();
        table.append({rowName(row)});
        for (const ReportColumn& column : columns)
            table.last() << (trial.end == Trial::End::CannotStart
                                 ? "-"
                                 : (isRecommended(comparison, row, column) ? "* " : "") +
                                       column.text(trial.statistics));
        table.last() << rowRemark(row);
        for (size_t i = 0; i < row.diagnoses.size(); ++i)
            if (advised.insert(std::string(nameOf(row.diagnoses[i].trouble)) + row.diagnoses[i].flags).second)
                advice << '[' + rowName(row) + "] " + adviceFor(row)[qsizetype(i)];
    }
    QStringList verdicts;
    for (const Recommendation& verdict : recommendationsOf(comparison))
        verdicts
            << QCoreApplication::translate("Report", "%1: %2. %3").arg(verdict.goal, verdict.choice, verdict.reason);

    QStringList parts;
    for (const QStringList& lines : {aligned(table), verdicts, advice, methodOf(comparison)})
        if (!lines.isEmpty()) parts << lines.join('\n');
    return parts.join("\n\n");
}

QString reportAsCsv(const Comparison& comparison) {
    QStringList head{"collector", "end", "clock"};
    for (const Figure& figure : figures()) head << plain(figure.name);
    QStringList lines{head.join(',') + ",diagnosis,flags_to_try,detail"};
    for (const Comparison::Row& row : comparison.rows) {
        const Trial& trial = row.typical();
        QStringList fields{plain(row.collector->name), endName(trial.end), clockName(comparison)}, troubles, flags;
        for (const Figure& figure : figures())
            fields << (trial.end == Trial::End::CannotStart
                           ? QString()
                           : QString::number(valueOf(figure, trial.statistics), 'f', QLocale::FloatingPointShortest));
        for (const Diagnosis& diagnosis : row.diagnoses) {
            troubles << plain(nameOf(diagnosis.trouble));
            flags << plain(diagnosis.flags);
        }
        fields << troubles.join(' ') << flags.join(' ') << csvField(plain(trial.detail.english()));
        lines << fields.join(',');
    }
    return lines.join('\n');
}

QString reportAsJson(const Comparison& comparison) {
    QJsonArray rows;
    for (const Comparison::Row& row : comparison.rows) {
        const Trial& trial = row.typical();
        QJsonArray diagnoses;
        for (const Diagnosis& diagnosis : row.diagnoses)
            diagnoses << QJsonObject{{"trouble", plain(nameOf(diagnosis.trouble))},
                                     {"flags_to_try", plain(diagnosis.flags)}};
        QJsonObject object{{"collector", plain(row.collector->name)},
                           {"flags", plain(row.collector->flags)},
                           {"end", endName(trial.end)},
                           {"detail", plain(trial.detail.english())},
                           {"diagnoses", diagnoses}};
        for (const Figure& figure : figures())
            object[plain(figure.name)] =
                trial.end == Trial::End::CannotStart ? QJsonValue() : valueOf(figure, trial.statistics);
        rows << object;
    }
    QJsonObject best;
    for (const Goal goal : allGoals) {
        constexpr const char* names[] = {"throughput", "short_pauses", "footprint"};
        QJsonArray collectors;
        for (const Comparison::Row* row : comparison.bestFor(goal)) collectors << plain(row->collector->name);
        best[names[size_t(goal)]] = collectors;
    }
    const QJsonObject report{{"version", 1},
                             {"clock", clockName(comparison)},
                             {"runs", int(comparison.runs)},
                             {"allocation_limit_bytes", comparison.rules.allocationLimit.real()},
                             {"time_limit_s", inSeconds(comparison.rules.timeLimit)},
                             {"collectors", rows},
                             {"best_for", best}};
    return QString::fromUtf8(QJsonDocument(report).toJson().trimmed());
}

} // namespace gclab
