#include "widgets/visual_gc/heap_shape.h"

#include "widgets/theme/theme.h"

namespace gclab {

HeapShape::HeapShape(const HeapUsage& usage, bool hasRegions, bool hasPermGen)
    : hasEden_(hasRegions || usage.eden.maximum > 0_B), hasOld_(hasRegions || usage.old.maximum > 0_B),
      hasPermGen_(hasPermGen), hasSurvivor_{!hasRegions && usage.survivors[0].maximum > 0_B,
                                            hasRegions || usage.survivors[1].maximum > 0_B} {}

bool HeapShape::has(Strip strip) const {
    switch (strip) {
    case Strip::Eden: return hasEden_;
    case Strip::Survivor0: return hasSurvivor_[0];
    case Strip::Survivor1: return hasSurvivor_[1];
    case Strip::Old: return hasOld_;
    default: return true;
    }
}

QStringList HeapShape::namesOf(Strip space) const {
    const int survivor = space == Strip::Survivor0 ? 0 : 1;
    switch (space) {
    case Strip::Eden: return {hasSurvivor_[1] ? tr("Eden") : tr("Young")};
    case Strip::Survivor0:
    case Strip::Survivor1:
        if (!hasEden_ && !hasOld_) return {tr("Half %1").arg(survivor)};
        if (!hasSurvivor_[0]) return {tr("Survivors"), tr("Survivor")};
        return {tr("Survivor %1").arg(survivor), tr("S%1").arg(survivor)};
    case Strip::Old: return {hasEden_ ? tr("Old") : tr("Heap")};
    default: return hasPermGen_ ? QStringList{tr("Perm")} : QStringList{tr("Metaspace"), tr("Meta")};
    }
}

const SpaceUsage& spaceOf(Strip space, const HeapUsage& usage, const SpaceUsage& methodArea) {
    switch (space) {
    case Strip::Eden: return usage.eden;
    case Strip::Survivor0: return usage.survivors[0];
    case Strip::Survivor1: return usage.survivors[1];
    case Strip::Old: return usage.old;
    default: return methodArea;
    }
}

QColor colourOf(Strip strip, const Theme& theme) {
    switch (strip) {
    case Strip::Compiler: return theme.humongous;
    case Strip::GcTime: return theme.stopped;
    case Strip::Eden: return theme.eden;
    case Strip::Survivor0:
    case Strip::Survivor1: return theme.survivor;
    case Strip::Old: return theme.old;
    default: return theme.neutral;
    }
}

} // namespace gclab
