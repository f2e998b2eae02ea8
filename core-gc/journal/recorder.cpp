#include "core-gc/journal/recorder.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/gate.h"
#include "core-gc/journal/heap_walk.h"
#include "core-gc/journal/journal.h"
#include "core-gc/journal/work_model.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using namespace event;

Activity activityOf(Wait wait) {
    constexpr Activity activities[] = {Activity::Sleeping, Activity::Joining, Activity::Blocked, Activity::Waiting};
    return activities[number(wait)];
}

Recorder::Recorder(Machine& machine, Journal& journal, Gate& gate)
    : machine_(machine), memory_(machine.memory()), journal_(journal), gate_(gate) {}

const Scene& Recorder::scene() const {
    return journal_.scene();
}

void Recorder::add(const Quiet& change) {
    journal_.add(change);
}

void Recorder::step(Actor actor, const Headline& headline) {
    if (scene().detailed) machine_.clock().countWork(modelledCost(scene(), actor, headline));
    pollsSinceStep_ = 0;
    if (journal_.add({headline, actor, line_, machine_.now()}) || gate_.closed()) gate_.pass();
}

void Recorder::stepAndGoOn(Actor actor, const Headline& headline) {
    journal_.add({headline, actor, line_, machine_.now()});
}

uint64_t Recorder::countPoll() {
    machine_.clock().countWork(pollCost / parallelism(scene(), Actor::Kind::Thread));
    return ++pollsSinceStep_;
}

ObjectId Recorder::idOf(Ref object) const {
    const Block* block = object == Ref::Null ? nullptr : scene().blocks.find(Address(object).offset());
    return block ? block->object : ObjectId::None;
}

Allocated Recorder::describeNew(Ref object, Placement placement, Bytes limit) {
    return describe(memory_, object, ObjectId(++lastId_), placement, limit, line_);
}

void Recorder::syncRoots(RootGroupId id, RootGroup& group, ObjectId newest) {
    const uint64_t firstKey = pairKey(number(id), 0), endKey = pairKey(number(id) + 1, 0);
    const SceneRoot* last = scene().roots.lastUpTo(endKey - 1);
    const uint32_t count = last && last->key() >= firstKey ? last->id.index + 1 : 0;

    const uint32_t unchangedDepth = group.takeUnchangedDepth();
    const uint32_t fromDepth = count == 0 ? 0 : unchangedDepth;
    uint32_t index = count;
    while (index > 0 && scene().root({id, index - 1})->name.depth >= fromDepth) --index;

    const auto report = [&](const RootName& name, ObjectId target) {
        const SceneRoot* known = index < count ? scene().root({id, index}) : nullptr;
        if (known == nullptr || known->name != name || known->target != target)
            add(RootChanged{{id, index}, name, target});
        ++index;
    };
    group.forEachNamedRoot(fromDepth, [&](Ref& slot, const RootName& name) { report(name, idOf(slot)); });
    if (newest != ObjectId::None) report({RootKind::Temporary, false, Symbol::None, Symbol::None, UINT32_MAX}, newest);
    if (index < count) add(RootsTruncated{id, index});
}

void Recorder::dropRoots(RootGroupId id) {
    add(RootsTruncated{id, 0});
}

std::optional<RootId> Recorder::findRoot(RootGroupId id, const RootName& name) const {
    for (const SceneRoot* root = scene().roots.lastUpTo(pairKey(number(id) + 1, 0) - 1); root && root->id.group == id;
         root = root->id.index == 0 ? nullptr : scene().root({id, root->id.index - 1}))
        if (root->name.name == name.name && root->name.owner == name.owner) return root->id;
    return {};
}

void Recorder::syncSpaces() {
    const std::vector<SpaceState> spaces = machine_.collector().spaces();
    for (size_t i = 0; i < spaces.size(); ++i)
        if (i >= scene().spaces.size() || scene().spaces[i] != spaces[i]) add(SpaceChanged{SpaceId(i), spaces[i]});
}

void Recorder::syncCapacity(SpaceId space) {
    SpaceState state = scene().space(space);
    state.end = machine_.collector().spaces()[number(space)].end;
    if (state != scene().space(space)) add(SpaceChanged{space, state});
}

void Recorder::syncTenuring() {
    const Tenuring now = machine_.collector().tenuring();
    add(TenuringChanged{uint8_t(now.threshold), uint8_t(now.maximum), now.hotSpotKeepsAges, now.desiredSurvivorSize});
    for (size_t age = 1; age < now.bytesOfAge.size(); ++age)
        if (now.bytesOfAge[age] != scene().tenuring.bytesOfAge[age]) add(AgeCounted{uint8_t(age), now.bytesOfAge[age]});
}

uint32_t Recorder::syncCards(Range range) {
    if (range.empty() || !scene().hasCards(range.start)) return 0;
    const CardTable& cards = machine_.heap().cards();
    uint32_t dirtied = 0;
    const uint32_t end = number(scene().cardOf(range.end - 1_B)) + 1;
    for (uint32_t first = number(scene().cardOf(range.start)), next = first; first < end; first = next) {
        const bool dirty = cards.isDirty(scene().rangeOf(CardId(first)).start);
        while (next < end && cards.isDirty(scene().rangeOf(CardId(next)).start) == dirty) ++next;
        const auto shownDirty = uint32_t(scene().dirtyCards.count(first, next));
        if (shownDirty != (dirty ? next - first : 0)) add(CardsChanged{CardId(first), next - first, dirty});
        if (dirty) dirtied += next - first - shownDirty;
    }
    return dirtied;
}

void Recorder::threadAdded(const Strand& strand) {
    const ThreadId id = strand.mutator.id();
    add(ThreadAdded{id, machine_.catalog().intern(strand.name), strand.stack, strand.daemon});
    add(ActivityChanged{Actor::of(id), Activity::Running});
}

void Recorder::syncThreads() {
    World& world = machine_.world();
    const std::vector<Strand*>& live = world.threads();
    for (const SceneThread& shown : std::vector(scene().threads))
        if (std::none_of(live.begin(), live.end(), [&](Strand* strand) { return strand->mutator.id() == shown.id; }))
            setActivity(Actor::of(shown.id), Activity::Idle);
    for (const Strand* strand : live) {
        if (scene().thread(strand->mutator.id()) == nullptr) threadAdded(*strand);
        const std::optional<Wait> wait = world.waitOf(*strand);
        setActivity(Actor::of(strand->mutator.id()), wait ? activityOf(*wait) : Activity::Running);
    }
}

void Recorder::setActivity(Actor actor, Activity activity) {
    if (actor.kind == Actor::Kind::Thread) {
        const SceneThread* thread = scene().thread(ThreadId(actor.index));
        if (thread && thread->activity == activity) return;
    } else if (actor.index < scene().workers.size() && scene().workers[actor.index].activity == activity) {
        return;
    }
    add(ActivityChanged{actor, activity});
}

void Recorder::bufferClosed(Actor owner, BufferKind kind, Range rest) {
    add(BufferChanged{owner, kind, {}});
    add(FillerPlaced{rest});
}

void Recorder::rewriteScene(bool detailed) {
    journal_.rewrite([&](Scene& scene) {
        describeTotals(machine_, scene);
        if (detailed) describeObjects(machine_, scene, lastId_);
    });
    syncThreads();
}

} // namespace gclab
