#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/scene/apply.h"
#include "core-gc/journal/scene/scene_editor.h"

namespace gclab {
namespace {

using namespace event;

class HeadlineApplier : SceneEditor {
public:
    HeadlineApplier(Scene& scene, Actor actor) : SceneEditor(scene), actor_(actor) {}

    /// Decisions and remarks change nothing by themselves.
    void operator()(const auto&) {}

    void operator()(const Allocated& e) {
        addObject(e);
        markIfNewInOld(e.object);
    }

    void operator()(const ReferenceStored& e) {
        setSlot(e.holder, e.offset, e.after);
        if (e.effect == CardEffect::Dirtied || e.effect == CardEffect::AlreadyDirty) setCards(e.card, 1, true);
    }

    void operator()(const ThreadParked& e) {
        if (e.hasAwaited) thread(ThreadId(actor_.index))->awaited = e.awaited;
    }

    void operator()(const CollectionBegan& e) {
        scene_.collection = SceneCollection{e.number, e.kind, e.cause, Phase::Safepoint, e.threadsToStop};
        scene_.counters.collections = e.number;
        scene_.counters.lastCause = e.cause;
    }

    void operator()(const ThreadArrived& e) {
        if (scene_.collection) scene_.collection->threadsToStop = e.stillRunning;
    }

    void operator()(const PhaseBegan& e) {
        scene_.collection->phase = e.phase;
        if (e.phase == Phase::Mark) scene_.marking = true;
        if (scene_.hasGenerations()) return;
        scene_.cursor.reset();
        for (const SpaceState& space : scene_.spaces)
            if (e.phase == Phase::Sweep || (space.isToSpace && e.phase <= Phase::Copy)) scene_.cursor = space.bottom;
    }

    void operator()(const FullCollectionChosen& e) {
        scene_.collection->kind = e.kind;
        scene_.collection->phase = Phase::Safepoint;
        wipeColours();
    }

    void operator()(const CollectionEnded& e) {
        scene_.collection->ended = true;
        if (!scene_.cycle) scene_.cursor.reset();

        scene_.counters.addPause(scene_.collection->kind, e.pause);
        wipeColours();
    }

    void operator()(const CardScanned& e) { worker(actor_).card = e.card; }
    void operator()(const CardKeptDirty& e) { setCards(e.card, 1, true); }
    void operator()(const YoungCleared&) { wipeColours(); }

    void operator()(const ObjectCopied& e) {
        scene_.blocks.edit(Address(e.from).offset())->kind = Block::Kind::Forwarded;
        const bool wasOld = scene_.hasCards(e.from); // in a mixed collection
        SceneObject& copy = moveObject(e.object, e.to, actor_);
        if (e.reason == CopyReason::Survives) {
            copy.age = uint8_t(std::min(e.age + 1, 15));
            copy.copies = uint8_t(std::min(copy.copies + 1, 255));
        } else if (!wasOld) {
            copy.promotedBecause = e.reason;
            markIfNewInOld(e.object);
        }
        colour(e.object, Colour::Grey);
    }

    void operator()(const PromotionFailed& e) {
        object(e.object).selfForwarded = true;
        colour(e.object, Colour::Grey);
    }

    void operator()(const CopyContested& e) {
        const SceneObject& original = object(e.object);
        for (const Ref at : {e.rivalCopy, e.copy})
            placeBlock({at, original.words, e.object, original.type, Block::Kind::Contested});
    }

    void operator()(const WorkStolen& e) {
        std::vector<WorkEntry> stolen;
        const uint64_t first = pairKey(number(e.victim), 0);
        scene_.work.forEachWhile(first, UINT64_MAX, [&](const WorkEntry& entry) {
            stolen.push_back(entry);
            return stolen.size() < e.count;
        });
        scene_.work.erase(first, stolen.back().key() + 1);
        for (const WorkEntry& entry : stolen) pushWork(WorkerId(actor_.index), entry.object);
    }

    void operator()(const ObjectMarked& e) {
        object(e.object).selfForwarded = false;
        mark(e.object, Colour::Grey);
    }
    void operator()(const ObjectScanned& e) {
        mark(e.object, Colour::Black);
        if (scene_.collector == CollectorId::Semispace) scene_.cursor = object(e.object).at + object(e.object).size();
    }
    void operator()(const ObjectFreed& e) {
        makeHole({e.holeStart, e.holeEnd});
        ++scene_.graphVersion;
    }
    void operator()(const AddressPlanned& e) { object(e.object).planned = e.to; }

