#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gclab {

struct Options;
struct Statistics;

enum class Trouble : uint8_t { Leak, HeapTooSmall, ConcurrentModeFailure, PrematurePromotion };

/// "heap-too-small"
std::string_view nameOf(Trouble trouble);

/// Its numbers are those of the Statistics, and their Symptoms.
struct Diagnosis {
    Trouble trouble;
    std::string flags; ///< to try, over those of the run: "-Xmx128m"; empty if none would help
};

/// The gravest first. A trouble is named only on evidence, so most runs have none.
std::vector<Diagnosis> diagnose(const Statistics& run, const Options& options);

} // namespace gclab
