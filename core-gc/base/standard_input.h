#pragma once

#include <optional>

namespace gclab {

inline constexpr int endOfInput = -1;

/// The next byte of this process's standard input, or endOfInput; nothing if it has not come yet. It never waits.
/// Defined in platform.cpp.
std::optional<int> pollStandardInput();

} // namespace gclab
