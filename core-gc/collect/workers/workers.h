#pragma once

#include "core-gc/base/ids.h"

#include <memory>
#include <random>
#include <vector>

namespace gclab {

class ForkJoin;
class Machine;

/// A phase that several workers share. Their state is explicit, so it can be left and taken up again at any time.
class ParallelWork {
public:
    /// Does about `budget` pieces of work as that worker. False only if it had none left and found none to take.
    /// It never waits.
    virtual bool advance(WorkerId worker, uint32_t budget) = 0;

protected:
    ~ParallelWork() = default;
};

/// Drives a phase to its end: flat out on TBB at full speed, and a piece at a time in a seeded order while recording.
class Workers {
public:
    explicit Workers(Machine& machine);
    ~Workers();

    uint32_t count() const { return count_; }

    /// Uses the first `workers` workers.
    void run(ParallelWork& work, uint32_t workers);

    /// While recording, a worker calls this at a point where a real one might be overtaken. Another worker may take a
    /// turn before it returns.
    void offerTurn();

private:
    void runFlatOut(ParallelWork& work, uint32_t workers);
    void runInTurns(ParallelWork& work, uint32_t workers);
    bool takeTurn(uint32_t worker);

    Machine& machine_;
    uint32_t count_;
    std::unique_ptr<ForkJoin> forkJoin_;
    std::mt19937_64 random_;
    ParallelWork* inTurns_ = nullptr;
    std::vector<bool> midTurn_;
};

} // namespace gclab
