#pragma once

// A scene is a fold over events. Recording and replay both go through here, so they cannot disagree.

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/scene/scene.h"

namespace gclab {

void applyTo(Scene& scene, const event::Quiet& change);
void applyTo(Scene& scene, const Happening& happening);

} // namespace gclab
