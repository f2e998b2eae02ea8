#include "widgets/statistics/comparison_text.h"

#include "widgets/flags/collector_chart.h"
#include "widgets/statistics/statistics_text.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace gclab {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

using Row = Comparison::Row;

/// Three significant digits with their trailing zeros, so that the cells of a column look alike: "7.00" by "6.94".
QString evenDigits(double value) {
    return QLocale().toString(value, 'f', value == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2);
}

QString evenTime(Duration duration) {
    const double seconds = inSeconds(duration);
    if (seconds >= 1 || seconds == 0) return QCoreApplication::translate("Quantities", "%1 s").arg(evenDigits(seconds));
    if (seconds >= 1e-3) return QCoreApplication::translate("Quantities", "%1 ms").arg(evenDigits(seconds * 1e3));
    return QCoreApplication::translate("Quantities", "%1 µs").arg(evenDigits(seconds * 1e6));
}

QString costText(const Row& row, Goal goal) {
    const Statistics& run = row.typical().statistics;
    return goal == Goal::Footprint ? sizeText(run.footprint)
                                   : evenTime(goal == Goal::Throughput ? run.elapsed : run.pauses.longest());
}

bool hasCollected(const Comparison& comparison) {
    return std::ranges::any_of(comparison.rows,
                               [](const Row& row) { return row.typical().statistics.pauses.count() != 0; });
}

bool offersChoice(const Comparison& comparison) {
    return comparison.rowsRankedFor(Goal::ShortPauses) >= 2 && hasCollected(comparison);
}

/// The sentences for one goal, by how many collectors lead.
struct Wording {
    QString goal, alone, level, all;
};

Wording wordingOf(Goal goal) {
    switch (goal) {
    case Goal::Throughput:
        return {Report::tr("For throughput"), Report::tr("It ran the program in %1; the next, %3, took %2."),
                Report::tr("They are too close to rank, from %1; the next, %3, took %2."),
                Report::tr("The run times, %1 to %2, are too close to rank.")};
    case Goal::ShortPauses:
        return {Report::tr("For short pauses"), Report::tr("Its longest pause took %1; that of the next, %3, took %2."),
                Report::tr("Their longest pauses are too close to rank, from %1; that of the next, %3, took %2."),
                Report::tr("The longest pauses, %1 to %2, are too close to rank.")};
    case Goal::Footprint: break;
    }
    return {Report::tr("For a small footprint"), Report::tr("It committed %1; the next, %3, took %2."),
            Report::tr("They committed about %1; the next, %3, took %2."),
            Report::tr("All committed %1 to %2. With -Xms below -Xmx, each sizes the heap in its own way.")};
}

Recommendation recommendationFor(const Comparison& comparison, Goal goal) {
    const Wording wording = wordingOf(goal);
    const std::vector<const Row*> best = comparison.bestFor(goal);
    const auto cost = [goal](const Row* row) { return costOf(row->typical().statistics, goal); };
    const Row* next = nullptr;
    for (const Row& row : comparison.rows)
        if (row.isRankedFor(goal) && std::ranges::count(best, &row) == 0 && (!next || cost(&row) < cost(next)))
            next = &row;

    const QString least = costText(*best.front(), goal), most = costText(*best.back(), goal);
    if (next == nullptr && goal == Goal::Footprint && least == most)
        return {wording.goal, Report::tr("No clear winner"),
                Report::tr("All committed %1. With -Xms below -Xmx, each sizes the heap in its own way.").arg(least)};
    if (next == nullptr) return {wording.goal, Report::tr("No clear winner"), wording.all.arg(least, most)};

    QString choice = rowName(*best.front());
    if (best.size() == 2) choice = Report::tr("%1 or %2").arg(choice, rowName(*best.back()));
    if (best.size() > 2)
        choice = Report::tr("%1, or any of the %2 others with a star").arg(choice, countText(best.size() - 1));
    return {wording.goal, choice,
            (best.size() == 1 ? wording.alone : wording.level).arg(least, costText(*next, goal), rowName(*next))};
}

} // namespace

QString rowName(const Row& row) {
    return CollectorChart::pairName(*row.collector);
}

std::vector<ReportColumn> reportColumns() {
    using Run = const Statistics&;
    return {
        {Report::tr("Run time"), [](Run run) { return evenTime(run.elapsed); }, Goal::Throughput},
        {Report::tr("Throughput"),
         [](Run run) { return QCoreApplication::translate("Quantities", "%1%").arg(evenDigits(run.throughput())); }},
        {Report::tr("Pauses"), [](Run run) { return countText(run.pauses.count()); }},
        {Report::tr("Full"), [](Run run) { return countText(run.pauses.count(PauseKind::Full)); }},
        {Report::tr("Total pause"), [](Run run) { return evenTime(run.pauses.total()); }},
        {Report::tr("Longest"), [](Run run) { return evenTime(run.pauses.longest()); }, Goal::ShortPauses},
        {Report::tr("Promoted"), [](Run run) { return sizeText(run.promoted); }},
        {Report::tr("Footprint"), [](Run run) { return sizeText(run.footprint); }, Goal::Footprint},
    };
}

