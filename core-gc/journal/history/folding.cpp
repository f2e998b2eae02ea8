#include "core-gc/journal/history/folding.h"

#include <utility>

namespace gclab {
namespace {

constexpr size_t maxGroups = 32;

/// The object that an event is about.
template <typename Event>
ObjectId subjectOf(const Event& e) {
    if constexpr (requires { e.object; })
        return e.object;
    else if constexpr (requires { e.holder; })
        return e.holder;
    else
        return ObjectId::None;
}

/// What sets an event apart from others of its type: a promotion is never hidden among copies.
template <typename Event>
uint32_t variety(const Event& e) {
    if constexpr (requires { e.reason; })
        return number(e.reason);
    else if constexpr (requires { e.placement; })
        return number(e.placement);
    else if constexpr (requires { e.effect; })
        return number(e.effect);
    else
        return 0;
}

} // namespace

bool Folding::absorb(const Happening& happening, const Scene& scene) {
    const event::Headline& headline = happening.headline;
    if (std::holds_alternative<event::PhaseBegan>(headline) ||
        std::holds_alternative<event::CollectionBegan>(headline) ||
        std::holds_alternative<event::CollectionEnded>(headline) ||
        std::holds_alternative<event::CyclePhaseBegan>(headline) || !scene.detailed) {
        timesSeen_.clear();
        seenEnough_ = {};
        return false;
    }
    if (std::holds_alternative<event::Computed>(headline) || std::holds_alternative<event::Idled>(headline))
        return false; // each stands for a long time already
    if (scene.handThread && happening.actor == Actor::of(*scene.handThread)) return false;

    const auto [about, itsVariety] =
        std::visit([](const auto& e) { return std::pair(subjectOf(e), variety(e)); }, headline);
    const SceneObject* subject = scene.object(about);
    const TypeId type = subject ? subject->type : fillerType;
    const uint32_t kind = uint32_t(headline.index()) << 4 | itsVariety;
    const uint64_t key = uint64_t(kind) << 20 | number(type);
    if (!hasSeenEnough(key << 28 | happening.line)) {
        repeatsInARow_ = 0;
        return false;
    }
    // A few repeats among new things are not worth a fold.
    if (repeatsInARow_ < shownBeforeFolding_ / 5) return ++repeatsInARow_, false;

    const size_t index = size_t(std::find(groupKeys_.begin(), groupKeys_.end(), key) - groupKeys_.begin());
    const uint32_t length = subject ? subject->length : 0;
    if (index == maxGroups) return true;
    if (index == groups_.size()) {
        groupKeys_.push_back(key);
        groups_.push_back({headline, 0, type, length, false, {}});
    }
    FoldedGroup& group = groups_[index];
    group.example = headline;
    ++group.count;
    group.lengthsVary |= length != group.length;
    if (subject) group.bytes += subject->size();
    return true;
}

bool Folding::hasSeenEnough(uint64_t sort) {
    uint64_t& known = seenEnough_[sort * 0x9E37'79B9'7F4A'7C15 >> 58]; // Fibonacci hashing, to six bits
    if (known == ~sort) return true; // inverted, so that an empty place matches nothing
    uint32_t& seen = timesSeen_[sort];
    if (seen < shownBeforeFolding_) return ++seen, false;
    known = ~sort;
    return true;
}

std::vector<FoldedGroup> Folding::takeGroups() {
    std::stable_sort(groups_.begin(), groups_.end(), [](const auto& a, const auto& b) { return a.count > b.count; });
    groupKeys_.clear();
    return std::exchange(groups_, {});
}

} // namespace gclab
