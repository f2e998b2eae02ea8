#pragma once

#include "widgets/picture/showing.h"

namespace gclab {

/// The part of the object graph that there is room to draw: what lies near the roots, the step and the selection.
/// Choosing it costs by the room, whatever the heap holds.
struct Excerpt {
    struct Room {
        size_t roots, live, garbage;
    };
    struct Node {
        ObjectId object;
        /// The object or the root through which it is reached first; neither, if the way to it is not in the excerpt.
        std::optional<size_t> parent, root;
        int depthBelow = 0; ///< of the tree that those make
    };

    /// Of the garbage, what has been `familiar` on the screen is preferred, in that order.
    Excerpt(const Showing& showing, Room room, const std::vector<ObjectId>& familiar);

    std::vector<SceneRoot> roots;
    /// What the JVM's own objects point to, and the roots that there is no room for.
    std::vector<ObjectId> heldByOthers;
    std::vector<Node> live; ///< parents first. A `root` of roots.size() stands for the others.
    std::vector<ObjectId> garbage;
    size_t inHeap = 0;
    bool hasAllLive = true, hasAllRoots = true;
};

} // namespace gclab
