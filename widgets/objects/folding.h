#pragma once

#include "core-gc/base/function_ref.h"
#include "widgets/picture/object_box.h"

#include <map>

namespace gclab {

/// The room for one space: rows of equal slots, of which a small object takes two.
struct Grid {
    int columns = 0;
    int rows = 0;

    int slotCount() const { return columns * rows; }
    bool operator==(const Grid&) const = default;
};

/// Fits the blocks of one space into its grid, in address order, by folding some of them.
///
/// It remembers its folds and its cells' slots, and changes them only when the grid overflows or the space is emptied.
/// That keeps the picture still: new objects take the next free slots, and one that leaves leaves a hole.
class BoxFolding {
public:
    using SpanOf = FunctionRef<int(const Block&)>;

    std::vector<Cell> arrange(const Showing& showing, SpaceId space, Grid grid, SpanOf spanOf);

    /// The next arrangement shows as many blocks as it can from there on.
    void open(Address address) { toOpen_ = address; }

private:
    struct Fold {
        Range range;
        int span;
        bool yields; ///< to the objects that a compaction slides into its range
    };
    class Arranger;

    void forgetIfStale(const Showing& showing, Range space, Grid grid);

    std::vector<Fold> folds_;
    std::map<std::pair<Address, ObjectId>, int> slots_;
    std::optional<Address> toOpen_;

    // What the memory is good for:
    Grid grid_;
    ObjectId firstObject_ = ObjectId::None;
    uint32_t collection_ = 0;
    uint32_t fullCollections_ = 0;
    bool marking_ = false;
    Position position_;
};

} // namespace gclab
