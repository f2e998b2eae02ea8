#pragma once

#include "core-gc/journal/vocabulary.h"

#include <vector>

namespace gclab {

class Machine;

struct RootSlot {
    Ref* slot;
    Referrer referrer; ///< only in a recorded run
};

/// Every root that points into the heap: the stacks, the statics, then the fields of the runtime's own objects.
std::vector<RootSlot> gatherRoots(Machine& machine);

} // namespace gclab
