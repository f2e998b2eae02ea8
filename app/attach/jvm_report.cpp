#include "app/attach/jvm_report.h"

#include "app/commands/text_width.h"
#include "app/export/csv.h"
#include "core-gc/attach/jvm_history.h"
#include "widgets/visual_gc/graph_data.h"

#include <fmt/core.h>

namespace gclab {
namespace {

struct JvmReport {
    Q_DECLARE_TR_FUNCTIONS(JvmReport)
};

/// Halves go to the even digit, as jstat's do.
QString kilobytesText(Bytes size) {
    return QString::fromStdString(fmt::format("{:.1f}", size.real() / (1_KB).real()));
}

QString secondsText(Duration time) {
    return QString::fromStdString(fmt::format("{:.3f}", inSeconds(time)));
}

QString padding(const QString& text, qsizetype columns) {
    return {std::max<qsizetype>(1, columns - columnsOf(text)), ' '};
}

QString tableRow(const QString& name, const QStringList& cells) {
    QString row = name + padding(name, 24);
    for (const QString& cell : cells) row += padding(cell, 15) + cell;
    return row;
}

QStringList spaceRows(const JvmFacts& jvm, const JvmSample& sample, const HeapShape& shape) {
    QStringList rows = {tableRow(JvmReport::tr("Space"), {JvmReport::tr("Used (KB)"), JvmReport::tr("Capacity (KB)"),
                                                          JvmReport::tr("Maximum (KB)")})};
    const auto add = [&](const QString& name, const SpaceUsage& space) {
        rows << tableRow(name,
                         {kilobytesText(space.used), kilobytesText(space.capacity), kilobytesText(space.maximum)});
    };
    for (const Strip space : {Strip::Eden, Strip::Survivor0, Strip::Survivor1, Strip::Old, Strip::MethodArea})
        if (shape.has(space)) add(shape.namesOf(space).first(), spaceOf(space, sample.usage, sample.methodArea));
    if (!jvm.hasPermGen && sample.classSpace.maximum > 0_B) add(JvmReport::tr("Class space"), sample.classSpace);
    return rows;
}

QStringList workRows(const JvmFacts& jvm, const JvmSample& sample, const HeapShape& shape) {
    QStringList rows = {tableRow(JvmReport::tr("Work"), {JvmReport::tr("Count"), JvmReport::tr("Time (s)")})};
    const auto add = [&](const QString& name, const JvmSample::Work& work) {
        rows << tableRow(name, {QString::number(work.count), secondsText(work.time)});
    };
    if (shape.has(Strip::Eden))
        add(shape.hasAges() ? JvmReport::tr("Young collections") : JvmReport::tr("Pauses of young cycles"),
            sample.young);
    if (jvm.fullCount == FullCount::AndCycles) add(JvmReport::tr("Cycles and pauses"), sample.full);
    if (jvm.fullCount == FullCount::AndCyclePauses) add(JvmReport::tr("Full and cycle pauses"), sample.full);
    if (jvm.fullCount == FullCount::FullCollections && shape.hasAges())
        add(JvmReport::tr("Full collections"), sample.full);
    if (sample.cyclePauses.count > 0) add(JvmReport::tr("Pauses of cycles"), sample.cyclePauses);
    add(JvmReport::tr("Methods compiled"), sample.compiled);
    add(JvmReport::tr("Classes loaded"), sample.loaded);
    return rows << tableRow(JvmReport::tr("Classes unloaded"), {QString::number(sample.unloaded)});
}

} // namespace

QStringList reportOf(const LocalJvm& jvm, const JvmSample& sample) {
    const JvmFacts& facts = jvm.facts();
    const HeapShape shape(sample.usage, facts.hasRegions, facts.hasPermGen);
    const auto text = QString::fromStdString;
    QStringList lines = {JvmReport::tr("Process %1: %2").arg(QString::number(uint32_t(jvm.id())), text(facts.command)),
                         JvmReport::tr("Java %1 with %2, running for %3")
                             .arg(text(facts.version), text(facts.collectorName), clockText(sample.time))};
    if (!facts.arguments.empty()) lines << JvmReport::tr("Flags: %1").arg(text(facts.arguments));
    lines << "" << spaceRows(facts, sample, shape) << "" << workRows(facts, sample, shape) << "";
    lines << (sample.lastCause.empty() ? JvmReport::tr("Last cause: no collection yet")
                                       : JvmReport::tr("Last cause: %1").arg(text(sample.lastCause)));
    if (shape.hasAges())
        lines << JvmReport::tr("Tenuring threshold %1, at most %2; desired survivor size %3 KB")
                     .arg(sample.tenuringThreshold)
                     .arg(sample.maxTenuringThreshold)
                     .arg(kilobytesText(sample.desiredSurvivorSize));
    for (size_t age = 1; age < sample.bytesOfAge.size(); ++age)
        if (sample.bytesOfAge[age] > 0_B)
            lines << JvmReport::tr("Age %1: %2 KB").arg(age).arg(kilobytesText(sample.bytesOfAge[age]));
    return lines;
}

QByteArray historyAsCsv(const JvmHistory& history) {
    const std::deque<JvmSample>& taken = history.samples();
    std::vector<Sample> samples;
    for (size_t row = 0; row < taken.size(); ++row) {
        const JvmSample& sample = taken[row];
        const bool hasCollected = row > 0 && sample.collecting().count != taken[row - 1].collecting().count;
        samples.push_back({row, sample.time, sample.usage, hasCollected, sample.methodArea.used,
                           uint32_t(sample.loaded.count), uint32_t(sample.unloaded)});
    }

    std::vector<CsvColumn> more;
    const auto add = [&](const QString& name, auto cellOf) {
        more.push_back({name, [&taken, cellOf](size_t row) { return cellOf(taken[row]); }});
    };
    const auto addWork = [&](const QString& name, JvmSample::Work JvmSample::*work) {
        add(name + "_count", [work](const JvmSample& at) { return QString::number((at.*work).count); });
        add(name + "_time_s",
            [work](const JvmSample& at) { return QString::number(inSeconds((at.*work).time), 'f', 6); });
    };
    addWork("young", &JvmSample::young);
    addWork("full", &JvmSample::full);
    addWork("cycle_pause", &JvmSample::cyclePauses);
    addWork("compile", &JvmSample::compiled);
    add("tenuring_threshold", [](const JvmSample& at) { return QString::number(at.tenuringThreshold); });
    add("cause", [](const JvmSample& at) { return QString::fromStdString(at.lastCause); });
    return samplesAsCsv(samples, more);
}

} // namespace gclab
