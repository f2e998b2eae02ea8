#include "widgets/statistics/plots.h"

#include "core-gc/statistics/comparison.h"
#include "widgets/text/quantities.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

#include <bit>
#include <cmath>
#include <map>

namespace gclab {
namespace {

struct PlotText {
    Q_DECLARE_TR_FUNCTIONS(Plots)
};

using Style = ChartSeries::Style;

double logOf(Duration duration) {
    return std::log10(double(std::max<int64_t>(1, duration.count())));
}

QString nanosecondsText(double nanoseconds) {
    return durationText(Duration(std::llround(nanoseconds)));
}

/// From zero to a little above `most`, with a tick every `step`.
ChartAxis evenAxis(double most, double step, const std::function<QString(double)>& label) {
    ChartAxis axis{0, std::max(most, step) * 1.04};
    for (int i = 0; i * step <= axis.high; ++i) axis.ticks.emplace_back(i * step, i == 0 ? "0" : label(i * step));
    return axis;
}

/// 1, 2 or 5 times a power of ten, so that there are at most about four ticks.
double decimalStep(double most) {
    const double rough = std::max(1.0, most / 4), power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

ChartAxis sizeAxis(double most) {
    return evenAxis(most, double(std::bit_ceil(uint64_t(most / 4.2) + 1)),
                    [](double bytes) { return sizeText(Bytes(uint64_t(bytes))); });
}

/// Logarithmic, and at least a factor of ten wide.
ChartAxis durationAxis(double lowest, double highest) {
    const double pad = std::max(0.25, (1.1 - (highest - lowest)) / 2);
    ChartAxis axis{lowest - pad, highest + pad};
    const double decades = axis.high - axis.low;
    for (int power = 0; power<axis.high; power += decades> 4.5 ? 2 : 1)
        for (const double factor : {1.0, 3.0}) {
            const double at = power + std::log10(factor);
            if ((factor == 1 || decades < 2) && at > axis.low + decades / 20 && at < axis.high - decades / 12)
                axis.ticks.emplace_back(at, nanosecondsText(std::pow(10, at)));
        }
    return axis;
}

QPolygonF pointsOf(Overlay overlay, const Trial& trial) {
    QPolygonF points;
    const Pauses& pauses = trial.statistics.pauses;
    if (pauses.count() == 0) return points;
    if (overlay == Overlay::PauseLengths) {
        // Each further nine of the percentile gets the same width, because the rare long pauses are what matters.
        for (int i = 0; i <= 35; ++i)
            points.append({i / 10.0, logOf(pauses.percentile(i > 32 ? 100 : 100 - 100 * std::pow(10, -i / 10.0)))});
        return points;
    }
    if (overlay == Overlay::TimePaused) {
        points.append({0, 0});
        for (const PauseMark& mark : trial.marks) points.append({mark.allocated.real(), double(mark.paused.count())});
        points.append({trial.statistics.allocated.real(), double(pauses.total().count())});
        return points;
    }
    // Only the peak of each stretch, because a dozen sawteeth on top of each other show nothing.
    const double stretch = trial.statistics.allocated.real() / 12 + 1;
    for (const PauseMark& mark : trial.marks) {
        const QPointF point(mark.allocated.real(), mark.used.real());
        if (points.isEmpty() || int(points.last().x() / stretch) != int(point.x() / stretch))
            points.append(point);
        else if (point.y() >= points.last().y())
            points.last() = point;
    }
    return points;
}

} // namespace

ChartData lifetimePlot(const Lifetimes& lifetimes, const Theme& theme) {
    ChartData plot{.placeholder = PlotText::tr("Too few objects have been recorded yet.")};
    const std::vector<Lifetimes::Survival> curve = lifetimes.curve();
    if (curve.empty()) return plot;
    QPolygonF points{QPointF(0, 100)};
    for (const Lifetimes::Survival& each : curve) points.append({double(points.size()), each.percent});
    plot.series.push_back({Style::Area, theme.eden, points});

    const size_t places = std::max<size_t>(curve.size(), 5), stride = (places + 4) / 5;
    plot.x = {-0.04 * double(places), 1.06 * double(places), {{0, "0"}}, PlotText::tr("age, in objects made since")};
    for (size_t place = stride; place <= places; place += stride) {
        const uint64_t age = uint64_t(1) << (place - 1);
        plot.x.ticks.emplace_back(place, age < 1024        ? countText(age)
                                         : age < (1 << 20) ? countText(age >> 10) + 'K'
                                                           : countText(age >> 20) + 'M');
    }
    plot.y = evenAxis(100, 50, percentText);
    return plot;
}

ChartData pauseHistogram(const Pauses& pauses, const Theme& theme) {
    ChartData plot{.placeholder = PlotText::tr("No pause has ended yet.")};
    if (pauses.count() == 0) return plot;
    plot.x = durationAxis(logOf(pauses.bins().front().longest), logOf(pauses.longest()));
    const double width = plot.x.high - plot.x.low > 2.5 ? 0.2 : 0.1; // in decades
    plot.barWidth = width * 0.78;
    const auto barOf = [&](const Pauses::Bin& bin) { return int(logOf(bin.longest) / width); };

    const std::pair<QString, QColor> kinds[] = {
        {PlotText::tr("young"), theme.eden}, {PlotText::tr("full"), theme.stopped}, {PlotText::tr("cycle"), theme.old}};
    std::map<int, double> stacks;
    for (size_t kind = 0; kind < std::size(kinds); ++kind) {
        std::map<int, double> bars;
        for (const Pauses::Bin& bin : pauses.bins())
            if (bin.counts[kind] != 0) bars[barOf(bin)] += bin.counts[kind], stacks[barOf(bin)] += bin.counts[kind];
        if (bars.empty()) continue;
        plot.series.push_back({Style::Bars, kinds[kind].second, {}, kind, kinds[kind].first});
        for (const auto& [bar, count] : bars) plot.series.back().points.append({(bar + 0.5) * width, count});
    }
    double tallest = 0;
    for (const auto& [bar, count] : stacks) tallest = std::max(tallest, count);
    plot.y = evenAxis(tallest * 1.8, decimalStep(tallest * 2), [](double count) { return countText(uint64_t(count)); });
    return plot;
}

QColor colourOfRow(size_t row, const Theme& theme) {
    static constexpr QRgb onDark[] = {0x5fa5f5, 0xf2b93b, 0x2fc49c, 0xf27d6b, 0xcf93d9, 0x7fe0ee, 0xe6e9ef};
    static constexpr QRgb onLight[] = {0x2b6cdf, 0xc98a00, 0x0f9470, 0xd9482f, 0x9a4bc0, 0x1aa3b8, 0x30363f};
    const size_t index = row % std::size(onDark);
    return {theme.isDark() ? onDark[index] : onLight[index]};
}

ChartData overlayPlot(Overlay overlay, const Comparison& comparison, std::optional<size_t> chosen, const Theme& theme) {
    ChartData plot{.placeholder = PlotText::tr("No collector has paused.")};
    double right = 0, low = INFINITY, high = 0;
    for (size_t row = 0; row < comparison.rows.size(); ++row) {
        const QPolygonF points = pointsOf(overlay, comparison.rows[row].typical());
        if (points.isEmpty()) continue;
        const QRectF box = points.boundingRect();
        right = std::max(right, box.right()), low = std::min(low, box.top()), high = std::max(high, box.bottom());
        const bool faint = chosen && chosen != row;
        plot.series.insert(faint ? plot.series.begin() : plot.series.end(),
                           {faint ? Style::Faint : Style::Line, colourOfRow(row, theme), points, row});
    }
    if (plot.series.empty()) return plot;
    if (overlay == Overlay::PauseLengths) {
        plot.x = {-0.08,
                  3.85,
                  {{std::log10(2), percentText(50)},
                   {1, percentText(90)},
                   {2, percentText(99)},
                   {3.5, PlotText::tr("longest")}},
                  PlotText::tr("percentile of the pauses")};
        plot.y = durationAxis(low, high);
        return plot;
    }
    plot.x = sizeAxis(right);
    plot.x.high *= 1.05; // room for the last label
    plot.x.title = PlotText::tr("allocated so far");
    plot.y = overlay == Overlay::TimePaused ? evenAxis(high, decimalStep(high), nanosecondsText) : sizeAxis(high);
    return plot;
}

} // namespace gclab
