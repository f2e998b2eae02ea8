#include "core-gc/attach/lab_flags.h"

#include "core-gc/attach/jvm_sample.h"
#include "core-gc/options/flag_parser.h"

#include <iterator>
#include <sstream>

namespace gclab {
namespace {

/// HotSpot publishes no more of its arguments than this (-XX:PerfMaxStringConstLength).
constexpr size_t longestArguments = 1024;

bool mayShapeHeap(std::string_view word) {
    return word.starts_with("-XX:") || word.starts_with("-Xm") || word.starts_with("-Xss");
}

} // namespace

LabFlags::LabFlags(const JvmFacts& jvm) {
    std::istringstream text(jvm.arguments);
    std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
    if (jvm.arguments.size() >= longestArguments && !words.empty()) words.pop_back(); // -Xmx512m may be cut to -Xmx51

    for (const std::string& word : words) {
        if (!mayShapeHeap(word)) continue;
        try {
            const FlagSet one = parseFlags({&word, 1});
            for (const Flag& flag : flagTable()) {
                const std::optional<int64_t> value = one.value(flag);
                if (value && flag.topic != FlagTopic::Choice && flag.topic != FlagTopic::Log) flags.set(flag, *value);
            }
        } catch (const FlagError&) {
            leftOut.push_back(word);
        }
    }
    if (jvm.hasPermGen) flags.set(*findFlag("--jdk"), 7);
    // The counters name the collector, also where the JVM chose it for itself.
    if (jvm.collector)
        flags.choose(*jvm.collector);
    else
        leftOut.insert(leftOut.begin(), jvm.collectorName);
}

} // namespace gclab
