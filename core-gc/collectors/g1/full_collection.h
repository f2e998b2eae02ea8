#pragma once

#include "core-gc/collect/compacting/slide_plan.h"
#include "core-gc/collectors/g1/g1_heap.h"

namespace gclab {

/// G1's last resort in JDK 8: Serial Old's four passes on one thread, sliding across the regions. Humongous objects do
/// not move. Afterwards every other occupied region is old, and the remembered sets are built anew.
class G1FullCollection {
public:
    explicit G1FullCollection(G1Heap& heap);

    void collect(Collection& collection);

private:
    std::vector<Address> plan();

    G1Heap& heap_;
    LiveMap live_;
    SlidePlan slides_;
};

} // namespace gclab
