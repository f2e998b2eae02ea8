#pragma once

#include "core-gc/journal/history/history.h"

#include <unordered_map>

namespace gclab {

/// Decides which happenings are steps of their own. The first few of each sort are; once a sort has been seen often
/// enough in a phase, or between two collections, further ones in a row fold into one step. It never looks ahead, so
/// the machine need not run beyond what the user has asked for.
class Folding {
public:
    explicit Folding(uint32_t shownBeforeFolding) : shownBeforeFolding_(shownBeforeFolding) {}

    /// Whether the happening, which has just been applied to `scene`, is a repeat. If so, it joins the open fold.
    bool absorb(const Happening& happening, const Scene& scene);

    /// Closes the open fold and says what was in it.
    std::vector<FoldedGroup> takeGroups();

private:
    /// Counts it if not.
    bool hasSeenEnough(uint64_t sort);

    uint32_t shownBeforeFolding_;
    uint32_t repeatsInARow_ = 0;
    std::unordered_map<uint64_t, uint32_t> timesSeen_;
    std::array<uint64_t, 64> seenEnough_{}; // some of its keys that have reached the limit, which spares most lookups
    std::vector<FoldedGroup> groups_;
    std::vector<uint64_t> groupKeys_;
};

} // namespace gclab
