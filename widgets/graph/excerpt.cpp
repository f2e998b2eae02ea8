#include "widgets/graph/excerpt.h"

#include "core-gc/journal/scene/reachability.h"

#include <set>

namespace gclab {
namespace {

constexpr size_t mostLookedAt = 2000; // of the roots, or of one object's references

bool isInHeap(const Scene& scene, ObjectId id) {
    const SceneObject* object = scene.object(id);
    return object && object->at >= heapStart.ref();
}

std::vector<ObjectId> targetsOf(const Scene& scene, ObjectId holder, size_t most) {
    std::vector<ObjectId> targets;
    size_t left = mostLookedAt;
    scene.edges.forEachWhile(pairKey(number(holder), 0), pairKey(number(holder) + 1, 0), [&](const Edge& edge) {
        if (isInHeap(scene, edge.target)) targets.push_back(edge.target);
        return targets.size() < most && --left > 0;
    });
    return targets;
}

/// The objects that must be there, the most important first.
std::vector<ObjectId> pinned(const Showing& showing) {
    const Scene& scene = showing.scene();
    std::vector<ObjectId> objects{showing.selection, showing.focus.object};
    for (const Address place : showing.focus.places)
        if (const Block* block = scene.blockAt(place)) objects.push_back(block->object);
    if (showing.selection != ObjectId::None) {
        for (const Referrer& referrer : referrersOf(scene, showing.selection, 2)) objects.push_back(referrer.holder);
        std::ranges::copy(targetsOf(scene, showing.selection, 4), std::back_inserter(objects));
    }
    std::erase_if(objects, [&](ObjectId object) { return !isInHeap(scene, object); });
    return objects;
}

void chooseRoots(const Showing& showing, size_t room, Excerpt& excerpt) {
    const Scene& scene = showing.scene();
    std::vector<SceneRoot>& roots = excerpt.roots;
    size_t left = mostLookedAt;
    scene.roots.forEachWhile(0, UINT64_MAX, [&](const SceneRoot& root) {
        const bool holds = isInHeap(scene, root.target) && !isWeak(root.name.kind);
        if (holds || showing.focus.root == root.id) roots.push_back(root);
        return --left > 0;
    });
    std::ranges::stable_sort(roots, {}, [](const SceneRoot& root) {
        return root.name.inLibrary || root.name.name == Symbol::None; // the user's variables come first
    });
    left = mostLookedAt;
    scene.blocks.forEachWhile(0, heapStart.offset(), [&](const Block& block) {
        std::ranges::copy(targetsOf(scene, block.object, 4), std::back_inserter(excerpt.heldByOthers));
        return --left > 0;
    });
    if (roots.size() + (excerpt.heldByOthers.empty() ? 0 : 1) <= room) return;

    excerpt.hasAllRoots = false;
    const auto kept = roots.begin() + ptrdiff_t(room - 1);
    const auto focused = std::ranges::find(kept, roots.end(), showing.focus.root, &SceneRoot::id);
    if (focused != roots.end()) std::iter_swap(focused, kept - 1);
    for (auto root = kept; root != roots.end(); ++root) excerpt.heldByOthers.push_back(root->target);
    roots.erase(kept, roots.end());
}

/// Breadth first from the roots and then from `islands`, through the objects that `admit` lets in.
std::vector<Excerpt::Node> walk(const Scene& scene, const Excerpt& excerpt, const std::vector<ObjectId>& islands,
                                size_t fanOut, FunctionRef<bool(ObjectId)> admit) {
    std::vector<Excerpt::Node> nodes;
    std::set<ObjectId> seen;
    const auto reach = [&](const Excerpt::Node& node) {
        if (!isInHeap(scene, node.object) || seen.contains(node.object) || !admit(node.object)) return;
        seen.insert(node.object);
        nodes.push_back(node);
    };
    size_t next = 0;
    const auto followAll = [&] {
        for (; next < nodes.size(); ++next)
            for (const ObjectId target : targetsOf(scene, nodes[next].object, fanOut)) reach({target, next});
    };
    for (size_t i = 0; i < excerpt.roots.size(); ++i) reach({excerpt.roots[i].target, {}, i});
    for (size_t i = 0; i < std::min(fanOut, excerpt.heldByOthers.size()); ++i)
        reach({excerpt.heldByOthers[i], {}, excerpt.roots.size()});
    followAll();
    for (const ObjectId island : islands) {
        reach({island});
        followAll();
    }
    return nodes;
}

std::vector<ObjectId> chooseGarbage(const Showing& showing, size_t room, std::vector<ObjectId> candidates) {
    const Scene& scene = showing.scene();
    const SceneObject* object = scene.objects.lastUpTo(UINT64_MAX - 1);
    for (size_t left = mostLookedAt; object && left > 0; --left, object = scene.objects.lastUpTo(object->key() - 1))
        candidates.push_back(object->id);
    std::vector<ObjectId> garbage;
    for (const ObjectId id : candidates)
        if (garbage.size() < room && showing.isGarbage(id) && isInHeap(scene, id) && !std::ranges::count(garbage, id))
            garbage.push_back(id);
    return garbage;
}

} // namespace

Excerpt::Excerpt(const Showing& showing, Room room, const std::vector<ObjectId>& familiar) {
    const Scene& scene = showing.scene();
    if (!scene.detailed) return;
    inHeap = scene.objects.size() - scene.blocks.count(0, heapStart.offset());
    chooseRoots(showing, room.roots, *this);

    std::set<ObjectId> chosen;
    const auto chooseUpTo = [&](size_t most, ObjectId object) {
        if (chosen.size() >= most) return hasAllLive = false;
        chosen.insert(object);
        return true;
    };
    walk(scene, *this, {}, mostLookedAt, [&](ObjectId object) { return chooseUpTo(room.live, object); });
    if (!hasAllLive) {
        // One large array must not take all the room, and some is kept for the step, so that the rest can stay.
        chosen.clear();
        walk(scene, *this, {}, std::max<size_t>(3, room.roots / 2),
             [&](ObjectId object) { return chooseUpTo(room.live * 2 / 3, object); });
    }
    std::vector<ObjectId> pins = pinned(showing);
    for (const ObjectId object : pins)
        if (!showing.isGarbage(object) && !chosen.contains(object)) chooseUpTo(room.live, object);

    std::vector<ObjectId> islands = pins;
    islands.insert(islands.end(), chosen.begin(), chosen.end());
    live = walk(scene, *this, islands, mostLookedAt, [&](ObjectId object) { return chosen.contains(object); });
    for (auto node = live.rbegin(); node != live.rend(); ++node)
        if (node->parent)
            live[*node->parent].depthBelow = std::max(live[*node->parent].depthBelow, node->depthBelow + 1);

    pins.insert(pins.end(), familiar.begin(), familiar.end());
    std::erase_if(garbage = chooseGarbage(showing, room.garbage, std::move(pins)),
                  [&](ObjectId object) { return chosen.contains(object); });
}

} // namespace gclab
