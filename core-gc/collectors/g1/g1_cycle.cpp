#include "core-gc/collectors/g1/g1_cycle.h"

#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

void G1Cycle::initialMark(Collection& collection) {
    open();
    Regions& regions = heap_.regions;
    for (size_t i = 0; i < regions.size(); ++i) {
        Region& region = regions[i];
        region.tams = region.isOld() ? region.top() : region.bottom();
        regions.nextMarks().clear({region.bottom(), region.tams});
        heap_.marking.setLimit(region.reserved(), region.tams);
        if (region.kind() == SpaceKind::Survivor) rootRegions_.push_back(region.usedRange());
    }
    heap_.marking.begin(regions.nextMarks());
    heap_.barriers.setSaving(true);
    heap_.show();

    const std::span<const RootSlot> roots = collection.roots(RootStrength::TablesAreWeak);
    enter(Phase::InitialMark, Activity::Marking, roots.size());
    for (const RootSlot& root : roots) heap_.marking.follow(root);
    thread().unpark();
}

void G1Cycle::serve() {
    if (!running()) return thread().rest();
    GcLog& log = machine_.log();

    Duration start = machine_.now();
    log.concurrentPhaseBegins(CycleKind::G1, "root-region-scan");
    enter(Phase::RootRegions, Activity::Marking, rootRegions_.size());
    for (poll(); scanNextRootRegion();) poll();
    log.concurrentPhaseEnds(CycleKind::G1, "root-region-scan", start);

    start = machine_.now();
    log.concurrentPhaseBegins(CycleKind::G1, "mark");
    enter(Phase::ConcurrentMark, Activity::Marking, heap_.marking.greyObjects());
    do {
        poll();
        takeSavedValues();
    } while (heap_.marking.advance(thread()));
    log.concurrentPhaseEnds(CycleKind::G1, "mark", start);

    poll();
    pause(CollectionKind::G1Remark, Cause::G1Marking, [&](Collection& collection) { remark(collection); });
    poll();
    Bytes freed;
    pause(CollectionKind::G1Cleanup, Cause::G1Marking, [&](Collection& collection) { freed = cleanup(collection); });
    close(freed, policy_.hasCandidates());
    if (policy_.hasCandidates()) enter(Phase::Mixed, Activity::Idle, policy_.candidateCount());
}

bool G1Cycle::scanNextRootRegion() {
    if (rootRegions_.empty()) return false;
    heap_.marking.followAllIn(rootRegions_.back());
    rootRegions_.pop_back();
    return true;
}

void G1Cycle::finishRootRegions() {
    while (scanNextRootRegion()) {
    }
}

void G1Cycle::takeSavedValues() {
    for (std::vector<Ref> values; !(values = heap_.barriers.takeSavedValues()).empty();) {
        note(event::SatbDrained{uint32_t(values.size())});
        for (const Ref value : values) {
            if (Recorder* recorder = machine_.recorder()) recorder->add(event::SatbTaken{recorder->idOf(value)});
            heap_.marking.reach(value, {.fromSatbBuffer = true});
        }
        if (thread().pollRequested() && !machine_.world().holdsSafepoint(thread().strand())) return;
    }
}

void G1Cycle::remark(Collection& collection) {
    enter(Phase::Remark, Activity::Marking, heap_.barriers.gatherSavedValues());
    takeSavedValues();
    heap_.marking.finish(collection);
    heap_.barriers.setSaving(false);
}

Bytes G1Cycle::cleanup(Collection& collection) {
    enter(Phase::Cleanup, Activity::Finishing);
    heap_.barriers.refineAll(); // no queued card may outlive its region
    Regions& regions = heap_.regions;
    const std::vector<Region*> old = regions.where([](const Region& region) { return region.isOld(); });
    for (Region* region : old) {
        region->markedLive = regions.nextMarks().liveIn({region->bottom(), region->tams});
        region->markedTop = region->tams;
        region->counted = true;
    }
    regions.finishMarks();
    heap_.show();

    Bytes freed;
    for (Region* region : old) {
        if (!region->isOld() || region->live() != 0_B) continue;
        const Bytes size =
            region->kind() == SpaceKind::Humongous ? machine_.memory().sizeOf(region->bottom().ref()) : region->used();
        heap_.free(*region);
        heap_.show();
        collection.note(event::EmptyRegionFreed{region->id, size});
        freed += size;
    }
    collection.note(policy_.rankRegions());
    forget();
    return freed;
}

void G1Cycle::forget() {
    rootRegions_.clear();
    heap_.marking.abandon();
    heap_.barriers.setSaving(false);
    for (size_t i = 0; i < heap_.regions.size(); ++i) heap_.regions[i].tams = heap_.regions[i].bottom();
}

void G1Cycle::describe(Scene& scene) const {
    Cycle::describe(scene);
    if (running()) heap_.marking.describe(scene);
}

} // namespace gclab
