#pragma once

#include "widgets/graph/excerpt.h"

#include <map>

namespace gclab {

/// Gives each root and object of the Graph view a seat in a grid, an object to the right of what reaches it. A seat is
/// kept from step to step: an object moves only when it becomes garbage, or when it no longer lies to the right of what
/// reaches it and there is room for it there.
class Seating {
public:
    struct Grid {
        int columns = 1, rows = 1, rootRows = 2, garbageColumns = 1;
    };
    struct Seat {
        static constexpr int garbageRow = -1;
        int column, row;

        auto operator<=>(const Seat&) const = default;
    };
    /// The key of the seat that the roots with none of their own share.
    static constexpr uint64_t otherRoots = UINT64_MAX;

    /// The excerpt must fit the grid.
    void arrange(const Excerpt& excerpt, const Grid& grid);

    const std::map<ObjectId, Seat>& objects() const { return objects_; }
    /// By SceneRoot::key.
    const std::map<uint64_t, int>& rootRows() const { return rootRows_; }
    /// Those with a seat: the live ones, and then the garbage, the newest first.
    std::vector<ObjectId> familiar() const;

private:
    void seatLive(const Excerpt& excerpt, const Grid& grid, std::map<ObjectId, Seat>& seats) const;
    void seatRoots(const Excerpt& excerpt, const Grid& grid);

    std::map<ObjectId, Seat> objects_;
    std::map<uint64_t, int> rootRows_;
};

} // namespace gclab
