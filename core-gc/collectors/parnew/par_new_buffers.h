#pragma once

#include "core-gc/collectors/generational/young_collection.h"

namespace gclab {

/// The promotion buffers of ParNew's workers, whose size follows what earlier collections used.
class ParNewBuffers {
public:
    explicit ParNewBuffers(const Machine& machine);

    void complete(YoungRules& rules) const;
    void learnFrom(const YoungOutcome& outcome);

private:
    const Machine& machine_;
    Bytes survivorPlab_;
    WeightedAverage wanted_{75};
};

} // namespace gclab
