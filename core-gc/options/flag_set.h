#pragma once

#include "core-gc/base/message.h"
#include "core-gc/options/flag_table.h"

#include <map>

namespace gclab {

/// The options of a run, and the lines that belong on standard error before it starts.
struct Settings {
    Options options;
    std::vector<Message> warnings; ///< HotSpot's own
    std::vector<Message> notes;    ///< about flags that change nothing here
};

struct CollectorEntry;

/// "Parallel Scavenge + Serial Old", "G1", "Mark-sweep". A textbook name is translated in the context "Message".
std::string pairName(const CollectorEntry& entry);

/// The values of --barrier-off, by BarrierOff.
inline constexpr std::string_view barrierNames[] = {"none", "marking", "card"};

/// The flags that one source gave: the command line, a //JAVA_OPTIONS line or the window.
class FlagSet {
public:
    std::optional<int64_t> value(const Flag& flag) const;
    void set(const Flag& flag, int64_t value) { values_[&flag] = value; }
    void erase(const Flag& flag) { values_.erase(&flag); }
    /// Whether any -XX flag, or a short form of one, has a value.
    bool hasValues() const { return !values_.empty(); }

    bool namesCollector() const;
    /// Replaces whatever choice was made before.
    void choose(CollectorId collector);

    /// These flags, with `defaults` filling the gaps. A choice of collector is taken whole from one or the other.
    FlagSet over(const FlagSet& defaults) const;

    /// Words that give this set again when parsed, but for its notes and language.
    std::vector<std::string> words() const;

    /// Throws UserError for collectors that conflict or that gclab lacks, and for flags that contradict each other.
    Settings resolve() const;

    /// Whether a run with these flags, under that collector, reads the flag.
    bool reads(const Flag& flag, CollectorId collector) const;
    /// The flags that have a value, but that the collector does not read.
    std::vector<const Flag*> idleUnder(CollectorId collector) const;

    std::optional<CollectorId> algorithm; ///< a textbook one; it wins over the flags that choose one of HotSpot's
    std::string logFile;
    std::optional<uint64_t> seed;
    bool verify = false;
    std::optional<BarrierOff> barrierOff;
    std::string unifiedLog; ///< "gc" or "gc*", after -Xlog:
    std::string encoding;   ///< of the source; empty for UTF-8
    std::string method;     ///< to run in place of main
    std::string language;
    std::vector<Message> notes;

private:
    std::optional<int64_t> value(std::string_view name) const { return value(*findFlag(name)); }
    bool isOn(std::string_view name) const { return value(name) == 1; }
    bool jdkHas(const Flag& flag) const { return !flag.onlyInJdk || flag.onlyInJdk == value("--jdk").value_or(8); }
    void eraseChoice();
    CollectorId collector() const;
    void checkAgreement(const Options& options) const;
    std::vector<Message> warningsUnder(CollectorId collector) const;

    std::map<const Flag*, int64_t> values_; // in the order of the table
};

} // namespace gclab
