#pragma once

#include "core-gc/collectors/generational/two_generations.h"

namespace gclab {

/// Serial Old collects the whole heap on one thread, with the world stopped, in four passes:
///
///   1. Mark     everything that the roots reach.
///   2. Plan     give each live object a new address: side by side, in their order, Old filled first. So live young
///               objects move to Old whatever their age.
///   3. Adjust   point every reference at the new address.
///   4. Move     slide the objects there.
class SerialOld {
public:
    /// CMS keeps no dead space. Under Parallel Scavenge the young spaces may keep some too.
    enum class DeadSpace : uint8_t { Nowhere, InOld, InEverySpace };

    SerialOld(TwoGenerations& heap, DeadSpace deadSpace) : heap_(heap), deadSpace_(deadSpace) {}

    /// The last attempt before an OutOfMemoryError leaves no dead space.
    void collect(Collection& collection, bool lastAttempt);

private:
    TwoGenerations& heap_;
    DeadSpace deadSpace_;
    uint32_t invocations_ = 0;
};

} // namespace gclab
