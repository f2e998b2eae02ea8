#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/collect/copying/promotion_buffer.h"
#include "core-gc/heap/space.h"

namespace gclab {

class ToSpace final : public Destination {
public:
    ToSpace(Space& space, ObjectMemory memory) : space_(space), memory_(memory) {}

    Range claim(Bytes least, Bytes most) override { return space_.claim(least, most); }
    void waste(Range range) override { memory_.fill(range); }
    void giveBack(Range range) override { space_.setTop(range.start); }

private:
    Space& space_;
    ObjectMemory memory_;
};

/// Once all that is alive has been copied out of the spaces, moving their top pointers back frees the rest.
void emptyCollectedSpaces(Collection& collection, std::initializer_list<Space*> spaces, Bytes survived, Bytes promoted);

} // namespace gclab
