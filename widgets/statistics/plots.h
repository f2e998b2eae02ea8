#pragma once

// What each chart of the statistics and of the comparison shows.

#include "widgets/statistics/chart.h"

#include <optional>

namespace gclab {

class Lifetimes;
class Pauses;
struct Comparison;
struct Theme;

ChartData lifetimePlot(const Lifetimes& lifetimes, const Theme& theme);
ChartData pauseHistogram(const Pauses& pauses, const Theme& theme);

enum class Overlay : uint8_t { PauseLengths, TimePaused, HeapAfterPause };

/// A line for each row. If one is `chosen`, the others are faint.
ChartData overlayPlot(Overlay overlay, const Comparison& comparison, std::optional<size_t> chosen, const Theme& theme);
QColor colourOfRow(size_t row, const Theme& theme);

} // namespace gclab