QString rowRemark(const Row& row) {
    const Trial& trial = row.typical();
    const QString allocated = sizeText(trial.statistics.allocated);
    QStringList remarks;
    switch (trial.end) {
    case Trial::End::Finished:
    case Trial::End::AllocationLimit: break;
    case Trial::End::TimeLimit: remarks << Report::tr("Out of time after allocating %1").arg(allocated); break;
    case Trial::End::OutOfMemory: remarks << Report::tr("Out of memory after allocating %1").arg(allocated); break;
    case Trial::End::Failed: remarks << Report::tr("Failed: %1").arg(translated(trial.detail)); break;
    case Trial::End::CannotStart: remarks << Report::tr("Cannot start: %1").arg(translated(trial.detail)); break;
    }
    if (trial.end == Trial::End::OutOfMemory && trial.statistics.symptoms.outOfMemory == 0)
        remarks << translated(trial.detail);
    for (const Diagnosis& diagnosis : row.diagnoses) remarks << troubleName(diagnosis.trouble);
    return remarks.join("; ");
}

QStringList adviceFor(const Row& row) {
    QStringList advice;
    for (const Diagnosis& diagnosis : row.diagnoses) {
        const QString name = troubleName(diagnosis.trouble),
                      evidence = diagnosisText(diagnosis, row.typical().statistics);
        advice << (diagnosis.flags.empty()
                       ? Report::tr("%1: %2").arg(name, evidence)
                       : Report::tr("%1: %2 Try %3").arg(name, evidence, QString::fromStdString(diagnosis.flags)));
    }
    return advice;
}

std::vector<Recommendation> recommendationsOf(const Comparison& comparison) {
    std::vector<Recommendation> verdicts;
    if (!offersChoice(comparison)) return verdicts;
    verdicts.reserve(allGoals.size());
    for (const Goal goal : allGoals) verdicts.push_back(recommendationFor(comparison, goal));
    return verdicts;
}

bool isRecommended(const Comparison& comparison, const Row& row, const ReportColumn& column) {
    if (!column.goal || !offersChoice(comparison)) return false;
    const std::vector<const Row*> best = comparison.bestFor(*column.goal);
    return std::ranges::count(best, &row) != 0 && best.size() < comparison.rowsRankedFor(*column.goal);
}

QStringList methodOf(const Comparison& comparison) {
    const TrialRules& rules = comparison.rules;
    if (comparison.givenUp)
        return {
            Report::tr("The program was stopped after %1, in which it did not end and allocated only %2. That gives "
                       "collectors too little to do, so the others were not tried.")
                .arg(durationText(rules.timeLimit), sizeText(comparison.rows.front().typical().statistics.allocated))};
    QStringList method;
    if (comparison.rowsRankedFor(Goal::Throughput) == 0)
        method << Report::tr("No collector got through the program, so none can be recommended.");
    else if (comparison.rowsRankedFor(Goal::Throughput) == 1)
        method << Report::tr("Only %1 got through the program.")
                      .arg(rowName(*comparison.bestFor(Goal::Throughput).front()));
    else if (!hasCollected(comparison))
        method << Report::tr(
            "The program never filled the heap, so no collector had anything to do. Try a smaller -Xmx.");
    if (comparison.hasEnd(Trial::End::AllocationLimit))
        method << Report::tr("The program had not ended, so it is compared over its first %1 of allocation.")
                      .arg(sizeText(rules.allocationLimit));
    if (comparison.hasEnd(Trial::End::TimeLimit))
        method << Report::tr("A run was given %1 at most.").arg(durationText(rules.timeLimit));
    if (std::ranges::any_of(comparison.rows,
                            [](const Row& row) { return row.collector->id == CollectorId::ReferenceCounting; }))
        method << Report::tr("Reference counting never stops the world, so it is not ranked on pauses: it pays in run "
                             "time, at every store and in cascades of frees.");
    if (rules.modelled)
        method << Report::tr("Times are modelled from the work done, so they repeat exactly.");
    else if (!offersChoice(comparison))
        method << Report::tr("Times are real.");
    else if (comparison.runs > 1)
        method << Report::tr("Times are real. Each row is the middle one of %1 runs, and collectors whose runs overlap "
                             "are not ranked.")
                      .arg(comparison.runs);
    else
        method << Report::tr("Times are real, from one run each, so differences under 30% are not ranked.");
    return method;
}

} // namespace gclab
