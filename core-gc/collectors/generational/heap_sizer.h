#pragma once

#include "core-gc/collectors/generational/two_generations.h"

namespace gclab {

/// Grows and shrinks the generations of Serial and ParNew: Old by how much of it is free, and young after Old.
class HeapSizer {
public:
    explicit HeapSizer(TwoGenerations& heap) : heap_(heap) {}

    /// After a collection of Old, which had `capacityAtStart` when the pause began.
    void resizeOld(const Collection& collection, Bytes capacityAtStart);
    /// After any collection.
    void resizeYoung(const Collection& collection);

private:
    TwoGenerations& heap_;
    uint32_t shrinkPercent_ = 0;
};

} // namespace gclab
