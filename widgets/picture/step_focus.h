#pragma once

#include "core-gc/journal/history/history.h"

namespace gclab {

/// An arrow, from a root or from whatever lies at an address.
struct Link {
    enum class Style : uint8_t {
        Faint,      ///< one of all the references
        Selected,   ///< into or out of the selection
        Followed,   ///< the reference that the step is about
        OldToYoung, ///< the same, where it needs a dirty card
        Weak,       ///< the referent of a Reference object, or an entry of a weak table
        Cut,        ///< the step has overwritten it
        Forwarding, ///< no reference: where the object went, or will go
    };
    Style style;
    std::optional<RootId> root;
    Address from;
    Address to;
    Bytes slot; ///< where the reference lies in its holder
};

/// What a step is about, for the views to point at.
struct StepFocus {
    ObjectId object = ObjectId::None;
    std::vector<Address> places; ///< to keep in view, the most important first
    std::vector<Link> links;
    std::vector<SpaceId> spaces;
    std::optional<RootId> root;
    std::optional<CardId> card;
    std::optional<uint32_t> region;
    std::optional<WorkerId> robbed;
    bool lost = false; ///< the object is reachable, and about to be freed
};

StepFocus focusOf(const Moment& moment);

/// Empty if either end is not in the scene.
std::optional<Link> linkOf(const Scene& scene, const Referrer& referrer, ObjectId target, Link::Style style);

/// The same, but a slot that a copying collection has not come to yet leads to its target's old place, as it really
/// does.
std::optional<Link> linkOf(const Moment& moment, const Referrer& referrer, ObjectId target, Link::Style style);

} // namespace gclab
