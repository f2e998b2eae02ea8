#pragma once

#include "core-gc/collectors/generational/two_generations.h"

namespace gclab {

/// Eden and the from-space, as the Evacuator's scope.
class YoungScope {
public:
    static constexpr bool holdsOnlyYoung = true;

    YoungScope(Range young, Range toSpace, CardTable& cards) : young_(young), toSpace_(toSpace), cards_(&cards) {}

    bool contains(Ref object) const { return young_.contains(object) && !toSpace_.contains(object); }
    static bool isKnownDead(Ref) { return false; } // so dead old objects keep young ones alive
    bool isYoung(Ref object) const { return young_.contains(object); }

    /// A slot in Old that still points to a young object must be found by the next collection too.
    bool remember(Address slot, Ref target) const {
        if (slot < young_.end || !young_.contains(target) || cards_->isDirty(slot)) return false;
        cards_->dirty(slot);
        return true;
    }

private:
    Range young_;
    Range toSpace_;
    CardTable* cards_;
};

struct YoungRules {
    CollectionKind kind;
    uint32_t threshold;
    bool alwaysTenure = false;
    BufferRules survivorBuffers;
    BufferRules oldBuffers;
};

struct YoungOutcome : EvacuationResult {
    Bytes promoted; ///< how much Old's use has grown

    bool succeeded() const { return failed.empty(); }
};

/// Copies the live young objects to the to-space and to Old. Then, unless a promotion failed, it empties Eden and the
/// from-space and swaps the survivors; that opens the Swap phase, which the caller goes on with.
YoungOutcome evacuateYoung(Collection& collection, TwoGenerations& heap, const YoungRules& rules);

} // namespace gclab
