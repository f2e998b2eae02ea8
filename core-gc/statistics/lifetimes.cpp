#include "core-gc/statistics/lifetimes.h"

#include "core-gc/journal/scene/reachability.h"

#include <bit>

namespace gclab {
namespace {

/// Unlike Reachability, this never looks at the garbage, of which an Eden may hold a million objects.
std::vector<ObjectId> stronglyReachable(const Scene& scene, ObjectId newest) {
    std::vector<ObjectId> reached;
    std::vector<bool> seen(number(newest));
    const auto reach = [&](ObjectId object) {
        if (object == ObjectId::None || object >= newest || seen[number(object)]) return;
        seen[number(object)] = true;
        reached.push_back(object);
    };
    const auto follow = [&](const Edge& edge) {
        if (!isReferent(scene, edge)) reach(edge.target);
    };
    scene.roots.forEach([&](const SceneRoot& root) {
        if (!isWeak(root.name.kind)) reach(root.target);
    });
    scene.edges.forEach(pairKey(number(newest), 0), UINT64_MAX, follow); // the runtime area has the highest numbers
    for (size_t next = 0; next != reached.size();) scene.forEachEdgeFrom(reached[next++], follow);
    return reached;
}

size_t groupOfAge(uint32_t age) {
    return size_t(std::bit_width(age)) - 1;
}

} // namespace

std::vector<Lifetimes::Survival> Lifetimes::curve() const {
    // Only the first objects have yet been seen at a great age, and they tend to be the ones that stay. So a group
    // that does better than the younger one before it is pooled with that.
    struct Pool : AgeGroup {
        size_t groups;
    };
    std::vector<Pool> pools;
    for (const AgeGroup& group : groups_) {
        Pool pool{group, 1};
        for (; !pools.empty() && pools.back().reachable * pool.made < pool.reachable * pools.back().made;
             pools.pop_back()) {
            const Pool& younger = pools.back();
            pool = {{pool.made + younger.made, pool.reachable + younger.reachable}, pool.groups + younger.groups};
        }
        pools.push_back(pool);
    }
    std::vector<Survival> curve;
    for (const Pool& pool : pools)
        for (size_t i = 0; i < pool.groups; ++i)
            curve.push_back({1U << curve.size(), 100 * pool.reachable / pool.made});
    return curve;
}

double Lifetimes::percentSurviving(uint32_t age) const {
    const std::vector<Survival> points = curve();
    return age == 0 || points.empty() ? 100 : points[std::min(groupOfAge(age), points.size() - 1)].percent;
}

bool LifetimeCensus::atBirth(const Scene& scene, ObjectId object) {
    const uint32_t now = number(object);
    if (first_ == 0) first_ = last_ = next_ = now;
    if (now == first_ || now < next_) return false;

    // A census stands for all the births since the one before, and each group counts as one object of its ages.
    const uint32_t oldest = now - first_;
    const auto weightOf = [&](size_t group) { return double(now - last_) / double(1U << group); };
    std::vector<Lifetimes::AgeGroup>& groups = lifetimes_.groups_;
    groups.resize(std::max(groups.size(), groupOfAge(oldest) + 1));
    for (size_t group = 0; group <= groupOfAge(oldest); ++group)
        groups[group].made += weightOf(group) * std::min(1U << group, oldest + 1 - (1U << group));
    const std::vector<ObjectId> reachable = stronglyReachable(scene, object);
    for (const ObjectId each : reachable) {
        if (number(each) < first_) continue;
        const size_t group = groupOfAge(now - number(each));
        groups[group].reachable += weightOf(group);
    }

    constexpr size_t cheapCensus = 256, dearCensus = 16'384, finestShare = 128;
    const size_t cost = reachable.size() + scene.roots.size();
    const size_t spacing = std::max<size_t>(oldest / finestShare, cost > dearCensus    ? 6 * cost
                                                                  : cost > cheapCensus ? cost
                                                                                       : 0);
    last_ = now;
    next_ = now + 1 + uint32_t(random_() % (2 * spacing + 1));
    return true;
}

} // namespace gclab
