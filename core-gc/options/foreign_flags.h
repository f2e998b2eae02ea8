#pragma once

// HotSpot's flags that are not in gclab's table, so that a real flag is never called unknown.

#include <optional>
#include <string_view>
#include <vector>

namespace gclab {

enum class ForeignKind : uint8_t {
    Harmless,   ///< about the compilers, diagnostics or the system
    LogOnly,    ///< adds lines to the log
    Obsolete,   ///< JDK 8 no longer has it
    AlwaysOn,   ///< gclab behaves as if it were on, so only turning it off is refused
    AlwaysOff,  ///< the reverse
    Unmodelled, ///< any value would change the result
};

struct ForeignFlag {
    std::string_view name;
    ForeignKind kind;
};

/// The -XX flags, without their prefix.
std::vector<ForeignFlag> foreignFlags();

/// What a launcher option such as "-server" or "-Dkey=value" is; empty if HotSpot does not have it.
std::optional<ForeignKind> kindOfLauncherOption(std::string_view word);

} // namespace gclab
