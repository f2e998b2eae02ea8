#pragma once

#include "core-gc/journal/events/vocabulary.h"

#include <vector>

namespace gclab {

class Machine;

struct RootSlot {
    Ref* slot;
    Referrer referrer; ///< only in a recorded run
    bool isInternedString = false;
};

/// Which of the weak tables a trace may prune. It treats the others as strong.
enum class RootStrength : uint8_t { AllStrong, StringsAreWeak, TablesAreWeak };

/// Every root that points into the heap: the stacks, the statics, the fields of the runtime's own objects, then the
/// class table and the string table.
class RootSlots {
public:
    void gather(Machine& machine);
    void addStrong(const RootSlot& root) { added_.push_back(root); }

    std::span<const RootSlot> strong(RootStrength strength);
    std::span<const RootSlot> weak(RootStrength strength) const { return std::span(slots_).last(weakCount(strength)); }

private:
    size_t weakCount(RootStrength strength) const;

    std::vector<RootSlot> slots_;
    std::vector<RootSlot> added_;
    size_t classes_ = 0;
    size_t strings_ = 0;
};

} // namespace gclab
