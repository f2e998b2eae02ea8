// Mark-compact by sliding (the "Lisp 2" algorithm). With the world stopped:
//
//   1. Mark         Set a bit for each object that the roots lead to.
//   2. References   Clear the weak references whose referents are not marked.
//   3. Plan         Give each live object, in address order, the next free address.
//   4. Adjust       Rewrite every reference to hold the new address.
//   5. Move         Slide the objects down.
//
// All free memory is then in one piece above the top pointer, at the price of three more passes over what is alive.

#include "core-gc/collect/compacting/marking.h"
#include "core-gc/collect/compacting/slider.h"
#include "core-gc/collectors/textbook/plain_collector.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class MarkCompact final : public PlainCollector {
public:
    explicit MarkCompact(Machine& machine)
        : PlainCollector(machine), space_(heapStart, machine.plan().maxHeap, machine.plan().maxHeap),
          live_(machine.heap().reserved().end, 64_KB), plan_(machine.heap(), live_) {}

    Allocation allocate(Bytes size) override { return {space_.claim(size).start, Placement::Top}; }
    std::vector<SpaceState> spaces() const override { return {stateOf(SpaceKind::Whole, space_)}; }
    Bytes capacity() const override { return space_.capacity(); }
    void forEachObject(FunctionRef<void(Ref, Bytes)> visit) const override {
        machine_.memory().forEachObject(space_.usedRange(), visit);
    }

private:
    void collect(Cause cause) override {
        pause(CollectionKind::MarkCompact, cause, [&](Collection& collection) {
            const Range used = space_.usedRange();
            const size_t liveObjects = markWholeHeap(collection, live_, 1);

            collection.beginPhase(Phase::Plan, liveObjects);
            plan_.clear();
            const Address top = plan_.add({used, space_.bottom()});
            Slider slider(collection, plan_, Slider::Ages::Kept);
            slider.slideAlone(liveObjects);

            space_.setTop(top);
            live_.clear(used);
            if (Recorder* recorder = collection.recorder()) {
                recorder->add(event::RangeFreed{{top, used.end}});
                recorder->syncSpaces();
            }
            collection.note(event::CompactionEnded{slider.objectsMoved(), used.end - top});
        });
    }

    Space space_;
    LiveMap live_;
    SlidePlan plan_;
};

} // namespace

std::unique_ptr<Collector> makeMarkCompact(Machine& machine) {
    return std::make_unique<MarkCompact>(machine);
}

} // namespace gclab
