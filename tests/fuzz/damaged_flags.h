#pragma once

#include <random>
#include <string>

namespace gclab {

/// A few flags, some with extreme values and some damaged.
std::string damagedFlags(std::mt19937& random);

/// Reads the text in every way that gclab reads flags, and plans the heap. False if it is refused. Throws
/// std::logic_error if flags that were accepted do not survive being written out and read again.
bool flagsAreAccepted(const std::string& text);

} // namespace gclab
