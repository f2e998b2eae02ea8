#pragma once

#include "core-gc/base/function_ref.h"

#include <cstdint>
#include <memory>

namespace gclab {

/// Runs one task for each worker, at the same time as far as it can, and returns when all have.
class ForkJoin {
public:
    virtual ~ForkJoin() = default;
    virtual void run(uint32_t tasks, FunctionRef<void(uint32_t)> task) = 0;
};

std::unique_ptr<ForkJoin> makeForkJoin(uint32_t threads);

} // namespace gclab
