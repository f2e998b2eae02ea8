#pragma once

#include <QPainterPath>

#include <map>
#include <vector>

namespace gclab {

/// Leads arrows through the channels between rows of boxes and through the gaps within a row, so that none crosses a
/// label, and gives those that share a channel lanes of their own.
class ArrowRouter {
public:
    /// Obstacles with the same top form a row. Rows must not overlap.
    ArrowRouter(const std::vector<QRectF>& obstacles, double em);

    /// Both ends must lie in rows.
    QPainterPath route(const QRectF& from, const QRectF& to);

private:
    using Interval = std::pair<double, double>;
    struct Row {
        double top, bottom;
        std::vector<Interval> taken; // in order, and apart
    };

    int rowOf(const QRectF& rect) const;
    /// The free x in the row that is closest to `wanted`, leaning towards `goal`.
    double gapNear(int row, double wanted, double goal) const;
    bool isFree(int row, double x) const { return gapNear(row, x, x) == x; }
    /// The top and bottom of the channel above the row.
    Interval channel(int row) const;
    double laneIn(int channelAbove, double x1, double x2);
    double anchor(const QRectF& rect, double wanted, int nextRow) const;
    QPainterPath alongRow(int row, QPointF from, QPointF to, double height);
    double vacantEntry(const QRectF& rect, double wanted, double y) const;
    QPainterPath rounded(const std::vector<QPointF>& corners);

    std::vector<Row> rows_;
    std::multimap<int, std::pair<int, Interval>> lanes_; // by channel: the lane, and the stretch in use
    std::vector<QPointF> tips_;
    double em_;
};

} // namespace gclab
