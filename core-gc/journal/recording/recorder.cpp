#include "core-gc/journal/recording/recorder.h"

#include "core-gc/collect/collector.h"
#include "core-gc/journal/history/journal.h"
#include "core-gc/journal/recording/gate.h"
#include "core-gc/journal/recording/heap_walk.h"
#include "core-gc/journal/recording/work_model.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using namespace event;

Activity activityOf(Wait wait) {
    constexpr Activity activities[] = {Activity::Sleeping, Activity::Joining, Activity::Blocked, Activity::Waiting};
    return activities[number(wait)];
}

Recorder::Recorder(Machine& machine, Journal& journal, Gate& gate)
    : machine_(machine), memory_(machine.memory()), journal_(journal), scene_(journal.scene()), index_(scene_),
      gate_(gate), workModel_{machine.options().cores, machine.plan().concurrentThreads} {}

void Recorder::add(const Quiet& change) {
    journal_.add(change);
    index_.follow(change);
}

bool Recorder::record(const Happening& happening) {
    index_.follow(happening.headline);
    return journal_.add(happening, [&] { machine_.observe(happening); });
}

void Recorder::step(Actor actor, const Headline& headline) {
    if (scene().detailed) machine_.clock().countWork(workModel_.timeOf(scene(), actor, headline));
    pollsSinceStep_ = 0;
    const Happening happening{headline, actor, line_, machine_.now()};
    const bool complete = record(happening);
    if (scene().barrierOff != BarrierOff::None) storeTrail_.add(happening, journal_.currentStep() - (complete ? 1 : 0));
    if (complete || gate_.closed()) passGate();
}

void Recorder::passGate() {
    gate_.pass();
    machine_.hands().admit(journal_.currentStep() - 1);
}

void Recorder::stepAndGoOn(Actor actor, const Headline& headline) {
    record({headline, actor, line_, machine_.now()});
}

uint64_t Recorder::countPoll() {
    machine_.clock().countWork(pollCost * workModel_.pace(scene(), machine_.world().turnHolder().actor.kind));
    return ++pollsSinceStep_;
}

const TypeInfo& Recorder::typeOf(Ref object) {
    const TypeId type = memory_.typeOf(object);
    while (types_.size() <= number(type)) types_.push_back(&machine_.catalog().type(TypeId(types_.size())));
    return *types_[number(type)];
}

Allocated Recorder::describeNew(Ref object, Placement placement, Bytes limit) {
    return describe(memory_, object, numbering_.next(object), placement, limit, line_);
}

RootId Recorder::appendRoot(RootGroupId id, Ref target) {
    const RootId root{id, uint32_t(index_.roots(id).size())};
    add(RootChanged{root, {.kind = RootKind::Runtime, .inLibrary = true}, idOf(target)});
    return root;
}

void Recorder::syncRoots(RootGroupId id, RootGroup& group, ObjectId newest) {
    const auto count = uint32_t(index_.roots(id).size());
    const uint32_t unchangedDepth = group.takeUnchangedDepth();
    const uint32_t fromDepth = count == 0 ? 0 : unchangedDepth;
    uint32_t index = count;
    while (index > 0 && index_.roots(id)[index - 1].name.depth >= fromDepth) --index;

    const auto report = [&](const RootName& name, ObjectId target) {
        const SceneIndex::Root* known = index < count ? &index_.roots(id)[index] : nullptr;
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
    const std::span<const SceneIndex::Root> roots = index_.roots(id);
    for (auto index = uint32_t(roots.size()); index-- > 0;)
        if (roots[index].name.name == name.name && roots[index].name.owner == name.owner) return RootId{id, index};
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
    index_.rebuild();
    if (machine_.collector().hasCycles())
        add(ActivityChanged{Actor::of(concurrentMarker), scene().concurrentActivity[0]});
    syncThreads();
}

} // namespace gclab
