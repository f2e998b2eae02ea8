#include "core-gc/collect/compacting/marking.h"

#include "core-gc/collect/compacting/marker.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

struct WholeHeap {
    static bool contains(Ref object) { return object >= heapStart.ref(); }
};

template <typename Observer>
class FullMarking final : ParallelWork, Tracer {
public:
    FullMarking(Collection& collection, LiveMap& live, uint32_t workers)
        : collection_(collection), live_(live), references_(collection.machine(), collection.clearsSoftReferences()),
          roots_(collection.roots(RootStrength::TablesAreWeak)), stacks_(workers) {
        markers_.reserve(workers);
        for (uint32_t i = 0; i < workers; ++i)
            markers_.emplace_back(collection.machine().heap(), live, WholeHeap(), stacks_[i], references_, workers > 1,
                                  Observer(collection.recorder(), WorkerId(i)));
    }

    size_t run() {
        collection_.beginPhase(Phase::Mark, roots_.size());
        drain();
        references_.process(collection_, *this, RootStrength::TablesAreWeak);
        size_t objects = 0;
        for (const auto& marker : markers_) objects += marker.objectsMarked();
        return objects;
    }

private:
    bool isLive(Ref object) override { return !WholeHeap::contains(object) || live_.isLive(object); }
    void follow(Address slot) override { markers_[0].follow(slot); }
    void follow(const RootSlot& root) override { markers_[0].reach(*root.slot); }
    void drain() override { collection_.machine().workers().run(*this, uint32_t(markers_.size())); }

    bool advance(WorkerId id, uint32_t budget) override {
        auto& marker = markers_[number(id)];
        const std::span<const RootSlot> roots = roots_.claim((budget + 15) / 16);
        for (const RootSlot& root : roots) {
            marker.observe([&](WorkerTrace& trace) { trace.does(Activity::Marking), trace.follows(root.referrer); });
            marker.reach(*root.slot);
        }
        if (!roots.empty() || marker.drain(budget)) {
            if (markers_.size() > 1) stacks_[number(id)].offerHalf();
            return true;
        }
        const std::optional<Theft> theft = steal<MarkTask>(stacks_, id);
        if (theft) marker.observe([&](WorkerTrace& trace) { trace.stole(theft->victim, theft->count); });
        return theft.has_value();
    }

    Collection& collection_;
    LiveMap& live_;
    ReferenceProcessor references_;
    SharedList<RootSlot> roots_;
    std::vector<WorkQueue<MarkTask>> stacks_;
    std::vector<Marker<WholeHeap, Observer>> markers_;
};

event::MarkingEnded tally(const Scene& scene, const LiveMap& live) {
    event::MarkingEnded tally{};
    scene.blocks.forEach(heapStart.offset(), UINT64_MAX, [&](const Block& block) {
        if (block.kind != Block::Kind::Object) return;
        ++(live.isLive(block.at) ? tally.liveObjects : tally.deadObjects);
        (live.isLive(block.at) ? tally.live : tally.dead) += block.range().size();
    });
    return tally;
}

} // namespace

size_t markWholeHeap(Collection& collection, LiveMap& live, uint32_t workers) {

    const size_t objects = withObserver(collection.recorder(), [&]<typename Observer>() {
        return FullMarking<Observer>(collection, live, workers).run();
    });
    collection.machine().work().objectsMarked += objects;
    if (Recorder* recorder = collection.recorder()) collection.note(tally(recorder->scene(), live));
    return objects;
}

} // namespace gclab
