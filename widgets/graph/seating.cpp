#include "widgets/graph/seating.h"

#include <cmath>
#include <set>

namespace gclab {
namespace {

using Seat = Seating::Seat;

/// The free seat nearest to the wish, from `firstColumn` on. Another row is better than another column.
std::optional<Seat> nearestFree(const std::set<Seat>& taken, const Seating::Grid& grid, int firstColumn, int column,
                                double row) {
    std::optional<Seat> best;
    double least = 0;
    for (int x = firstColumn; x < grid.columns; ++x)
        for (int y = 0; y < grid.rows; ++y) {
            const double cost = 4.5 * std::abs(x - column) + std::abs(y - row) + (y < row ? 0.1 : 0);
            if ((best && cost >= least) || taken.contains({x, y})) continue;
            best = {x, y};
            least = cost;
        }
    return best;
}

} // namespace

void Seating::arrange(const Excerpt& excerpt, const Grid& grid) {
    std::map<ObjectId, Seat> seats;
    seatLive(excerpt, grid, seats);

    std::set<int> taken;
    for (const ObjectId object : excerpt.garbage)
        if (const auto old = objects_.find(object);
            old != objects_.end() && old->second.row == Seat::garbageRow && old->second.column < grid.garbageColumns)
            taken.insert(seats.insert(*old).first->second.column);
    int next = 0;
    for (const ObjectId object : std::set(excerpt.garbage.begin(), excerpt.garbage.end())) {
        if (seats.contains(object)) continue;
        while (taken.contains(next)) ++next;
        seats[object] = {next++, Seat::garbageRow};
    }
    objects_ = std::move(seats);
    seatRoots(excerpt, grid);
}

void Seating::seatLive(const Excerpt& excerpt, const Grid& grid, std::map<ObjectId, Seat>& seats) const {
    std::set<Seat> taken;
    for (const Excerpt::Node& node : excerpt.live) {
        const auto old = objects_.find(node.object);
        if (old == objects_.end()) continue;
        const Seat seat = old->second;
        if (seat.row == Seat::garbageRow || seat.row >= grid.rows || seat.column >= grid.columns) continue;
        seats[node.object] = seat;
        taken.insert(seat);
    }

    // Laid out afresh, each branch gets as many rows as it has leaves, as far as the grid has them.
    std::vector<double> leaves(excerpt.live.size()), nextRow(excerpt.live.size());
    double allLeaves = 0, nextTopRow = 0;
    for (size_t i = leaves.size(); i-- > 0;) {
        leaves[i] = std::max(1.0, leaves[i]);
        (excerpt.live[i].parent ? leaves[*excerpt.live[i].parent] : allLeaves) += leaves[i];
    }
    const double rowsPerLeaf = std::min(1.0, grid.rows / std::max(1.0, allLeaves));

    for (size_t i = 0; i < excerpt.live.size(); ++i) {
        const Excerpt::Node& node = excerpt.live[i];
        const int column = node.parent ? seats.at(excerpt.live[*node.parent].object).column + 1
                           : node.root ? 0
                                       : std::max(0, grid.columns - 1 - node.depthBelow);
        double& cursor = node.parent ? nextRow[*node.parent] : nextTopRow;
        const double row = std::floor(cursor + 0.01);
        cursor += leaves[i] * rowsPerLeaf;

        const auto old = seats.find(node.object);
        const bool mustMove = old == seats.end() ||
                              (node.parent && old->second.column < column && column + node.depthBelow < grid.columns);
        if (mustMove)
            if (const auto seat = nearestFree(taken, grid, old == seats.end() ? 0 : column, column, row)) {
                if (old != seats.end()) taken.erase(old->second);
                taken.insert(seats[node.object] = *seat);
            }
        nextRow[i] = seats.at(node.object).row;
    }
}

void Seating::seatRoots(const Excerpt& excerpt, const Grid& grid) {
    std::vector<std::pair<uint64_t, ObjectId>> roots;
    for (const SceneRoot& root : excerpt.roots) roots.emplace_back(root.key(), root.target);
    if (!excerpt.heldByOthers.empty()) roots.emplace_back(otherRoots, excerpt.heldByOthers.front());

    std::map<uint64_t, int> rows;
    std::set<Seat> taken;
    for (const auto& [key, target] : roots)
        if (const auto old = rootRows_.find(key); old != rootRows_.end() && old->second < grid.rootRows)
            taken.insert({0, rows[key] = old->second});
    for (const auto& [key, target] : roots) {
        if (rows.contains(key)) continue;
        const auto seat = objects_.find(target);
        const double row = seat == objects_.end() ? 0 : std::max(0, seat->second.row) * grid.rootRows / grid.rows;
        const Seat free = nearestFree(taken, {1, grid.rootRows}, 0, 0, row).value_or(Seat());
        rows[key] = taken.insert(free).first->row;
    }
    rootRows_ = std::move(rows);
}

std::vector<ObjectId> Seating::familiar() const {
    std::vector<ObjectId> objects;
    for (const bool garbage : {false, true})
        for (auto entry = objects_.rbegin(); entry != objects_.rend(); ++entry)
            if ((entry->second.row == Seat::garbageRow) == garbage) objects.push_back(entry->first);
    return objects;
}

} // namespace gclab
