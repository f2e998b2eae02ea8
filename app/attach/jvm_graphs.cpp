#include "app/attach/jvm_graphs.h"

#include "core-gc/attach/jvm_sample.h"
#include "widgets/text/quantities.h"

#include <algorithm>

namespace gclab {
namespace {

struct JvmGraphs {
    Q_DECLARE_TR_FUNCTIONS(JvmGraphs)
};

GraphPoint graphPointOf(const JvmSample& sample, const JvmSample& next) {
    // A JVM adds a pause to its total only when it ends, and its compilers work side by side, so a share may pass one.
    const auto share = [&](const JvmSample::Work& before, const JvmSample::Work& after) {
        if (next.time <= sample.time) return 0.0;
        return std::clamp(inSeconds(after.time - before.time) / inSeconds(next.time - sample.time), 0.0, 1.0);
    };
    return {sample.time,
            sample.usage,
            sample.methodArea,
            sample.loaded.count,
            sample.unloaded,
            share(sample.collecting(), next.collecting()),
            share(sample.compiled, next.compiled),
            share(sample.loaded, next.loaded)};
}

QStringList totalsOfOld(const JvmFacts& jvm, const JvmSample& now, const HeapShape& shape) {
    if (!shape.has(Strip::Eden)) return {}; // the title of GC time says it all
    if (jvm.fullCount == FullCount::AndCyclePauses)
        return {JvmGraphs::tr("full collections and pauses of cycles: %1, %2")
                    .arg(countText(now.full.count), durationText(now.full.time))};
    QStringList full = GraphData::collectionTotals(now.full.count, now.full.time);
    if (now.cyclePauses.count == 0) return full;
    const QString pauses = JvmGraphs::tr("pauses of cycles: %1, %2")
                               .arg(countText(now.cyclePauses.count), durationText(now.cyclePauses.time));
    return now.full.count == 0 ? QStringList{pauses} : QStringList{full.first() + " · " + pauses} + full;
}

} // namespace

GraphData graphsOf(const JvmFacts& jvm, std::span<const JvmSample* const> samples, const JvmSample& present) {
    GraphData data;
    for (size_t i = 0; i < samples.size(); ++i)
        data.points.push_back(graphPointOf(*samples[i], *samples[std::min(i + 1, samples.size() - 1)]));
    data.present = graphPointOf(present, present);
    data.shape = {present.usage, jvm.hasRegions, jvm.hasPermGen};
    data.isSampled = true;

    const JvmSample::Work gc = present.collecting();
    const QString classes = GraphData::classTotals(data.present);
    data.totals = {
        {Strip::Compiler,
         {JvmGraphs::tr("Compile time: %1 · methods compiled: %2")
              .arg(durationText(present.compiled.time), countText(present.compiled.count))}},
        {Strip::Classes,
         {JvmGraphs::tr("Class loader time: %1 · %2").arg(durationText(present.loaded.time), classes), classes}},
        {Strip::GcTime, GraphData::pauseTotals(gc.count, gc.time, QString::fromStdString(present.lastCause))},
        {Strip::Old, totalsOfOld(jvm, present, data.shape)}};
    // Generational ZGC has no survivor spaces, and counts pauses, of which a collection has several.
    data.totals[Strip::Eden] =
        data.shape.hasAges() ? GraphData::collectionTotals(present.young.count, present.young.time)
                             : QStringList{JvmGraphs::tr("pauses of cycles: %1, %2")
                                               .arg(countText(present.young.count), durationText(present.young.time))};
    if (jvm.fullCount == FullCount::AndCycles)
        data.totals[Strip::GcTime] = {JvmGraphs::tr("GC time, with concurrent work: %1 · cycles and pauses: %2")
                                          .arg(durationText(gc.time), countText(gc.count))};
    return data;
}

} // namespace gclab
