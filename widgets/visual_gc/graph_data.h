#pragma once

#include "widgets/visual_gc/heap_shape.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace gclab {

struct GraphPoint {
    Duration time{};
    HeapUsage usage;
    SpaceUsage methodArea;
    uint64_t loaded = 0, unloaded = 0;
    /// The shares of the time until the next point that went to each.
    double collecting = 0, compiling = 0, loading = 0;
};

/// What Visual GC's graphs show, of the lab's heap or of a real JVM's, apart from how they are drawn.
struct GraphData {
    Q_DECLARE_TR_FUNCTIONS(GraphData)

public:
    struct Levels {
        double used, capacity, maximum;
    };

    std::vector<GraphPoint> points; ///< in order, and at least one
    GraphPoint present;             ///< what the titles tell of; the last point, unless the user has gone back
    HeapShape shape;
    /// For the present, the longest wording first. For a space, what follows its sizes; otherwise the whole title.
    std::map<Strip, QStringList> totals;
    bool isSampled = false; ///< from a real JVM, which has a compiler, and ran before the first point
    bool methodAreaMatters = true;
    Bytes cycleThreshold;
    QString clock; ///< what kind of time the axis has

    /// From the top, without those that have nothing to show. In little room, the method area has none until it
    /// matters.
    std::vector<Strip> strips(bool isRoomy) const;
    /// Whether the strip shows time spent, and not an amount.
    bool showsWork(Strip strip) const;
    Levels levels(Strip strip, const GraphPoint& point) const;
    /// The longest wording first. For a point under the pointer, or else for the present and the totals.
    QStringList titles(Strip strip, const GraphPoint* pointedAt) const;
    QString timeText(Duration time) const;

    // Wordings for `totals`.
    static QStringList collectionTotals(uint64_t count, Duration time);
    static QStringList cycleTotals(uint64_t cycles, uint64_t pauses, uint64_t full);
    static QStringList pauseTotals(uint64_t count, Duration time, const QString& lastCause);
    static QString classTotals(const GraphPoint& point);

private:
    QString titleOfWork(Strip strip, const GraphPoint& point) const;
};

/// "0:07", "12:30", "3:05:00"
QString clockText(Duration time);

} // namespace gclab
