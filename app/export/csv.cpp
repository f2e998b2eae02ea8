#include "app/export/csv.h"

#include "widgets/text/names.h"

#include <QStringList>

#include <algorithm>

namespace gclab {
namespace {

QByteArray csvLine(std::span<const CsvColumn> columns, FunctionRef<QString(const CsvColumn&)> cellOf) {
    QStringList cells;
    for (const CsvColumn& column : columns) cells << csvField(cellOf(column));
    return cells.join(',').toUtf8() + "\r\n";
}

} // namespace

QString csvField(QString text) {
    const bool needsQuotes = std::ranges::any_of(text, [](QChar c) { return QStringView(u",\"\r\n").contains(c); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray csvOf(std::span<const CsvColumn> columns, size_t rows) {
    QByteArray csv = csvLine(columns, [](const CsvColumn& column) { return column.name; });
    for (size_t row = 0; row < rows; ++row)
        csv += csvLine(columns, [row](const CsvColumn& column) { return column.cell(row); });
    return csv;
}

QByteArray samplesAsCsv(std::span<const Sample> samples, std::span<const CsvColumn> more) {
    std::vector<CsvColumn> columns;
    const auto add = [&](const QString& name, auto numberOf) {
        columns.push_back({name, [=](size_t row) { return QString::number(numberOf(samples[row])); }});
    };
    const auto addSpace = [&](const QString& name, auto spaceOf) {
        add(name + "_used_bytes", [=](const Sample& sample) { return spaceOf(sample.usage).used.count(); });
        add(name + "_capacity_bytes", [=](const Sample& sample) { return spaceOf(sample.usage).capacity.count(); });
        add(name + "_max_bytes", [=](const Sample& sample) { return spaceOf(sample.usage).maximum.count(); });
    };
    columns.push_back({"time_s", [=](size_t row) { return QString::number(inSeconds(samples[row].time), 'f', 6); }});
    add("collecting", [](const Sample& sample) { return int(sample.collecting); });
    addSpace("eden", [](const HeapUsage& usage) { return usage.eden; });
    addSpace("s0", [](const HeapUsage& usage) { return usage.survivors[0]; });
    addSpace("s1", [](const HeapUsage& usage) { return usage.survivors[1]; });
    addSpace("old", [](const HeapUsage& usage) { return usage.old; });
    add("metaspace_used_bytes", [](const Sample& sample) { return sample.metaspace.count(); });
    add("classes_loaded", [](const Sample& sample) { return sample.classesLoaded; });
    add("classes_unloaded", [](const Sample& sample) { return sample.classesUnloaded; });
    columns.insert(columns.end(), more.begin(), more.end());
    return csvOf(columns, samples.size());
}

QByteArray graphsAsCsv(const History& history, StepNumber last) {
    const std::vector<Sample> samples = history.samples(last);
    // A stretch at full speed has many collections in one step, so the time tells which it is.
    const std::vector<CollectionRecord> records = history.collections(0, last, UINT32_MAX);
    const auto ofCollection = [&](auto describe) {
        return [&, describe](size_t row) {
            const Sample& sample = samples[row];
            const auto found = std::ranges::partition_point(records, [&](const CollectionRecord& record) {
                return std::pair(record.lastStep, record.end) < std::pair(sample.step, sample.time);
            });
            const bool isIn = found != records.end() && found->firstStep <= sample.step && found->start <= sample.time;
            return isIn ? describe(*found) : QString();
        };
    };
    const CsvColumn more[] = {
        {"step", [&](size_t row) { return QString::number(samples[row].step); }},
        {"collection", ofCollection([](const CollectionRecord& record) { return QString::number(record.number); })},
        {"cause", ofCollection([](const CollectionRecord& record) { return causeName(record.cause); })},
    };
    return samplesAsCsv(samples, more);
}

} // namespace gclab
