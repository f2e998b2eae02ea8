#include "core-gc/journal/apply.h"
#include "core-gc/journal/scene_editor.h"

namespace gclab {
namespace {

using namespace event;

class HeadlineApplier : SceneEditor {
public:
    HeadlineApplier(Scene& scene, Actor actor) : SceneEditor(scene), actor_(actor) {}

    /// Decisions and remarks change nothing by themselves.
    void operator()(const auto&) {}

    void operator()(const Allocated& e) { addObject(e); }

    void operator()(const ReferenceStored& e) {
        setSlot(e.holder, e.offset, e.after);
        if (e.effect == CardEffect::Dirtied) setCards(e.card, 1, true);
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
    }

    void operator()(const FullCollectionChosen& e) {
        scene_.collection->kind = e.kind;
        scene_.collection->phase = Phase::Safepoint;
        wipeColours();
    }

    void operator()(const CollectionEnded& e) {
        scene_.collection->ended = true;
        scene_.counters.addPause(scene_.collection->kind, e.pause);
        wipeColours();
    }

    void operator()(const CardScanned& e) { worker(actor_).card = e.card; }
    void operator()(const CardKeptDirty& e) { setCards(e.card, 1, true); }
    void operator()(const YoungCleared&) { wipeColours(); }

    void operator()(const ObjectCopied& e) {
        scene_.blocks.edit(Address(e.from).offset())->kind = Block::Kind::Forwarded;
        SceneObject& copy = moveObject(e.object, e.to, actor_);
        if (e.reason == CopyReason::Survives) {
            copy.age = uint8_t(std::min(e.age + 1, 15));
            copy.copies = uint8_t(std::min(copy.copies + 1, 255));
        } else {
            copy.promotedBecause = e.reason;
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
        colour(e.object, Colour::Grey);
    }
    void operator()(const ObjectScanned& e) { colour(e.object, Colour::Black); }
    void operator()(const AddressPlanned& e) { object(e.object).planned = e.to; }

    void operator()(const ObjectSlid& e) {
        scene_.blocks.erase(Address(e.from).offset());
        const Range covered{e.to, e.to + object(e.object).size()};
        const Block* cut = scene_.blockAt(covered.start); // garbage that the object overwrites only in part
        free({cut ? Address(cut->at) : covered.start, covered.end});
        moveObject(e.object, e.to, actor_).age = e.ageAfter;
    }

    void operator()(const CompactionEnded&) {
        wipeColours();
        scene_.regions.clear();
        scene_.densePrefixEnd.reset();
        std::vector<ObjectId> planned;
        scene_.objects.forEach([&](const SceneObject& each) {
            if (each.planned != Ref::Null) planned.push_back(each.id);
        });
        for (const ObjectId id : planned) object(id).planned = Ref::Null;
    }

    void operator()(const RegionSummarised& e) { scene_.regions.push_back({{e.start, e.end}, e.live}); }
    void operator()(const DensePrefixChosen& e) { scene_.densePrefixEnd = e.end; }
    void operator()(const RegionClaimed& e) { scene_.regions[e.index].claimedBy = WorkerId(actor_.index); }

private:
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
