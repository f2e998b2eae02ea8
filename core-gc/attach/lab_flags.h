#pragma once

#include "core-gc/options/flag_set.h"

namespace gclab {

struct JvmFacts;

/// A real JVM's heap flags and collector, as far as the lab models them.
struct LabFlags {
    explicit LabFlags(const JvmFacts& jvm);

    FlagSet flags;
    /// What the JVM has, the lab lacks, and would change the collections.
    std::vector<std::string> leftOut;
};

} // namespace gclab
