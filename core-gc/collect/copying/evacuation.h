#pragma once

#include "core-gc/collect/card_scan.h"
#include "core-gc/collect/copying/age_table.h"
#include "core-gc/collect/copying/promotion_buffer.h"
#include "core-gc/collect/references/reference_processor.h"

#include <vector>

namespace gclab {

/// What a young collection is asked to do.
struct EvacuationPlan {
    Destination& survivor;
    Destination& old;
    ReferenceProcessor& references;
    RootStrength strength;
    BufferRules survivorBuffers;
    BufferRules oldBuffers;
    uint32_t threshold;
    bool alwaysTenure = false;
    uint32_t workers = 1;
    bool cardsFirst = false;     ///< before the roots
    bool arraysFromEnd = false;  ///< where the first slice of a long array lies
    std::vector<DirtyRun> dirty; ///< their cards have been cleaned already
    size_t dirtyCards = 0;
    size_t cardsInOld = 0;
    bool stacksCardSlots = false; ///< a run's slots go on the worker's stack, so the last is followed first

    /// Adds the dirty cards of a used part of Old, in runs that suit one worker's turn, and cleans them.
    void takeDirtyCards(Machine& machine, Range used);
};

struct EvacuationResult {
    AgeTable ages;
    uint32_t objectsCopied = 0;
    bool overflowed = false;
    /// The objects that found no room, with the mark words that forwarding them to themselves overwrote.
    std::vector<std::pair<Ref, MarkWord>> failed;
    Bytes inSurvivorBuffers;
    Bytes unusedInSurvivorBuffers;
};

} // namespace gclab
