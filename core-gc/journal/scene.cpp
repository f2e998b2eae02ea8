#include "core-gc/journal/scene.h"

namespace gclab {

void Counters::addPause(CollectionKind kind, Duration pause) {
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
    if (!collection || object.at < heapStart.ref()) return Colour::None;
    if (object.colouredIn == colouring) return object.colour;
    return marking ? Colour::White : Colour::None;
}

CardId Scene::cardOf(Address inOld) const {
    return CardId((inOld - spaces.back().bottom) / cardSize);
}

Range Scene::rangeOf(CardId card) const {
    const Address start = spaces.back().bottom + cardSize * number(card);
    return {start, start + cardSize};
}

HeapUsage Scene::usage() const {
    return usageOf(spaces);
}

HeapUsage usageOf(std::span<const SpaceState> spaces) {
    HeapUsage usage;
    for (const SpaceState& space : spaces) {
        SpaceUsage& total = space.kind == SpaceKind::Eden  ? usage.eden
                            : space.kind == SpaceKind::Old ? usage.old
                                                           : usage.survivors[space.survivorNumber];
        total = {space.used(), space.capacity(), space.maximum};
    }
    return usage;
}

} // namespace gclab
