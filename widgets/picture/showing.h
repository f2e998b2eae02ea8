#pragma once

#include "core-gc/base/function_ref.h"
#include "widgets/picture/step_focus.h"

#include <QString>

namespace gclab {

class Reachability;

/// How a stretch of memory looks.
enum class Shade : uint8_t {
    Live,
    Garbage,
    Forwarded,
    Contested,
    Filler,
    Hole,
    Feeble /* only Reference objects hold it */,
    White,
    Grey,
    Black
};

/// Up to this many objects, looking at every one of them for a frame is affordable. Beyond it, views take samples.
inline constexpr size_t fewObjects = 12000;

/// All that a picture of the heap depends on.
struct Showing {
    Showing() = default;
    Showing(std::shared_ptr<const Moment> shown, std::shared_ptr<const Reachability> known);

    std::shared_ptr<const Moment> moment;
    std::shared_ptr<const Reachability> reachability; ///< while it is null, nothing is called garbage
    StepFocus focus;
    ObjectId selection = ObjectId::None;
    ObjectId hovered = ObjectId::None;
    bool allReferences = false;

    const Scene& scene() const { return moment->scene; }
    bool isGarbage(ObjectId object) const;
    Shade shadeOf(const Block& block) const;
    /// Whether a full collection is marking, so that white, grey and black replace all the spaces' colours.
    bool isMarking() const;
    /// Whether a concurrent cycle's colours replace Old's.
    bool cycleHasColours() const { return scene().cycle && scene().cycle->coloured && !scene().marking; }
    /// Unreachable, but spared by the cycle under way.
    bool isFloating(const SceneObject& object) const { return scene().sparedByCycle(object) && isGarbage(object.id); }
    /// The worker that has moved the object in the collection under way, if there are several.
    std::optional<Actor> moverOf(const SceneObject& object) const;
    /// The arrows into and out of the selected and the hovered object.
    std::vector<Link> selectionLinks() const;
    /// A few lines of plain text for a tooltip.
    QString describe(const Block& block) const;
};

/// Visits the holder's first `most` references that are not null.
void forFirstEdgesFrom(const Scene& scene, ObjectId holder, size_t most, FunctionRef<void(const Edge&)> visit);

/// The references that point to an object, at most `most`. In a large scene, only those among its first edges and
/// roots.
std::vector<Referrer> referrersOf(const Scene& scene, ObjectId object, size_t most);

/// Whether the compaction under way has moved the object to its planned address.
bool hasSlid(const Scene& scene, const SceneObject& object);

/// The first block that starts in the range, or null.
const Block* firstBlockIn(const Scene& scene, Range range);
/// The last block that starts in the range, or null.
const Block* lastBlockIn(const Scene& scene, Range range);
size_t blocksIn(const Scene& scene, Range range);

} // namespace gclab
