#include "app/course/player/heap_facts.h"

#include "app/course/player/event_facts.h"
#include "app/course/player/lesson_run.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/machine/experiment.h"
#include "core-gc/statistics/figures.h"
#include "core-gc/statistics/statistics.h"
#include "widgets/objects/region_grid.h"
#include "widgets/text/names.h"

namespace gclab::course {
namespace {

using Heap = const HeapFacts&;
template <typename... Arguments>
using FactTable = std::map<QString, Value (*)(Heap, Arguments...)>;

template <typename Table>
QStringList keysOf(const Table& table) {
    QStringList keys;
    for (const auto& entry : table) keys << entry.first;
    return keys;
}

Values spacesOf(Heap heap, FunctionRef<bool(const SpaceState&)> wanted) {
    Values found;
    for (size_t i = 0; i < heap.scene().spaces.size(); ++i)
        if (wanted(heap.scene().spaces[i])) found.push_back(heap.space(SpaceId(i)));
    return found;
}

/// One space, or under G1 the list of such regions.
Value spaceOfKind(Heap heap, SpaceKind kind, std::optional<bool> toSpace = {}) {
    Values found = spacesOf(heap, [&](const SpaceState& space) {
        return space.kind == kind && toSpace.value_or(space.isToSpace) == space.isToSpace;
    });
    if (heap.scene().hasRegions() || found.size() != 1) return {std::move(found)};
    return found.front();
}

Value totalsOf(Heap heap, bool youngOnly) {
    Bytes used, capacity;
    for (const SpaceState& space : heap.scene().spaces) {
        if (youngOnly && space.kind != SpaceKind::Eden && space.kind != SpaceKind::Survivor) continue;
        used += space.used();
        capacity += space.capacity();
    }
    return factsValue(
        {{"used", sizeValue(used)}, {"capacity", sizeValue(capacity)}, {"free", sizeValue(capacity - used)}});
}

Value metaspaceOf(Heap heap) {
    const MetaspaceState& state = heap.scene().metaspace;
    return factsValue({{"used", sizeValue(state.used)},
                       {"threshold", sizeValue(state.threshold)},
                       {"maximum", sizeValue(state.maximum)},
                       {"loaded", countValue(state.loaded)},
                       {"unloaded", countValue(state.unloaded)},
                       {"permGen", {state.permGen}}});
}

/// The program's output so far, or the log of the latest collection.
Value textOf(Heap heap, bool log) {
    std::string text;
    if (!heap.run()) return {QString()};
    for (const TextRecord& record : heap.run()->history().textSince(0)) {
        const bool isLog = record.stream == Stream::GcLog;
        if (log ? isLog && record.collection == heap.scene().counters.collections : !isLog)
            if (record.step != 0 && record.step <= heap.moment()->position.step) text += record.text;
    }
    return {QString::fromStdString(text).trimmed()};
}

Value phaseOf(Heap heap) {
    const Scene& scene = heap.scene();
    if (scene.collection && !(scene.cycle && isCyclePause(scene.collection->kind)))
        return {wordOf(scene.collection->phase)};
    return scene.cycle ? Value{wordOf(scene.cycle->phase)} : Value();
}

Value eventOf(Heap heap) {
    if (!heap.run()) return factsValue(factsOf(heap.moment()->happening, 0, heap));
    const LessonRun::Entry& entry = heap.run()->entry(heap.index());
    return factsValue(factsOf(entry.happening, entry.collection, heap));
}

Value rankingOf(Heap heap) {
    Values regions;
    for (const RankedRegion& ranked : heap.scene().ranking) regions.push_back(heap.space(ranked.region));
    return {regions};
}

Value satbOf(Heap heap) {
    Values saved;
    heap.scene().satb.forEach([&](const SatbEntry& entry) { saved.push_back(heap.object(entry.object)); });
    return {saved};
}

Value figuresOf(Heap heap) {
    if (!heap.run()) return {};
    using enum Figure::Unit;
    const Statistics statistics = heap.statistics();
    Facts facts;
    for (const Figure& figure : figures()) {
        const Quantity::Unit unit = figure.unit == Count          ? Quantity::Unit::None
                                    : figure.unit == Milliseconds ? Quantity::Unit::Milliseconds
                                    : figure.unit == Percent      ? Quantity::Unit::Percent
                                                                  : Quantity::Unit::Bytes;
        facts[QString::fromUtf8(figure.name)] = {Quantity{figure.of(statistics), unit}};
    }
    return factsValue(std::move(facts));
}

const FactTable<>& heapTable() {
    static const FactTable<> table{
        {"null", [](Heap) { return Value(); }},
        {"true", [](Heap) { return Value{true}; }},
        {"false", [](Heap) { return Value{false}; }},
        {"event", eventOf},
        {"stats", figuresOf},
        {"eden", [](Heap h) { return spaceOfKind(h, SpaceKind::Eden); }},
        {"from", [](Heap h) { return spaceOfKind(h, SpaceKind::Survivor, false); }},
        {"to", [](Heap h) { return spaceOfKind(h, SpaceKind::Survivor, true); }},
        {"survivors", [](Heap h) { return spaceOfKind(h, SpaceKind::Survivor); }},
        {"old", [](Heap h) { return spaceOfKind(h, SpaceKind::Old); }},
        {"spaces", [](Heap h) { return Value{spacesOf(h, [](const SpaceState&) { return true; })}; }},
        {"heap", [](Heap h) { return totalsOf(h, false); }},
        {"young", [](Heap h) { return totalsOf(h, true); }},
        {"metaspace", metaspaceOf},
        {"objects", [](Heap h) { return Value{h.objects([](const SceneObject&) { return true; })}; }},
        {"garbage",
         [](Heap h) {
             return Value{h.objects([&](const SceneObject& o) { return h.reachability().isGarbage(o.id); })};
         }},
        {"threshold", [](Heap h) { return countValue(h.scene().tenuring.threshold); }},
        {"collections", [](Heap h) { return countValue(h.scene().counters.collections); }},
        {"youngCollections", [](Heap h) { return countValue(h.scene().counters.young); }},
        {"fullCollections", [](Heap h) { return countValue(h.scene().counters.full); }},
        {"cycles", [](Heap h) { return countValue(h.scene().counters.cycles); }},
        {"time", [](Heap h) { return timeValue(h.scene().time); }},
        {"stopped", [](Heap h) { return Value{h.scene().worldStopped()}; }},
        {"phase", phaseOf},
        {"cursor", [](Heap h) { return addressValue(h.scene().cursor.value_or(Address())); }},
        {"cardSize", [](Heap h) { return sizeValue(h.scene().cardSize); }},
        {"dirtyCards", [](Heap h) { return countValue(h.scene().dirtyCards.size()); }},
        {"holes", [](Heap h) { return countValue(h.scene().holes.size()); }},
        {"largestHole", [](Heap h) { return sizeValue(h.scene().largestHole()); }},
        {"ranking", rankingOf},
        {"satb", satbOf},
        {"log", [](Heap h) { return textOf(h, true); }},
        {"output", [](Heap h) { return textOf(h, false); }},
    };
    return table;
}

using Object = const SceneObject&;

Value targetsOf(Heap heap, Object object) {
    Values targets;
    heap.scene().forEachEdgeFrom(object.id, [&](const Edge& edge) { targets.push_back(heap.object(edge.target)); });
    return {targets};
}

/// Each of these is null once the object has been freed.
const FactTable<Object>& objectTable() {
    static const FactTable<Object> table{
        {"type", [](Heap h, Object o) { return Value{QString::fromStdString(h.catalog().type(o.type).name)}; }},
        {"age", [](Heap, Object o) { return countValue(o.age); }},
        {"counter", [](Heap, Object o) { return countValue(o.count); }},
        {"line", [](Heap, Object o) { return countValue(o.line); }},
        {"space", [](Heap h, Object o) { return h.space(h.scene().spaceOf(o.at)); }},
        {"address", [](Heap, Object o) { return addressValue(o.at); }},
        {"planned", [](Heap, Object o) { return addressValue(o.planned); }},
        {"colour", [](Heap h, Object o) { return Value{wordOf(h.scene().colourOf(o))}; }},
        {"heldBy", [](Heap h, Object o) { return Value{wordOf(h.reachability().heldOnlyBy(o.id))}; }},
        {"spared", [](Heap h, Object o) { return Value{h.scene().sparedByCycle(o)}; }},
        {"card",
         [](Heap h, Object o) {
             return h.scene().hasCards(o.at) ? countValue(number(h.scene().cardOf(o.at))) : Value();
         }},
        {"targets", targetsOf},
    };
    return table;
}

const SpaceState& stateOf(Heap heap, SpaceId id) {
    return heap.scene().space(id);
}

Value rankedFact(Heap heap, SpaceId id, Value (*fact)(const RankedRegion&)) {
    for (const RankedRegion& ranked : heap.scene().ranking)
        if (ranked.region == id) return fact(ranked);
    return {};
}

Value liveIn(Heap heap, SpaceId id) {
    const std::optional<Bytes> live =
        heap.scene().hasRegions() ? heap.scene().regionFacts[number(id)].live : std::nullopt;
    return live ? sizeValue(*live) : Value();
}

Value pointedFrom(Heap heap, SpaceId id) {
    Values regions;
    for (const SpaceId each : regionsPointingInto(heap.scene(), id, heap.scene().spaces.size()))
        regions.push_back(heap.space(each));
    return {regions};
}

const FactTable<SpaceId>& spaceTable() {
    static const FactTable<SpaceId> table{
        {"kind", [](Heap h, SpaceId id) { return Value{wordOf(stateOf(h, id).kind)}; }},
        {"number", [](Heap, SpaceId id) { return countValue(number(id)); }},
        {"used", [](Heap h, SpaceId id) { return sizeValue(stateOf(h, id).used()); }},
        {"capacity", [](Heap h, SpaceId id) { return sizeValue(stateOf(h, id).capacity()); }},
        {"free", [](Heap h, SpaceId id) { return sizeValue(stateOf(h, id).capacity() - stateOf(h, id).used()); }},
        {"objects",
         [](Heap h, SpaceId id) { return Value{h.objects([&](Object o) { return h.scene().spaceOf(o.at) == id; })}; }},
        {"live", liveIn},
        {"pointedFrom", pointedFrom},
        {"inCollectionSet",
         [](Heap h, SpaceId id) {
             return Value{h.scene().hasRegions() && h.scene().regionFacts[number(id)].inCollectionSet};
         }},
        {"garbage",
         [](Heap h, SpaceId id) {
             return rankedFact(h, id, [](const RankedRegion& r) { return sizeValue(r.garbage); });
         }},
        {"predicted",
         [](Heap h, SpaceId id) {
             return rankedFact(h, id, [](const RankedRegion& r) { return timeValue(r.predicted); });
         }},
    };
    return table;
}

bool isUsersVariable(const SceneRoot& root) {
    return !root.name.inLibrary && root.name.name != Symbol::None && !isWeak(root.name.kind) &&
           root.name.kind != RootKind::Runtime;
}

} // namespace

HeapFacts::HeapFacts(LessonRun& run, size_t index) : run_(&run), index_(index) {}

HeapFacts::HeapFacts(std::shared_ptr<const Moment> moment) : moment_(std::move(moment)) {}

const std::shared_ptr<const Moment>& HeapFacts::moment() const {
    if (!moment_) moment_ = std::make_shared<const Moment>(run_->history().at(run_->entry(index_).position));
    return moment_;
}

const Reachability& HeapFacts::reachability() const {
    if (!reachability_) reachability_ = std::make_shared<const Reachability>(scene());
    return *reachability_;
}

Statistics HeapFacts::statistics() const {
    return run_->experiment().statistics(*moment());
}

Value HeapFacts::object(ObjectId id) const {
    if (id == ObjectId::None) return {};
    if (const ObjectValue* known = run_ ? run_->object(id) : nullptr) return {*known};
    const SceneObject* found = scene().object(id);
    return {ObjectValue{id, objectName(scene(), id), found ? found->size() : Bytes()}};
}

Value HeapFacts::space(SpaceId id) const {
    return number(id) < scene().spaces.size() ? Value{SpaceValue{id, moment()}} : Value();
}

Values HeapFacts::objects(FunctionRef<bool(const SceneObject&)> wanted) const {
    std::map<Ref, ObjectId> byAddress;
    scene().objects.forEach([&](const SceneObject& each) {
        if (each.at >= heapStart.ref() && wanted(each)) byAddress[each.at] = each.id;
    });
    Values found;
    for (const auto& entry : byAddress) found.push_back(object(entry.second));
    return found;
}

const SceneRoot* HeapFacts::variable(const QString& name) const {
    const std::string wanted = name.toStdString();
    const SceneRoot* found = nullptr;
    scene().roots.forEach([&](const SceneRoot& root) {
        if (isUsersVariable(root) && catalog().text(root.name.name) == wanted &&
            (!found || root.name.depth > found->name.depth))
            found = scene().root(root.id);
    });
    return found;
}

std::optional<uint32_t> HeapFacts::offsetOf(ObjectId object, const QString& field) const {
    if (const SceneObject* holder = scene().object(object))
        for (const FieldInfo& each : catalog().type(holder->type).fields)
            if (each.kind == ValueKind::Reference && each.name == field.toStdString())
                return uint32_t(each.offset.count());
    return {};
}

std::optional<Value> HeapFacts::named(const QString& name) const {
    if (const SceneRoot* root = variable(name)) return object(root->target);
    const auto found = heapTable().find(name);
    return found == heapTable().end() ? std::nullopt : std::optional(found->second(*this));
}

std::optional<Value> HeapFacts::property(const ObjectValue& object, const QString& name) const {
    if (const auto offset = offsetOf(object.id, name)) return this->object(scene().target(object.id, *offset));
    const SceneObject* present = scene().object(object.id);
    if (name == "size") return sizeValue(object.size);
    if (name == "freed") return Value{present == nullptr};
    if (name == "garbage") return Value{present == nullptr || reachability().isGarbage(object.id)};
    const auto found = objectTable().find(name);
    if (found == objectTable().end()) return {};
    return present ? found->second(*this, *present) : Value();
}

std::optional<Value> HeapFacts::property(const SpaceValue& space, const QString& name) const {
    const auto found = spaceTable().find(name);
    if (found == spaceTable().end()) return {};
    return number(space.id) < scene().spaces.size() ? found->second(*this, space.id) : Value(); // of an earlier run
}

QStringList HeapFacts::names() const {
    QStringList all = keysOf(heapTable());
    scene().roots.forEach([&](const SceneRoot& root) {
        if (isUsersVariable(root)) all << QString::fromStdString(catalog().text(root.name.name));
    });
    return all;
}

QStringList HeapFacts::objectProperties() {
    return keysOf(objectTable()) + QStringList{"size", "freed", "garbage"};
}

QStringList HeapFacts::spaceProperties() {
    return keysOf(spaceTable());
}

} // namespace gclab::course
