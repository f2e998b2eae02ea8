#pragma once

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/scene/scene.h"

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
    void makeHole(Range range);
    void setSlot(ObjectId holder, uint32_t offset, ObjectId target);
    void setCards(CardId first, uint32_t count, bool dirty);
    void colour(ObjectId id, Colour colour);
    void wipeColours();
    /// In a full collection, or else in the cycle.
    void mark(ObjectId id, Colour colour);
    void closeCycle();
    void pushWork(WorkerId worker, ObjectId object);

    SceneObject& object(ObjectId id) { return *scene_.objects.edit(number(id)); }
    SceneThread* thread(ThreadId id) { return const_cast<SceneThread*>(scene_.thread(id)); }
    SceneWorker& worker(Actor actor);

protected:
    Scene& scene_;

private:
    /// Takes the range out of the holes that it overlaps, and leaves their other parts.
    void carve(Range range);
    void addHole(Range range);
    SpaceState& spaceAt(Address address) { return scene_.spaces[number(scene_.spaceOf(address))]; }
};

} // namespace gclab
