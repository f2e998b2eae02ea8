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
    : machine_(machine), memory_(machine.memory()), journal_(journal),
      gate_(gate), workModel_{machine.options().cores, machine.plan().concurrentThreads} {}

const Scene& Recorder::scene() const {
    return journal_.scene();
}

void Recorder::add(const Quiet& change) {
    journal_.add(change);
}

void Recorder::step(Actor actor, const Headline& headline) {
    if (scene().detailed) machine_.clock().countWork(workModel_.timeOf(scene(), actor, headline));
    pollsSinceStep_ = 0;
    const Happening happening{headline, actor, line_, machine_.now()};
    machine_.observe(happening);
    const bool complete = journal_.add(happening);
    if (scene().barrierOff != BarrierOff::None) storeTrail_.add(happening, journal_.currentStep() - (complete ? 1 : 0));
    if (complete || gate_.closed()) passGate();
}

void Recorder::passGate() {
    gate_.pass();
    machine_.hands().admit(journal_.currentStep() - 1);
}

void Recorder::stepAndGoOn(Actor actor, const Headline& headline) {
    const Happening happening{headline, actor, line_, machine_.now()};
    machine_.observe(happening);
    journal_.add(happening);
}

uint64_t Recorder::countPoll() {
    machine_.clock().countWork(pollCost * workModel_.pace(scene(), machine_.world().turnHolder().actor.kind));
    return ++pollsSinceStep_;
}

ObjectId Recorder::idOf(Ref object) const {
    const Block* block = object == Ref::Null ? nullptr : scene().blocks.find(Address(object).offset());
    return block ? block->object : ObjectId::None;
}

Allocated Recorder::describeNew(Ref object, Placement placement, Bytes limit) {
    return describe(memory_, object, numbering_.next(object), placement, limit, line_);
}

uint32_t Recorder::rootCount(RootGroupId id) const {
    const SceneRoot* last = scene().roots.lastUpTo(pairKey(number(id) + 1, 0) - 1);
    return last && last->id.group == id ? last->id.index + 1 : 0;
}

RootId Recorder::appendRoot(RootGroupId id, Ref target) {
    const RootId root{id, rootCount(id)};
    add(RootChanged{root, {.kind = RootKind::Runtime, .inLibrary = true}, idOf(target)});
    return root;
}

void Recorder::syncRoots(RootGroupId id, RootGroup& group, ObjectId newest) {
    const uint32_t count = rootCount(id);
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
    const Collector& collector = machine_.collector();
    std::vector<SpaceState> spaces = collector.spaces();
    for (size_t i = 0; i < spaces.size(); ++i) {
        spaces[i].holes = scene().spaces[i].holes; // they have events of their own
        if (scene().spaces[i] != spaces[i]) add(SpaceChanged{SpaceId(i), spaces[i]});
    }
    const std::vector<RegionFacts> facts = collector.regionFacts();
    for (size_t i = 0; i < facts.size(); ++i)
        if (scene().regionFacts[i] != facts[i]) add(RegionChanged{SpaceId(i), facts[i]});
    if (scene().edenTarget != collector.edenTarget() || scene().cycleThreshold != collector.cycleThreshold())
        add(TargetsChanged{collector.edenTarget(), collector.cycleThreshold()});
    if (const MetaspaceState metaspace = machine_.metaspace().state(); metaspace != scene().metaspace)
        add(MetaspaceChanged{metaspace});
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
    if (strand.role == Role::Service) return add(ActivityChanged{strand.actor, Activity::Idle});
    const ThreadId id = strand.mutator.id();
    add(ThreadAdded{id, machine_.catalog().intern(strand.name), strand.stack, strand.role != Role::Program,
                    strand.role == Role::User});
    add(ActivityChanged{Actor::of(id), Activity::Running});
}

void Recorder::syncThreads() {
    World& world = machine_.world();
    const std::vector<Strand*>& live = world.threads();
    for (const SceneThread& shown : std::vector(scene().threads))
        if (std::none_of(live.begin(), live.end(), [&](Strand* strand) { return strand->mutator.id() == shown.id; }))
            setActivity(Actor::of(shown.id), Activity::Idle);
    for (const Strand* strand : live) {
        if (strand->role == Role::Service) continue;
        if (scene().thread(strand->mutator.id()) == nullptr) threadAdded(*strand);
        const std::optional<Wait> wait = world.waitOf(*strand);
        setActivity(Actor::of(strand->mutator.id()), wait ? activityOf(*wait) : Activity::Running);
    }
}

void Recorder::setActivity(Actor actor, Activity activity) {
    if (actor.kind == Actor::Kind::Thread) {
        const SceneThread* thread = scene().thread(ThreadId(actor.index));
        if (thread && thread->activity == activity) return;
    } else if (actor.kind == Actor::Kind::Concurrent) {
        if (scene().concurrentActivity[actor.index - number(concurrentMarker)] == activity) return;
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
        if (detailed) describeObjects(machine_, scene, numbering_);
    });
    if (machine_.collector().hasCycles())
        add(ActivityChanged{Actor::of(concurrentMarker), scene().concurrentActivity[0]});
    syncThreads();
}

} // namespace gclab
