#include "core-gc/journal/scene/reachability.h"

#include "core-gc/heap/object_memory.h"

#include <numeric>
#include <utility>

namespace gclab {

bool isReferent(const Scene& scene, const Edge& edge) {
    return Bytes(edge.offset) == referentOffset && !scene.countsReferences() &&
           scene.catalog->type(scene.object(edge.holder)->type).referenceKind != ReferenceKind::None;
}

Reachability::Reachability(const Scene& scene) : graphVersion_(scene.graphVersion) {
    entries_.reserve(scene.objects.size());
    scene.objects.forEach([&](const SceneObject& object) {
        const bool outside = object.at < heapStart.ref();
        entries_.push_back({.id = object.id, .reached = outside, .outsideHeap = outside});
    });
    makeIndex();

    std::vector<ObjectId> queue;
    ReferenceKind strength = ReferenceKind::None;
    const auto reach = [&](ObjectId target, const Referrer& referrer) {
        auto* entry = const_cast<Entry*>(find(target));
        if (entry == nullptr || entry->reached) return;
        entry->reached = true;
        entry->referrer = referrer;
        entry->heldBy = strength;
        queue.push_back(target);
    };
    size_t next = 0;
    std::vector<Edge> referents;
    const auto followAll = [&] {
        for (; next < queue.size(); ++next)
            scene.forEachEdgeFrom(queue[next], [&](const Edge& edge) {
                if (!isReferent(scene, edge))
                    reach(edge.target, {edge.holder, edge.offset});
                else
                    referents.push_back(edge);
            });
    };

    // The user's own variables explain best why an object is alive, so their paths come first.
    scene.roots.forEach([&](const SceneRoot& root) {
        if (root.name.name != Symbol::None && !root.name.inLibrary && !isWeak(root.name.kind))
            reach(root.target, {.root = root.id});
    });
    followAll();
    scene.roots.forEach([&](const SceneRoot& root) {
        if (!isWeak(root.name.kind)) reach(root.target, {.root = root.id});
    });
    for (const Entry& entry : entries_)
        if (entry.outsideHeap) queue.push_back(entry.id);
    followAll();

    // What only a Reference holds comes last, the strongest kind first.
    const auto kindOf = [&](const Edge& edge) {
        return scene.catalog->type(scene.object(edge.holder)->type).referenceKind;
    };
    while (!referents.empty()) {
        std::vector<Edge> batch = std::exchange(referents, {});
        std::stable_sort(batch.begin(), batch.end(),
                         [&](const Edge& a, const Edge& b) { return kindOf(a) < kindOf(b); });
        for (const Edge& edge : batch) {
            strength = kindOf(edge);
            reach(edge.target, {edge.holder, edge.offset});
            followAll();
        }
    }
    if (scene.countsReferences()) findLeaks(scene);
}

/// Frees on paper, as the counts will, and keeps the garbage that is left.
void Reachability::findLeaks(const Scene& scene) {
    std::vector<uint32_t> counts(entries_.size());
    const auto forEachTarget = [&](const Entry& holder, const auto& visit) {
        scene.forEachEdgeFrom(holder.id, [&](const Edge& edge) {
            if (const Entry* target = find(edge.target); target && !target->reached) visit(target - entries_.data());
        });
    };
    for (const Entry& entry : entries_)
        if (!entry.reached) forEachTarget(entry, [&](size_t target) { ++counts[target]; });
    std::vector<size_t> freed;
    for (size_t i = 0; i < entries_.size(); ++i)
        if (!entries_[i].reached && counts[i] == 0) freed.push_back(i);
    for (size_t next = 0; next < freed.size(); ++next)
        forEachTarget(entries_[freed[next]], [&](size_t target) {
            if (--counts[target] == 0) freed.push_back(target);
        });
    for (size_t i = 0; i < entries_.size(); ++i) entries_[i].leaked = counts[i] != 0;
}

bool Reachability::isLeaked(ObjectId object) const {
    const Entry* entry = find(object);
    return entry != nullptr && entry->leaked;
}

void Reachability::makeIndex() {
    const auto outside =
        std::partition_point(entries_.begin(), entries_.end(), [](const Entry& entry) { return !entry.outsideHeap; });
    const size_t highest = outside == entries_.begin() ? 0 : number(outside[-1].id);
    while (highest >> bucketShift_ > entries_.size()) ++bucketShift_;
    bucketStarts_.resize((highest >> bucketShift_) + 3);
    for (const Entry& entry : entries_) ++bucketStarts_[bucketOf(entry.id) + 1];
    std::partial_sum(bucketStarts_.begin(), bucketStarts_.end(), bucketStarts_.begin());
}

size_t Reachability::bucketOf(ObjectId object) const {
    return std::min(size_t(number(object)) >> bucketShift_, bucketStarts_.size() - 2);
}

const Reachability::Entry* Reachability::find(ObjectId object) const {
    const size_t bucket = bucketOf(object);
    const Entry *first = entries_.data() + bucketStarts_[bucket], *end = entries_.data() + bucketStarts_[bucket + 1];
    const Entry* found = std::partition_point(first, end, [&](const Entry& entry) { return entry.id < object; });
    return found != end && found->id == object ? found : nullptr;
}

bool Reachability::isGarbage(ObjectId object) const {
    const Entry* entry = find(object);
    return entry != nullptr && !entry->reached;
}

ReferenceKind Reachability::heldOnlyBy(ObjectId object) const {
    const Entry* entry = find(object);
    return entry ? entry->heldBy : ReferenceKind::None;
}

std::vector<Referrer> Reachability::pathTo(ObjectId object) const {
    std::vector<Referrer> path;
    for (const Entry* entry = find(object); entry && entry->reached && !entry->outsideHeap;
         entry = find(entry->referrer.holder))
        path.push_back(entry->referrer);
    std::reverse(path.begin(), path.end());
    return path;
}

} // namespace gclab
