#include "core-gc/collectors/g1/full_collection.h"

#include "core-gc/collect/compacting/marking.h"
#include "core-gc/collect/compacting/slider.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

G1FullCollection::G1FullCollection(G1Heap& heap)
    : heap_(heap), live_(heap.machine.heap().reserved().end, std::min(64_KB, heap.regions.regionSize())),
      slides_(heap.machine.heap(), live_) {}

void G1FullCollection::collect(Collection& collection) {
    Regions& regions = heap_.regions;
    const Bytes usedBefore = heap_.machine.collector().usage().used();
    heap_.barriers.discardAll();
    heap_.promotionRegion = nullptr;
    for (size_t i = 0; i < regions.size(); ++i) {
        live_.clear(regions[i].usedRange());
        heap_.remembered.forget(regions[i]);
    }
    const size_t liveObjects = markWholeHeap(collection, live_, 1);

    collection.beginPhase(Phase::Plan, liveObjects);
    const std::vector<Address> tops = plan();
    Slider slider(collection, slides_, Slider::Ages::Reset);
    // JDK 8 gives this collection one thread, and a recorded run shows that. At full speed the others help from here
    // on.
    if (collection.recorder() || heap_.machine.workers().count() == 1)
        slider.slideAlone(liveObjects);
    else
        slider.slideInParallel(liveObjects, {}, {});

    for (size_t i = 0; i < regions.size(); ++i) {
        Region& region = regions[i];
        const SpaceKind kind = region.kind() == SpaceKind::Humongous || region.kind() == SpaceKind::HumongousTail
                                   ? region.kind()
                                   : SpaceKind::Old;
        if (Recorder* recorder = collection.recorder()) recorder->add(event::RangeFreed{{tops[i], region.end()}});
        regions.release(region);
        region.setTop(tops[i]);
        if (!region.empty()) region.setKind(kind);
    }
    heap_.show();
    heap_.remembered.rebuild();
    collection.note(
        event::CompactionEnded{slider.objectsMoved(), usedBefore - heap_.machine.collector().usage().used()});
    collection.beginPhase(Phase::Resize);
}

/// Returns each region's top after the slides.
std::vector<Address> G1FullCollection::plan() {
    Regions& regions = heap_.regions;
    std::vector<Address> tops;
    for (size_t i = 0; i < regions.size(); ++i) {
        if (regions[i].kind() == SpaceKind::Humongous && !live_.isLive(regions[i].bottom())) heap_.free(regions[i]);
        tops.push_back(regions[i].bottom());
    }

    const auto isPinned = [](const Region& region) {
        return region.kind() == SpaceKind::Humongous || region.kind() == SpaceKind::HumongousTail;
    };
    slides_.clear();
    size_t destination = 0;
    for (size_t i = 0; i < regions.size(); ++i) {
        const Region& source = regions[i];
        if (isPinned(source)) tops[i] = source.top();
        if (source.kind() == SpaceKind::Humongous)
            slides_.add({{source.bottom(), source.bottom() + heap_.machine.memory().sizeOf(source.bottom().ref())},
                         source.bottom()});
        for (Range rest = source.usedRange(); !rest.empty() && !isPinned(source);) {
            while (isPinned(regions[destination]) || regions[destination].capacity() == 0_B) ++destination;
            const Address cut = slides_.firstThatDoesNotFit(rest, regions[destination].end() - tops[destination]);
            tops[destination] = slides_.add({{rest.start, cut}, tops[destination]});
            if (regions[destination].isFree() && tops[destination] != regions[destination].bottom())
                regions[destination].setKind(SpaceKind::Old);
            if (cut != rest.end) ++destination;
            rest.start = cut;
        }
    }
    heap_.show();
    return tops;
}

} // namespace gclab
