#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/scene/apply.h"
#include "core-gc/journal/scene/scene_editor.h"

namespace gclab {
namespace {

using namespace event;

struct QuietApplier : SceneEditor {
    using SceneEditor::SceneEditor;

    void operator()(const Allocated& e) { addObject(e); }
    void operator()(const RangeFreed& e) { free(e.range); }
    void operator()(const SlotChanged& e) { setSlot(e.holder, e.offset, e.target); }
    void operator()(const FieldWritten& e) { scene_.fields.put({e.holder, e.offset, e.bits}); }
    void operator()(const AgeReset& e) { object(e.object).age = 0; }
    void operator()(const CardsChanged& e) { setCards(e.first, e.count, e.dirty); }
    void operator()(const WorkPushed& e) { pushWork(e.worker, e.object); }
    void operator()(const CopyScanned& e) { colour(e.object, Colour::Black); }
    void operator()(const AgeCounted& e) { scene_.tenuring.bytesOfAge[e.age] = e.bytes; }

    void operator()(const SpaceChanged& e) {
        if (number(e.space) >= scene_.spaces.size()) scene_.spaces.resize(number(e.space) + 1);
        SpaceState& space = scene_.spaces[number(e.space)];
        const Bytes holes = space.holes; // they follow the blocks
        space = e.state;
        space.holes = holes;
    }

    void operator()(const FillerPlaced& e) {
        free(e.range);
        placeBlock({e.range.start.ref(), uint32_t(e.range.size() / wordSize), ObjectId::None, fillerType,
                    Block::Kind::Filler});
    }

    void operator()(const RootsTruncated& e) {
        scene_.roots.erase(pairKey(number(e.group), e.count), pairKey(number(e.group) + 1, 0));
        ++scene_.graphVersion;
    }

    void operator()(const RootChanged& e) {
        scene_.roots.put({e.root, e.name, e.target});
        ++scene_.graphVersion;
    }

    void operator()(const ThreadAdded& e) {
        if (thread(e.thread) == nullptr) scene_.threads.push_back({e.thread, e.name, e.stack, e.daemon});
        if (e.actsForUser) scene_.handThread = e.thread;
    }

    void operator()(const ActivityChanged& e) {
        if (e.actor.kind == Actor::Kind::Worker) {
            worker(e.actor) = {e.activity};
        } else if (e.actor.kind == Actor::Kind::Concurrent) {
            scene_.concurrentActivity[e.actor.index - number(concurrentMarker)] = e.activity;
        } else if (SceneThread* changed = thread(ThreadId(e.actor.index))) {
            changed->activity = e.activity;
            changed->awaited.reset();
        }
    }

    void operator()(const BufferChanged& e) {
        std::erase_if(scene_.buffers, [&](const SceneBuffer& b) { return b.owner == e.owner && b.kind == e.kind; });
        if (e.range.empty()) return;
        scene_.buffers.push_back({e.owner, e.kind, e.range, e.range.start});
        Address& top = scene_.spaces[number(scene_.spaceOf(e.range.start))].top;
        top = std::max(top, e.range.end);
    }

    void operator()(const WorkPopped& e) {
        scene_.work.erase(scene_.work.lastUpTo(pairKey(number(e.worker) + 1, 0) - 1)->key());
    }

    void operator()(const TenuringChanged& e) {
        scene_.tenuring = {e.threshold, e.maximum, e.desiredSurvivorSize, scene_.tenuring.bytesOfAge,
                           e.hotSpotKeepsAges};
    }

    void operator()(const WorldResumed&) { scene_.collection.reset(); }

    void operator()(const HoleMade& e) { makeHole(e.range); }
    void operator()(const CardPrecleaned& e) { scene_.dirtyCards.put({e.card, true}); }
    void operator()(const ModUnionChanged& e) {
        e.set ? scene_.modUnion.put({e.card}) : scene_.modUnion.erase(number(e.card));
    }
    void operator()(const RegionChanged& e) { scene_.regionFacts[number(e.region)] = e.facts; }
    void operator()(const Remembered& e) { scene_.remembered.put({e.region, e.card}); }
    void operator()(const SatbSaved& e) { scene_.satb.put({e.object, e.thread}); }
    void operator()(const SatbTaken& e) { scene_.satb.erase(number(e.object)); }
    void operator()(const MetaspaceChanged& e) { scene_.metaspace = e.state; }
    void operator()(const CycleClosed&) { closeCycle(); }

    void operator()(const CountChanged& e) { object(e.object).count = e.count; }
    void operator()(const CursorMoved& e) { scene_.cursor = e.to; }

    void operator()(const ObjectShaded& e) {
        mark(e.object, Colour::Grey);
        pushWork(WorkerId(0), e.object);
    }

    void operator()(const RememberedSetCleared& e) {
        scene_.remembered.erase(pairKey(number(e.region), 0), pairKey(number(e.region) + 1, 0));
        if (!e.wasOld) return;
        const SpaceState& freed = scene_.space(e.region);
        const uint32_t first = number(scene_.cardOf(freed.bottom)),
                       end = number(scene_.cardOf(freed.bottom + freed.maximum));
        for (uint32_t other = 0; other < scene_.spaces.size(); ++other)
            scene_.remembered.erase(pairKey(other, first), pairKey(other, end));
    }

    void operator()(const RegionListed& e) {
        e.region == SpaceId::None ? scene_.ranking.clear()
                                  : scene_.ranking.push_back({e.region, e.live, e.garbage, e.predicted});
    }

    void operator()(const TargetsChanged& e) {
        scene_.edenTarget = e.edenTarget;
        scene_.cycleThreshold = e.cycleThreshold;
    }
};

} // namespace

void applyTo(Scene& scene, const Quiet& change) {
    std::visit(QuietApplier(scene), change);
}

} // namespace gclab
