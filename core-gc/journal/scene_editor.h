#pragma once

#include "core-gc/journal/event.h"
#include "core-gc/journal/scene.h"

namespace gclab {

/// The edits that several events share, each of which keeps the scene's lists consistent with one another.
class SceneEditor {
public:
    explicit SceneEditor(Scene& scene) : scene_(scene) {}

    void addObject(const event::Allocated& allocated);
    /// Puts the object at its new address, and leaves its old block to the caller.
    SceneObject& moveObject(ObjectId id, Ref to, Actor mover);
    void placeBlock(const Block& block);
    void free(Range range);
    void setSlot(ObjectId holder, uint32_t offset, ObjectId target);
    void setCards(CardId first, uint32_t count, bool dirty);
    void colour(ObjectId id, Colour colour);
    void wipeColours();
    void pushWork(WorkerId worker, ObjectId object);

    SceneObject& object(ObjectId id) { return *scene_.objects.edit(number(id)); }
    SceneThread* thread(ThreadId id) { return const_cast<SceneThread*>(scene_.thread(id)); }
    SceneWorker& worker(Actor actor);

protected:
    Scene& scene_;
};

} // namespace gclab
