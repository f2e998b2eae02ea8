#pragma once

#include "core-gc/collectors/generational/two_generations.h"

namespace gclab {

/// What both full collectors do before they plan and after they slide. Live objects are taken from Old, Eden, the
/// from-space and the to-space, in that order, and fill the same spaces in the same order.
class Compaction {
public:
    static constexpr size_t spaceCount = 4;

    /// Marks.
    Compaction(Collection& collection, TwoGenerations& heap, uint32_t workers);

    size_t liveObjects() const { return liveObjects_; }
    Space& space(size_t index) const { return *spaces_[index]; }
    const LiveMap& live() const { return plan_.live(); }
    SlidePlan& plan() const { return plan_; }

    /// Where the next object would go in that space.
    Address top(size_t index) const { return tops_[index]; }
    Bytes room(size_t index) const { return space(index).end() - tops_[index]; }
    void slide(Range source, size_t destination) { tops_[destination] = plan_.add({source, tops_[destination]}); }
    /// Slides objects until one does not fit, and returns where that one starts; or the source's end.
    Address slideWhatFits(Range source, size_t destination);
    void keepDead(Range run);
    Bytes deadKept() const { return deadKept_; }

    /// Sets the tops and the cards, which opens the Resize phase.
    void finish(uint32_t objectsMoved);

private:
    Collection& collection_;
    TwoGenerations& heap_;
    SlidePlan& plan_;
    std::array<Space*, spaceCount> spaces_;
    std::array<Address, spaceCount> tops_;
    size_t liveObjects_;
    Bytes deadKept_;
};

} // namespace gclab
