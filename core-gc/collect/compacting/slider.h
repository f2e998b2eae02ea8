#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/collect/compacting/slide_plan.h"

namespace gclab {

/// A part of a slide that is adjusted and moved in one go.
struct SlidePiece : Slide {
    Address destinationEnd;
};

/// Carries out a SlidePlan.
class Slider {
public:
    enum class Ages : uint8_t { Reset, Kept };

    Slider(Collection& collection, const SlidePlan& plan, Ages ages);

    /// Serial Old's last three passes. At full speed the first is not needed, and the others are made piece by piece,
    /// while each is in the cache.
    void slideAlone(size_t liveObjects);

    /// Parallel Old's last two phases. `regions` are those of its summary.
    void slideInParallel(size_t liveObjects, std::span<const Range> regions, Range densePrefix);

    uint32_t objectsMoved() const { return objectsMoved_; }

private:
    template <typename Observer>
    class Hand;
    template <typename Observer>
    class ParallelSlide;

    std::vector<SlidePiece> cut(Bytes pieceSize) const;
    void adjustRoots(size_t liveObjects);
    void countMoves(std::span<const SlidePiece> pieces) const;

    Collection& collection_;
    const SlidePlan& plan_;
    Ages ages_;
    uint32_t objectsMoved_ = 0; // counted only while recording
};

} // namespace gclab
