#pragma once

#include "core-gc/options/options.h"

#include <span>
#include <string_view>
#include <variant>

namespace gclab {

enum class FlagKind : uint8_t { Switch, Number, Size };

/// The headings of --help and of the flags form, in their order.
enum class FlagTopic : uint8_t {
    Choice,
    Sizes,
    Ageing,
    Threads,
    Goals,
    Compaction,
    Cms,
    G1,
    Memory,
    Metaspace,
    Jvm,
    Log
};

/// A set of collectors, one bit for each CollectorId.
using CollectorSet = uint32_t;
constexpr CollectorSet setOf(CollectorId id) {
    return CollectorSet(1) << unsigned(id);
}

inline constexpr CollectorSet hotSpotCollectors = setOf(CollectorId::ReferenceCounting) - 1;

/// One -XX flag that gclab models, or one of its own settings of the JVM. The parser, --help and the window's form all
/// read this one table.
struct Flag {
    /// Where the value goes; nowhere for the flags that are read together, such as those that choose a collector.
    using Field = std::variant<std::monostate, bool Options::*, int32_t Options::*, uint32_t Options::*,
                               std::optional<uint32_t> Options::*, Bytes Options::*, std::optional<Bytes> Options::*>;
    struct Range {
        int64_t least = 0, most = 1;
    };

    std::string_view name; ///< "MaxHeapSize", "--cores"
    FlagTopic topic;
    Field field;
    Range range;
    std::string_view usual; ///< the default as a user would write it; empty if it follows from other settings
    const char* help;       ///< one line, translated in the context "Message"
    CollectorSet actsUnder = hotSpotCollectors;
    std::string_view shortForm = {}; ///< "-Xmx"
    bool experimental = false;       ///< needs -XX:+UnlockExperimentalVMOptions

    uint32_t onlyInJdk = 0;

    bool isOwn() const { return name.starts_with("--"); }
    FlagKind kind() const;
    /// The flag with that value, as a user would write it: "-Xmx20m", "-XX:-UseTLAB".
    std::string spelled(int64_t value) const;
    /// "20m" for a size, plain digits otherwise.
    std::string valueText(int64_t value) const;
    void store(int64_t value, Options& options) const;
};

std::span<const Flag> flagTable();

/// Null if gclab does not model the flag.
const Flag* findFlag(std::string_view name);

/// Translated in the context "Message".
const char* titleOf(FlagTopic topic);

} // namespace gclab