    void operator()(const ObjectSlid& e) {
        scene_.blocks.erase(Address(e.from).offset());
        const Bytes least = scene_.space(scene_.spaceOf(e.to)).hasFreeList ? Padding::smallestBlock : 0_B;
        const Range covered{e.to, e.to + std::max(least, object(e.object).size())};
        const Block* cut = scene_.blockAt(covered.start); // garbage that the object overwrites only in part
        free({cut && cut->kind != Block::Kind::Hole ? Address(cut->at) : covered.start, covered.end});
        moveObject(e.object, e.to, actor_).age = e.ageAfter;
    }

    void operator()(const CompactionEnded&) {
        wipeColours();
        scene_.regions.clear();
        scene_.densePrefixEnd.reset();
        editAll([](const SceneObject& each) { return each.planned != Ref::Null; },
                [](SceneObject& each) { each.planned = Ref::Null; });
    }

    void operator()(const RegionSummarised& e) { scene_.regions.push_back({{e.start, e.end}, e.live}); }
    void operator()(const DensePrefixChosen& e) { scene_.densePrefixEnd = e.end; }
    void operator()(const RegionClaimed& e) { scene_.regions[e.index].claimedBy = WorkerId(actor_.index); }

    void operator()(const CyclePhaseBegan& e) {
        if (e.phase == Phase::InitialMark) scene_.cycle = SceneCycle{e.kind, e.phase, ++scene_.counters.cycles};
        scene_.cycle->phase = e.phase;
        scene_.cycle->coloured = e.phase != Phase::Reset && e.phase != Phase::Mixed;
        if (e.kind == CycleKind::Incremental && e.phase == Phase::Sweep) scene_.cursor = heapStart;
        if (scene_.collection && isCyclePause(scene_.collection->kind)) scene_.collection->phase = e.phase;
    }

    void operator()(const RunSwept& e) {
        makeHole({e.start, e.end});
        (scene_.hasGenerations() ? scene_.cycle->sweptTo : scene_.cursor.emplace()) = e.end;
    }

    void operator()(const CycleAbandoned&) { closeCycle(); }
    void operator()(const CardRefined& e) { setCards(e.card, 1, false); }

    void operator()(const RegionConsidered& e) {
        for (RankedRegion& ranked : scene_.ranking)
            if (ranked.region == e.region) ranked.verdict = e.verdict;
    }

    void operator()(const CollectionSetFreed& e) {
        wipeColours();
        if (e.failedRegions != 0)
            editAll([](const SceneObject& each) { return each.selfForwarded; },
                    [](SceneObject& each) { each.selfForwarded = false; });
    }

    void operator()(const ReferenceProcessed& e) {
        if (e.reason == ReferenceFate::Cleared || e.reason == ReferenceFate::ClearedForRoom)
            setSlot(e.object, uint32_t(referentOffset.count()), ObjectId::None);
    }

private:
    void editAll(auto chosen, auto edit) {
        std::vector<ObjectId> ids;
        scene_.objects.forEach([&](const SceneObject& each) {
            if (chosen(each)) ids.push_back(each.id);
        });
        for (const ObjectId id : ids) edit(object(id));
    }

    /// CMS marks at once what is put in Old during a cycle, and the incremental algorithm all that is new.
    void markIfNewInOld(ObjectId id) {
        const std::optional<SceneCycle>& cycle = scene_.cycle;
        if (!cycle || cycle->kind == CycleKind::G1 || !cycle->coloured || !scene_.inCycleScope(object(id).at)) return;
        mark(id, Colour::Black);
        object(id).markedAtBirth = true;
    }

    Actor actor_;
};

} // namespace

void applyTo(Scene& scene, const Happening& happening) {
    scene.time = happening.time;
    std::erase_if(scene.threads, [&](const SceneThread& thread) {
        return thread.activity == Activity::Idle && Actor::of(thread.id) != happening.actor;
    });
    if (happening.actor.kind == Actor::Kind::Thread)
        if (SceneThread* thread = SceneEditor(scene).thread(ThreadId(happening.actor.index)))
            thread->line = happening.line;
    std::visit(HeadlineApplier(scene, happening.actor), happening.headline);
}

} // namespace gclab
