#pragma once

// Looks into stretches of the heap that have too many blocks to show, at a cost that does not grow with their number.

#include "widgets/picture/showing.h"

namespace gclab {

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
