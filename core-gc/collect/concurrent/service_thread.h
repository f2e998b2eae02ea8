#pragma once

#include "core-gc/threads/mutator.h"

#include <functional>

namespace gclab {

/// Starts a thread of the collector's own, which calls `round` over and over until the run ends. It polls and takes
/// turns like a thread of the program, but has no roots.
Mutator& startServiceThread(Machine& machine, std::string_view name, WorkerId actsAs,
                            std::function<void(Mutator&)> round);

} // namespace gclab
