#pragma once

#include "core-gc/base/function_ref.h"
#include "widgets/heap/showing.h"

#include <map>

namespace gclab {

/// The room for one space: rows of equal slots, of which a small object takes two.
struct Grid {
    int columns = 0;
    int rows = 0;

    int slotCount() const { return columns * rows; }
    bool operator==(const Grid&) const = default;
};

/// One box of the Objects view, before it has pixels.
struct Cell {
    enum class Kind : uint8_t {
        Single,
        Fold,   ///< several blocks
        Buffer, ///< the unused rest of a TLAB or a promotion buffer
    };
    Kind kind;
    Range range;
    int span;
    ObjectId object = ObjectId::None;
    int slot = 0; ///< counted row by row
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

/// What a fold holds.
struct FoldSurvey {
    size_t objects = 0;
    bool exact = true;         ///< if not, all the rest comes from samples
    size_t live = 0;           ///< not garbage
    std::optional<Block> like; ///< one of them, if all have one type
    bool sameSize = true;
    std::vector<Shade> shades;    ///< at even distances
    Shade shade = Shade::Garbage; ///< for the box as a whole
};

FoldSurvey survey(const Showing& showing, Range fold, int samples);

/// The blocks of a space that most deserve a box of their own, best first. Of a long run of like objects, only its
/// ends.
std::vector<Block> blocksByInterest(const Showing& showing, Range space, size_t longRun);

} // namespace gclab
