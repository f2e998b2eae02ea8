#pragma once

#include "core-gc/heap/catalog.h"
#include "core-gc/heap/roots.h"

namespace gclab::hand {

/// Whether the user may set the root to null: the runtime relies on its own, and a method on its `this`.
inline bool mayDrop(const RootName& root, const Catalog& catalog) {
    return !root.inLibrary && root.name != Symbol::None && !isWeak(root.kind) && root.kind != RootKind::Runtime &&
           catalog.text(root.name) != "this";
}

} // namespace gclab::hand
