#include "core-gc/journal/scene/scene.h"

namespace gclab {

void Counters::addPause(CollectionKind kind, Duration pause) {
    if (isCyclePause(kind)) {
        ++cyclePauses;
        cyclePauseTime += pause;
        return;
    }
    ++(isYoung(kind) ? young : full);
    (isYoung(kind) ? youngTime : fullTime) += pause;
}

const SceneThread* Scene::thread(ThreadId id) const {
    const auto found = std::find_if(threads.begin(), threads.end(), [&](const SceneThread& t) { return t.id == id; });
    return found == threads.end() ? nullptr : &*found;
}

const SceneThread* Scene::ownerOf(RootGroupId group) const {
    const auto found =
        std::find_if(threads.begin(), threads.end(), [&](const SceneThread& t) { return t.stack == group; });
    return found == threads.end() ? nullptr : &*found;
}

const Block* Scene::blockAt(Address address) const {
    const Block* block = blocks.lastUpTo(address.offset());
    return block && block->range().contains(address) ? block : nullptr;
}

SpaceId Scene::spaceOf(Address address) const {
    const auto above = std::partition_point(spaces.begin(), spaces.end(),
                                            [&](const SpaceState& space) { return space.bottom <= address; });
    return above == spaces.begin() ? SpaceId::None : SpaceId(above - spaces.begin() - 1);
}

ObjectId Scene::target(ObjectId holder, uint32_t offset) const {
    const Edge* edge = edges.find(pairKey(number(holder), offset));
    return edge ? edge->target : ObjectId::None;
}

size_t Scene::queueLength(WorkerId worker) const {
    return work.count(pairKey(number(worker), 0), pairKey(number(worker) + 1, 0));
}

Colour Scene::colourOf(const SceneObject& object) const {
    if (object.at < heapStart.ref()) return Colour::None;
    if (collection && object.colouredIn == colouring) return object.colour;
    return marking ? Colour::White : cycleColourOf(object);
}

Colour Scene::cycleColourOf(const SceneObject& object) const {
    if (!cycle || !cycle->coloured || !inCycleScope(object.at)) return Colour::None;
    if (hasRegions() && object.at >= regionFacts[number(spaceOf(object.at))].tams) return Colour::None;
    return object.markedInCycle == cycle->number ? object.cycleColour : Colour::White;
}

bool Scene::sparedByCycle(const SceneObject& object) const {
    return cycle && cycle->coloured && inCycleScope(object.at) && cycleColourOf(object) != Colour::White;
}

Bytes Scene::largestHole() const {
    const Hole* largest = holes.lastUpTo(UINT64_MAX - 1);
    return largest ? largest->size() : 0_B;
}

bool Scene::hasCards(Address address) const {
    const SpaceId id = spaceOf(address);
    return id != SpaceId::None && isOld(space(id).kind);
}

CardId Scene::cardOf(Address inOld) const {
    return CardId((inOld - firstCard()) / cardSize);
}

Range Scene::rangeOf(CardId card) const {
    const Address start = firstCard() + cardSize * number(card);
    return {start, start + cardSize};
}

HeapUsage Scene::usage() const {
    return usageOf(spaces, edenTarget);
}

HeapUsage usageOf(std::span<const SpaceState> spaces, Bytes edenTarget) {
    HeapUsage usage;
    for (const SpaceState& space : spaces) {
        SpaceUsage& total = space.kind == SpaceKind::Eden ? usage.eden
                            : space.kind == SpaceKind::Survivor || space.kind == SpaceKind::Half
                                ? usage.survivors[space.survivorNumber]
                                : usage.old;
        total = {total.used + space.used(), total.capacity + space.capacity(), total.maximum + space.maximum};
    }
    // Free regions have counted as Old's. Eden may yet take some of them.
    const Bytes promised = std::min(edenTarget.less(usage.eden.capacity), usage.old.capacity - usage.old.used);
    usage.eden = {usage.eden.used, usage.eden.capacity + promised, usage.eden.maximum + promised};
    usage.old = {usage.old.used, usage.old.capacity - promised, usage.old.maximum - promised};
    return usage;
}

} // namespace gclab
