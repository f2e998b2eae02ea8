#pragma once

// The two lines on a root's chip.

#include "core-gc/journal/scene/scene.h"

#include <QString>

namespace gclab {

/// Whose root it is: "static Shop", "serve()".
QString captionOf(const Scene& scene, const SceneRoot& root);
/// The variable's name.
QString labelOf(const Scene& scene, const SceneRoot& root);

} // namespace gclab
