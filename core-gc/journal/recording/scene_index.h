#pragma once

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/scene/scene.h"

namespace gclab {

/// What the recorder asks of its scene at nearly every step, kept where it takes no search: the roots of each group,
/// and the ids at the addresses that came up last. It must be told of every event.
class SceneIndex {
public:
    struct Root {
        RootName name;
        ObjectId target;
    };

    explicit SceneIndex(const Scene& scene) : scene_(scene) { rebuild(); }

    /// None for null, and where no object starts.
    ObjectId idOf(Ref object) const {
        if (object == Ref::Null) return ObjectId::None;
        const Recent& recent = recentFor(object);
        return recent.at == object && recent.era == era_ ? recent.id : lookUp(object);
    }

    /// By index. Valid until the next event.
    std::span<const Root> roots(RootGroupId group) const {
        return number(group) < roots_.size() ? roots_[number(group)] : std::span<const Root>();
    }

    void follow(const event::Quiet& change);
    void follow(const event::Headline& headline);
    /// After the scene has changed with no event.
    void rebuild();

private:
    struct Recent {
        Ref at = Ref::Null;
        ObjectId id = ObjectId::None;
        uint64_t era = 0;
    };

    Recent& recentFor(Ref object) const { return recent_[number(object) / 2 % recent_.size()]; }
    ObjectId lookUp(Ref object) const;
    void setRoot(RootId id, const Root& root);

    const Scene& scene_;
    std::vector<std::vector<Root>> roots_; // by RootGroupId
    mutable std::array<Recent, 512> recent_;
    uint64_t era_ = 0; // goes up, and so forgets all recent addresses, with any event that may free or move a block
};

} // namespace gclab
