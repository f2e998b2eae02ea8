#pragma once

#include "core-gc/journal/scene/scene.h"

#include <QString>

namespace gclab {

// All of these are plain text, and may hold whatever the user's program calls things.

/// "Order", "byte[90]"
QString typeName(const Catalog& catalog, TypeId type, uint32_t length);
/// "Order #31"; "null" for None.
QString objectName(const Scene& scene, ObjectId object);
/// "cart", "[5]"
QString slotName(const Scene& scene, ObjectId holder, uint32_t offset);
/// "Order #31.cart", "Order[8] #1[5]"
QString slotPath(const Scene& scene, ObjectId holder, uint32_t offset);
/// "serve() · cart", "static Shop.recent". It starts with the thread's name if there are several.
QString rootName(const Scene& scene, RootId root);
/// "Eden", "S0", "Old"
QString spaceName(const SpaceState& space);
QString spaceName(const Scene& scene, SpaceId space);
QString spaceNameAt(const Scene& scene, Address address);
QString threadName(const Scene& scene, ThreadId thread);
/// A thread's name; "Worker 1"; or "The collector" where it has only one worker. It can open a sentence.
QString actorName(const Scene& scene, Actor actor);

/// "Dirty cards"
QString phaseName(Phase phase);
/// One sentence on what the phase is for.
QString phasePurpose(const Scene& scene, Phase phase);
/// As the GC log has it: "Allocation Failure".
QString causeName(Cause cause);
/// "Parallel Scavenge"
QString collectorName(CollectionKind kind);
/// "young collection 4"
QString collectionName(CollectionKind kind, uint32_t number);
/// One lower-case word for a bar in the timeline: "copy".
QString activityName(Activity activity);
/// "grey"
QString colourName(Colour colour);

/// "weak"
QString referenceKindName(ReferenceKind kind);

/// Not counting daemons, or the thread that acts for the user.
bool hasSeveralThreads(const Scene& scene);
/// Whether several workers share the collection under way.
bool hasSeveralWorkers(const Scene& scene);

} // namespace gclab
