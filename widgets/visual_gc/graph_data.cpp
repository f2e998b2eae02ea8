#include "widgets/visual_gc/graph_data.h"

#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <algorithm>

namespace gclab {
namespace {

const SpaceUsage& spaceOf(Strip strip, const HeapUsage& usage) {
    if (strip == Strip::Eden) return usage.eden;
    return strip == Strip::Old ? usage.old : usage.survivors.at(strip == Strip::Survivor0 ? 0 : 1);
}

QStringList withCollections(const QString& title, uint32_t count, Duration time) {
    return {GraphData::tr("%1 · %n collection(s), %2", nullptr, int(count)).arg(title, durationText(time)),
            GraphData::tr("%1 · %n GC(s)", nullptr, int(count)).arg(title), title};
}

} // namespace

std::vector<Strip> GraphData::strips(bool isRoomy) const {
    using enum Strip;
    const bool showsClasses = isRoomy || metaspace.unloaded > 0 || metaspace.used * 10 >= metaspace.threshold;
    std::vector<Strip> shown = {Classes, GcTime, Eden, Survivor0, Survivor1, Old, Metaspace};
    std::erase_if(shown, [&](Strip strip) {
        return strip == Survivor0 ? hasRegions : (strip == Classes || strip == Metaspace) && !showsClasses;
    });
    return shown;
}

GraphData::Levels GraphData::levels(Strip strip, const Sample& sample) const {
    switch (strip) {
    case Strip::Classes: return {double(sample.classesLoaded - sample.classesUnloaded), 0, 0};
    case Strip::GcTime: return {sample.collecting ? 1.0 : 0.0, 0, 0};
    case Strip::Metaspace: return {sample.metaspace.real(), 0, std::max(metaspace.threshold, metaspace.maximum).real()};
    default: break;
    }
    const SpaceUsage& space = spaceOf(strip, sample.usage);
    return {space.used.real(), space.capacity.real(), space.maximum.real()};
}

QColor GraphData::colourOf(Strip strip, const Theme& theme) {
    return std::array{theme.neutral,  theme.stopped, theme.eden,   theme.survivor,
                      theme.survivor, theme.old,     theme.neutral}
        .at(size_t(strip));
}

QString GraphData::nameOf(Strip strip) const {
    switch (strip) {
    case Strip::Eden: return tr("Eden");
    case Strip::Survivor0: return tr("Survivor 0");
    case Strip::Survivor1: return hasRegions ? tr("Survivors") : tr("Survivor 1");
    case Strip::Old: return tr("Old");
    default: return metaspace.permGen ? tr("Perm") : tr("Metaspace");
    }
}

QStringList GraphData::titles(Strip strip, const Sample* pointedAt) const {
    const Sample& sample = pointedAt ? *pointedAt : samples.back();
    if (strip == Strip::Classes)
        return {tr("Classes: %1 loaded, %2 unloaded")
                    .arg(countText(sample.classesLoaded), countText(sample.classesUnloaded))};
    if (strip == Strip::GcTime && !pointedAt) return titlesOfGcTime();
    if (strip == Strip::GcTime)
        return {
            (sample.collecting ? tr("At %1: a pause") : tr("At %1: the program runs")).arg(durationText(sample.time))};
    if (strip == Strip::Metaspace) {
        const QString title = tr("%1: %2").arg(nameOf(strip), sizeText(sample.metaspace));
        return {pointedAt ? title : tr("%1 · GC at %2").arg(title, sizeText(metaspace.threshold)), title};
    }
    const SpaceUsage& space = spaceOf(strip, sample.usage);
    const QString title =
        tr("%1 (%2, %3): %4")
            .arg(nameOf(strip), sizeText(space.maximum), sizeText(space.capacity), sizeText(space.used));
    if (!pointedAt && strip == Strip::Eden) return withCollections(title, counters.young, counters.youngTime);
    if (!pointedAt && strip == Strip::Old) return titlesOfOld(title);
    return {title};
}

/// Visual GC counts the two pauses of a cycle as two full collections. They are neither.
QStringList GraphData::titlesOfOld(const QString& title) const {
    if (counters.cycles == 0) return withCollections(title, counters.full, counters.fullTime);
    const QString cycles = tr("%n cycle(s)", nullptr, int(counters.cycles));
    const QString counts =
        tr("%1, %n pause(s), %2 full", nullptr, int(counters.cyclePauses)).arg(cycles, countText(counters.full));
    const QString brief = tr("%1: %2").arg(nameOf(Strip::Old), sizeText(samples.back().usage.old.used));
    return {tr("%1 · %2").arg(title, counts), tr("%1 · %2").arg(brief, counts), tr("%1 · %2").arg(brief, cycles)};
}

QStringList GraphData::titlesOfGcTime() const {
    const int count = int(counters.young + counters.full + counters.cyclePauses);
    const QString time = durationText(counters.youngTime + counters.fullTime + counters.cyclePauseTime);
    const QString brief = tr("%n pause(s), %1", nullptr, count).arg(time), totals = tr("GC time: %1").arg(brief);
    if (!counters.lastCause) return {totals};
    const QString cause = causeName(*counters.lastCause);
    return {tr("%1 · %2").arg(totals, cause), tr("%1 · %2").arg(brief, cause), totals};
}

} // namespace gclab
