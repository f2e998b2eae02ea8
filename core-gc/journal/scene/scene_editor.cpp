#include "core-gc/journal/scene/scene_editor.h"

#include "core-gc/heap/object_memory.h"

namespace gclab {

void SceneEditor::addObject(const event::Allocated& allocated) {
    const auto words = uint32_t(allocated.size / wordSize);
    scene_.objects.put({.id = allocated.object,
                        .type = allocated.type,
                        .length = allocated.length,
                        .words = words,
                        .at = allocated.at,
                        .line = allocated.line,
                        .bornAfter = scene_.counters.collections,
                        .placement = allocated.placement});
    placeBlock({allocated.at, words, allocated.object, allocated.type, Block::Kind::Object});
    ++scene_.graphVersion;
}

SceneObject& SceneEditor::moveObject(ObjectId id, Ref to, Actor mover) {
    SceneObject& moved = object(id);
    if (scene_.hasCards(to) && !scene_.hasCards(moved.at)) moved.promotedIn = scene_.counters.collections;
    moved.previous = moved.at;
    moved.at = to;
    moved.movedIn = scene_.counters.collections;
    moved.movedBy = WorkerId(mover.index);
    placeBlock({to, moved.words, id, moved.type, Block::Kind::Object});
    return moved;
}

void SceneEditor::placeBlock(const Block& block) {
    Block placed = block;
    if (block.at >= heapStart.ref()) {
        SpaceState& space = spaceAt(block.at);
        if (space.hasFreeList) {
            placed.words = std::max(block.words, uint32_t(Padding::smallestBlock / wordSize));
            carve(placed.range());
        }
        space.top = std::max(space.top, std::min(placed.range().end, space.bottom + space.maximum));
    }
    scene_.blocks.put(placed);
    const Range range = placed.range();
    for (SceneBuffer& buffer : scene_.buffers)
        if (buffer.range.contains(range.start)) buffer.top = std::max(buffer.top, range.end);
}

void SceneEditor::carve(Range range) {
    if (scene_.holes.empty() || range.empty()) return;
    std::vector<Range> overlapping;
    const Block* first = scene_.blockAt(range.start);
    scene_.blocks.forEach(first ? first->key() : range.start.offset(), range.end.offset(), [&](const Block& block) {
        if (block.kind == Block::Kind::Hole) overlapping.push_back(block.range());
    });
    for (const Range hole : overlapping) {
        scene_.blocks.erase(hole.start.offset());
        scene_.holes.erase(Hole{uint32_t(hole.size() / wordSize), hole.start.ref()}.key());
        spaceAt(hole.start).holes -= hole.size();
        addHole({hole.start, range.start});
        addHole({range.end, hole.end});
    }
}

void SceneEditor::addHole(Range range) {
    if (range.empty()) return;
    const auto words = uint32_t(range.size() / wordSize);
    scene_.blocks.put({range.start.ref(), words, ObjectId::None, fillerType, Block::Kind::Hole});
    scene_.holes.put({words, range.start.ref()});
    SpaceState& space = spaceAt(range.start);
    space.holes += range.size();
    space.top = std::max(space.top, range.end);
    space.end = std::max(space.end, range.end);
}

void SceneEditor::makeHole(Range range) {
    free(range);
    addHole(range);
}

void SceneEditor::free(Range range) {
    carve(range);
    // Neighbours mostly have consecutive ids, so they are erased a run at a time.
    uint32_t first = 0, end = 0;
    const auto eraseRun = [&] {
        scene_.objects.erase(first, end);
        scene_.edges.erase(pairKey(first, 0), pairKey(end, 0));
        scene_.fields.erase(pairKey(first, 0), pairKey(end, 0));
    };
    scene_.blocks.forEach(range.start.offset(), range.end.offset(), [&](const Block& block) {
        if (block.kind != Block::Kind::Object) return;
        if (number(block.object) != end) {
            eraseRun();
            first = number(block.object);
        }
        end = number(block.object) + 1;
    });
    eraseRun();
    scene_.blocks.erase(range.start.offset(), range.end.offset());
    for (SceneBuffer& buffer : scene_.buffers)
        if (buffer.top == range.end && buffer.range.contains(range.start)) buffer.top = range.start;
}

void SceneEditor::setSlot(ObjectId holder, uint32_t offset, ObjectId target) {
    if (target == ObjectId::None)
        scene_.edges.erase(pairKey(number(holder), offset));
    else
        scene_.edges.put({holder, offset, target});
    ++scene_.graphVersion;
}

void SceneEditor::setCards(CardId first, uint32_t count, bool dirty) {
    if (!dirty) return scene_.dirtyCards.erase(number(first), uint64_t(number(first)) + count);
    for (uint32_t i = 0; i < count; ++i) scene_.dirtyCards.put({CardId(number(first) + i)});
}

void SceneEditor::colour(ObjectId id, Colour colour) {
    SceneObject& coloured = object(id);
    coloured.colour = colour;
    coloured.colouredIn = scene_.colouring;
}

void SceneEditor::wipeColours() {
    scene_.marking = false;
    ++scene_.colouring;
}

void SceneEditor::mark(ObjectId id, Colour shade) {
    if (scene_.marking || !scene_.cycle) return colour(id, shade);
    SceneObject& marked = object(id);
    marked.cycleColour = shade;
    marked.markedInCycle = scene_.cycle->number;
    marked.markedAtBirth = false;
}

void SceneEditor::closeCycle() {
    scene_.cycle.reset();
    scene_.cursor.reset();
    scene_.modUnion = {};
    scene_.satb = {};
    scene_.ranking.clear();
    scene_.work.erase(pairKey(number(concurrentMarker), 0), UINT64_MAX);
}

void SceneEditor::pushWork(WorkerId worker, ObjectId object) {
    const WorkEntry* newest = scene_.work.lastUpTo(pairKey(number(worker) + 1, 0) - 1);
    scene_.work.put({worker, newest && newest->worker == worker ? newest->ticket + 1 : 0, object});
}

SceneWorker& SceneEditor::worker(Actor actor) {
    if (actor.index >= scene_.workers.size()) scene_.workers.resize(actor.index + 1);
    return scene_.workers[actor.index];
}

} // namespace gclab
