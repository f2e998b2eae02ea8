#include "widgets/picture/arrow_router.h"

#include <QLineF>

#include <algorithm>

namespace gclab {

ArrowRouter::ArrowRouter(const std::vector<QRectF>& obstacles, double em) : em_(em) {
    std::vector<QRectF> sorted = obstacles;
    std::ranges::sort(sorted, {}, [](const QRectF& rect) { return std::pair(rect.top(), rect.left()); });
    const double margin = 0.14 * em;
    for (const QRectF& rect : sorted) {
        if (rows_.empty() || rect.top() > rows_.back().top) rows_.push_back({rect.top(), rect.bottom(), {}});
        Row& row = rows_.back();
        row.bottom = std::max(row.bottom, rect.bottom());
        if (!row.taken.empty() && rect.left() - margin < row.taken.back().second)
            row.taken.back().second = std::max(row.taken.back().second, rect.right() + margin);
        else
            row.taken.emplace_back(rect.left() - margin, rect.right() + margin);
    }
}

int ArrowRouter::rowOf(const QRectF& rect) const {
    return std::max(0, int(std::ranges::upper_bound(rows_, rect.center().y(), {}, &Row::top) - rows_.begin()) - 1);
}

double ArrowRouter::gapNear(int row, double wanted, double goal) const {
    const std::vector<Interval>& taken = rows_[row].taken;
    for (size_t i = 0; i < taken.size(); ++i) {
        if (wanted <= taken[i].first || wanted >= taken[i].second) continue;
        const double clear = 0.2 * em_;
        const double left = std::max(taken[i].first - clear, i == 0 ? 0 : (taken[i - 1].second + taken[i].first) / 2);
        const double right = i + 1 == taken.size()
                                 ? taken[i].second + clear
                                 : std::min(taken[i].second + clear, (taken[i].second + taken[i + 1].first) / 2);
        const auto detour = [&](double x) { return 1.2 * std::abs(x - wanted) + std::abs(x - goal); };
        return left > 0 && detour(left) < detour(right) ? left : right;
    }
    return wanted;
}

ArrowRouter::Interval ArrowRouter::channel(int row) const {
    const double depth = 0.7 * em_;
    if (row == 0) return {rows_.front().top - depth, rows_.front().top};
    return {rows_[row - 1].bottom, row < int(rows_.size()) ? rows_[row].top : rows_.back().bottom + depth};
}

double ArrowRouter::laneIn(int channelAbove, double x1, double x2) {
    const auto [top, bottom] = channel(channelAbove);
    const double spacing = 0.24 * em_;
    const Interval stretch(std::min(x1, x2), std::max(x1, x2));
    std::vector<int> crowding(size_t(std::clamp(int((bottom - top) / spacing), 1, 7)));
    for (auto [used, end] = lanes_.equal_range(channelAbove); used != end; ++used) {
        const auto& [lane, other] = used->second;
        if (other.first < stretch.second && stretch.first < other.second) ++crowding[lane];
    }
    const int lane = int(std::ranges::min_element(crowding) - crowding.begin());
    lanes_.insert({channelAbove, {lane, stretch}});
    const int side = lane % 2 == 0 ? lane / 2 : -(lane + 1) / 2; // 0, -1, 1, -2, ...
    return (top + bottom) / 2 + side * spacing;
}

double ArrowRouter::anchor(const QRectF& rect, double wanted, int nextRow) const {
    const double inset = std::min(0.5 * em_, rect.width() / 2), left = rect.left() + inset,
                 right = rect.right() - inset;
    const double x = std::max(left, std::min(wanted, right));
    const double gap = nextRow < 0 ? x : gapNear(nextRow, x, x);
    return gap >= left && gap <= right ? gap : x;
}

/// Over the row or under it, whichever has more room; a row that is empty just there counts as room.
QPainterPath ArrowRouter::alongRow(int row, QPointF from, QPointF to, double height) {
    const auto isClear = [&](int other) {
        return other < 0 || other >= int(rows_.size()) ||
               std::ranges::none_of(rows_[other].taken, [&](const Interval& taken) {
                   return taken.first < std::max(from.x(), to.x()) && std::min(from.x(), to.x()) < taken.second;
               });
    };
    const auto room = [&](int way) {
        const auto [top, bottom] = channel(way < 0 ? row : row + 1);
        return bottom - top + (isClear(row + way) ? 0.9 * em_ : 0);
    };
    const bool hasStrip = rows_[row].bottom > from.y() + height + 1;
    const int way = !hasStrip && room(1) > room(-1) ? 1 : -1;
    const auto [top, bottom] = channel(way < 0 ? row : row + 1);
    const double lane = laneIn(way < 0 ? row : row + 1, from.x(), to.x()) - (top + bottom) / 2;
    const double edge = from.y() + (way < 0 ? 0 : height), y = edge + way * std::min(0.6 * room(way), 1.1 * em_) + lane;
    return rounded({{from.x(), edge}, {from.x(), y}, {to.x(), y}, {to.x(), edge}});
}

QPainterPath ArrowRouter::route(const QRectF& from, const QRectF& to) {
    if (rows_.empty()) return {};
    const int first = rowOf(from), last = rowOf(to);
    const double lean = to.center().x() >= from.center().x() ? 1 : -1;
    const double nearFrom = from.center().x() + lean * from.width() / 5,
                 nearTo = to.center().x() - lean * to.width() / 10;
    if (first == last) {
        const double x1 = from == to ? from.center().x() - em_ : nearFrom,
                     x2 = from == to ? x1 + 2 * em_ : vacantEntry(to, nearTo, to.top());
        return alongRow(first, {x1, from.top()}, {x2, to.top()}, from.height());
    }

    // xs[i] is where the arrow passes the i-th row on its way. It is worked out backwards, so the arrow comes in
    // straight.
    const int way = last > first ? 1 : -1, count = std::abs(last - first) + 1;
    const auto rowAt = [&](int i) { return first + way * i; };
    const auto channelAfter = [&](int i) { return way > 0 ? rowAt(i + 1) : rowAt(i); };
    std::vector<double> xs(count);
    xs.back() =
        anchor(to, vacantEntry(to, nearTo, way > 0 ? to.top() : to.bottom()), count > 2 ? rowAt(count - 2) : -1);
    for (int i = count - 2; i > 0; --i) xs[i] = gapNear(rowAt(i), xs[i + 1], from.center().x());
    xs.front() = anchor(from, xs[1] > from.left() && xs[1] < from.right() ? xs[1] : nearFrom, -1);

    for (int i = 1; i + 2 < count; ++i) // one detour is easier to follow than a staircase
        if (xs[i + 1] != xs.back() && isFree(rowAt(i + 1), xs[i])) xs[i + 1] = xs[i];

    // The first sideways run may wait for a roomier channel, as long as the way straight on is free.
    const auto depth = [&](int i) { return channel(channelAfter(i)).second - channel(channelAfter(i)).first; };
    int turn = 0;
    for (int i = 1; i < count - 1 && isFree(rowAt(i), xs.front()); ++i)
        if (depth(i) > depth(turn) || xs[i] != xs[i + 1]) turn = i;
    std::fill(xs.begin(), xs.begin() + turn + 1, xs.front());

    std::vector<QPointF> corners{{xs.front(), way > 0 ? from.bottom() : from.top()}};
    for (int i = 0; i + 1 < count; ++i) {
        if (xs[i] == xs[i + 1]) continue;
        const double y = laneIn(channelAfter(i), xs[i], xs[i + 1]);
        corners.insert(corners.end(), {{xs[i], y}, {xs[i + 1], y}});
    }
    corners.emplace_back(xs.back(), way > 0 ? to.top() : to.bottom());
    return rounded(corners);
}

/// Near `wanted`, but clear of the arrows that end on that edge already, as long as the edge has room.
double ArrowRouter::vacantEntry(const QRectF& rect, double wanted, double y) const {
    for (const double ems : {0.0, -1.1, 1.1, -2.2, 2.2}) {
        const double x = wanted + ems * em_;
        const auto isNear = [&](QPointF tip) { return tip.y() == y && std::abs(tip.x() - x) < em_; };
        if (x > rect.left() + 0.8 * em_ && x < rect.right() - 0.8 * em_ && std::ranges::none_of(tips_, isNear))
            return x;
    }
    return wanted;
}

QPainterPath ArrowRouter::rounded(const std::vector<QPointF>& corners) {
    tips_.push_back(corners.back());
    QPainterPath path(corners.front());
    for (size_t i = 1; i + 1 < corners.size(); ++i) {
        const auto towards = [&](size_t other) {
            const QLineF leg(corners[i], corners[other]);
            return leg.length() == 0 ? corners[i] : leg.pointAt(std::min(0.5, 0.9 * em_ / leg.length()));
        };
        path.lineTo(towards(i - 1));
        path.quadTo(corners[i], towards(i + 1));
    }
    path.lineTo(corners.back());
    return path;
}

} // namespace gclab
