// Semispace copying (Cheney, 1970). The program uses one half of the heap, the from-space. When that is full:
//
//   1. Roots        Copy what the roots point to into the to-space, at its free pointer.
//   2. Copy         The scan pointer goes through the copies, and what they point to is copied too, until it catches
//                   up with the free pointer (collect/copying/cheney.h).
//   3. References   Clear the weak references whose referents were not copied.
//   4. Flip         The from-space holds only garbage. The halves swap roles.
//
// Garbage is never looked at, and allocation only moves a pointer. The price is that half of the heap stands idle.

#include "core-gc/collect/copying/cheney.h"
#include "core-gc/collect/copying/to_space.h"
#include "core-gc/collectors/textbook/plain_collector.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

struct FromSpace {
    static constexpr bool holdsOnlyYoung = true;
    Range range;

    bool contains(Ref object) const { return range.contains(object); }
    static bool isYoung(Ref) { return true; }
    static bool isKnownDead(Ref) { return false; }
    static bool remember(Address, Ref) { return false; }
};

class Semispace final : public PlainCollector {
public:
    Semispace(Machine& machine, Bytes half)
        : PlainCollector(machine), halves_{Space(heapStart, half, half), Space(heapStart + half, half, half)} {}

    Allocation allocate(Bytes size) override { return {from().claim(size).start, Placement::Top}; }
    Bytes capacity() const override { return halves_[0].capacity(); }
    void forEachObject(FunctionRef<void(Ref, Bytes)> visit) const override {
        machine_.memory().forEachObject(halves_[from_].usedRange(), visit);
    }

    std::vector<SpaceState> spaces() const override {
        std::vector states{stateOf(SpaceKind::Half, halves_[0]), stateOf(SpaceKind::Half, halves_[1])};
        states[1].survivorNumber = 1;
        states[1 - from_].isToSpace = true;
        return states;
    }

private:
    Space& from() { return halves_[from_]; }
    Space& to() { return halves_[1 - from_]; }

    void collect(Cause cause) override {
        pause(CollectionKind::Semispace, cause, [&](Collection& collection) {
            copy(collection);
            collection.beginPhase(Phase::Flip);
            emptyCollectedSpaces(collection, {&from()}, to().used(), {});
            from_ = 1 - from_;
            if (Recorder* recorder = collection.recorder()) recorder->syncSpaces();
            collection.note(event::SurvivorsSwapped{SpaceId(from_), SpaceId(1 - from_)});
        });
    }

    void copy(Collection& collection) {
        ToSpace toSpace(to(), machine_.memory());
        ReferenceProcessor references(machine_, collection.clearsSoftReferences());
        // No object reaches this threshold, and all fit, so there is no need for an Old.
        const EvacuationPlan plan{.survivor = toSpace,
                                  .old = toSpace,
                                  .references = references,
                                  .strength = RootStrength::TablesAreWeak,
                                  .threshold = MarkWord::maxAge + 1};
        withObserver(collection.recorder(), [&]<typename Observer>() {
            return Cheney<FromSpace, Observer>(collection, machine_.heap(), plan, {from().reserved()}, to().reserved())
                .run();
        });
    }

    std::array<Space, 2> halves_;
    size_t from_ = 0;
};

} // namespace

std::unique_ptr<Collector> makeSemispace(Machine& machine) {
    return std::make_unique<Semispace>(machine, (machine.plan().maxHeap / 2).roundedDown(wordSize));
}

} // namespace gclab
