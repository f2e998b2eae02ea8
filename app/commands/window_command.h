#pragma once

#include "core-gc/options/flag_set.h"

#include <functional>

namespace gclab {

class Lab;

/// Opens the window on the first example under these flags, calls `begin`, and returns the exit status when the window
/// has closed. Needs a QApplication. If `begin` throws, the window is never seen.
int runWindow(const FlagSet& flags, const std::function<void(Lab&)>& begin);

} // namespace gclab
