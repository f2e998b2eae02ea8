#include "widgets/picture/picture.h"

#include "widgets/text/names.h"

namespace gclab {

Hit hitOf(const Scene& scene, const SceneRoot& root) {
    return {
        root.target, {}, rootName(scene, root.id) + QStringLiteral(" → ") + objectName(scene, root.target), root.id};
}

std::optional<Referrer> referenceOf(const Scene& scene, const Link& link) {
    if (link.style == Link::Style::Cut || link.style == Link::Style::Forwarding) return {};
    if (link.root) return Referrer{.root = *link.root};
    const Block *from = scene.blockAt(link.from), *to = scene.blockAt(link.to);
    if (!from || !to) return {};
    std::optional<Referrer> found;
    forFirstEdgesFrom(scene, from->object, fewObjects, [&](const Edge& edge) {
        if (!found && edge.target == to->object) found = {edge.holder, edge.offset};
    });
    return found;
}

} // namespace gclab
