#pragma once

#include "core-gc/statistics/diagnosis.h"
#include "widgets/statistics/figure_grid.h"

namespace gclab {

class Lifetimes;

/// Throughput, the pauses' count, longest and total, then the rates, the footprint and fragmentation.
std::vector<FigureGrid::Tile> tilesOf(const Statistics& run);

/// "92% of objects are dead by age 8."
QString lifetimeSummary(const Lifetimes& lifetimes);

/// For a label: with no line break between a number and its unit.
QString keepingUnits(QString text);

/// "Heap too small"
QString troubleName(Trouble trouble);
/// What has been seen, with its numbers, and what the flags should change.
QString diagnosisText(const Diagnosis& diagnosis, const Statistics& run);

} // namespace gclab
