#pragma once

#include "core-gc/journal/scene/scene.h"

#include <string>

namespace gclab::test {

/// What a scene says about the heap, by addresses, so that scenes with different object ids can be compared.
std::string heapAsText(const Scene& scene);

/// The same, without the references of objects that are garbage in `real`: CMS and G1 may have freed what those point
/// to.
std::string heapAsText(const Scene& scene, const Scene& real);

/// That, and all else that a view shows: ids, colours, queues, buffers, threads, the phase and the time.
std::string sceneAsText(const Scene& scene);

} // namespace gclab::test
