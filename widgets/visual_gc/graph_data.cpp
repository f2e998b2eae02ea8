#include "widgets/visual_gc/graph_data.h"

#include "widgets/text/quantities.h"

#include <algorithm>

namespace gclab {

std::vector<Strip> GraphData::strips(bool isRoomy) const {
    using enum Strip;
    std::vector<Strip> shown = {Compiler, Classes, GcTime, Eden, Survivor0, Survivor1, Old, MethodArea};
    std::erase_if(shown, [&](Strip strip) {
        if (strip == Compiler) return !isSampled;
        return strip == Classes || strip == MethodArea ? !isRoomy && !methodAreaMatters : !shape.has(strip);
    });
    return shown;
}

bool GraphData::showsWork(Strip strip) const {
    return strip == Strip::Classes ? isSampled : strip < Strip::Eden;
}

GraphData::Levels GraphData::levels(Strip strip, const GraphPoint& point) const {
    switch (strip) {
    case Strip::Compiler: return {point.compiling, 0, 0};
    case Strip::Classes: return {isSampled ? point.loading : double(point.loaded) - double(point.unloaded), 0, 0};
    case Strip::GcTime: return {point.collecting, 0, 0};
    default: break;
    }
    const SpaceUsage& space = spaceOf(strip, point.usage, point.methodArea);
    return {space.used.real(), space.capacity.real(), space.maximum.real()};
}

QString GraphData::timeText(Duration time) const {
    return isSampled ? clockText(time) : durationText(time);
}

QString GraphData::titleOfWork(Strip strip, const GraphPoint& point) const {
    const QString time = timeText(point.time), share = percentText(100 * levels(strip, point).used);
    if (strip == Strip::Classes) return classTotals(point);
    if (strip == Strip::Compiler) return tr("At %1: compiling for %2 of the time").arg(time, share);
    if (isSampled) return tr("At %1: collecting for %2 of the time").arg(time, share);
    return (point.collecting > 0 ? tr("At %1: a pause") : tr("At %1: the program runs")).arg(time);
}

QStringList GraphData::titles(Strip strip, const GraphPoint* pointedAt) const {
    const GraphPoint& point = pointedAt ? *pointedAt : present;
    const QStringList tails = pointedAt || !totals.contains(strip) ? QStringList() : totals.at(strip);
    if (strip < Strip::Eden) return tails.isEmpty() ? QStringList{titleOfWork(strip, point)} : tails;

    const SpaceUsage& space = spaceOf(strip, point.usage, point.methodArea);
    const QString name = shape.namesOf(strip).first(), brief = tr("%1: %2").arg(name, sizeText(space.used));
    const QString whole =
        strip == Strip::MethodArea && !isSampled
            ? brief
            : tr("%1 (%2, %3): %4").arg(name, sizeText(space.maximum), sizeText(space.capacity), sizeText(space.used));
    QStringList wordings;
    for (const QString& head : {whole, brief})
        for (const QString& tail : tails) wordings << tr("%1 · %2").arg(head, tail);
    return wordings << whole << brief;
}

QStringList GraphData::collectionTotals(uint64_t count, Duration time) {
    return {tr("%n collection(s), %1", nullptr, int(count)).arg(durationText(time)),
            tr("%n GC(s)", nullptr, int(count))};
}

QStringList GraphData::cycleTotals(uint64_t cycles, uint64_t pauses, uint64_t full) {
    const QString begun = tr("%n cycle(s)", nullptr, int(cycles));
    return {tr("%1, %n pause(s), %2 full", nullptr, int(pauses)).arg(begun, countText(full)), begun};
}

QStringList GraphData::pauseTotals(uint64_t count, Duration time, const QString& lastCause) {
    const QString brief = tr("%n pause(s), %1", nullptr, int(count)).arg(durationText(time));
    const QString whole = tr("GC time: %1").arg(brief);
    if (lastCause.isEmpty()) return {whole};
    return {tr("%1 · %2").arg(whole, lastCause), tr("%1 · %2").arg(brief, lastCause), whole};
}

QString GraphData::classTotals(const GraphPoint& point) {
    return tr("Classes: %1 loaded, %2 unloaded").arg(countText(point.loaded), countText(point.unloaded));
}

QString clockText(Duration time) {
    const long long seconds = std::chrono::floor<std::chrono::seconds>(time).count(), minutes = seconds / 60;
    return minutes < 60 ? QString::asprintf("%lld:%02lld", minutes, seconds % 60)
                        : QString::asprintf("%lld:%02lld:%02lld", minutes / 60, minutes % 60, seconds % 60);
}

} // namespace gclab
