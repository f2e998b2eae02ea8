#include "core-gc/collect/workers/workers.h"

#include "core-gc/collect/workers/fork_join.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

#include <numeric>

namespace gclab {
namespace {

constexpr uint32_t fullSpeedBudget = 512;

/// Counts a worker as busy for as long as it lives, also if its work throws.
class Busy {
public:
    explicit Busy(std::atomic<uint32_t>& count) : count_(count) { ++count_; }
    ~Busy() { --count_; }

private:
    std::atomic<uint32_t>& count_;
};

} // namespace

Workers::Workers(Machine& machine)
    : machine_(machine), count_(machine.plan().workers), forkJoin_(count_ > 1 ? makeForkJoin(count_) : nullptr),
      random_(machine.options().seed) {}

Workers::~Workers() = default;

void Workers::run(ParallelWork& work, uint32_t workers) {
    if (machine_.recorder())
        runInTurns(work, workers);
    else
        runFlatOut(work, workers);
}

void Workers::runFlatOut(ParallelWork& work, uint32_t workers) {
    // Termination. Only a busy worker has work in its queue, so when none is busy the phase is over. Workers are
    // counted as they join, and nobody waits for one that TBB has not started.
    const World& world = machine_.world();
    std::atomic<uint32_t> busy = 0;
    const auto workUntilDone = [&](uint32_t worker) {
        for (;; std::this_thread::yield()) {
            {
                const Busy counted(busy);
                while (!world.ending() && work.advance(WorkerId(worker), fullSpeedBudget)) {
                }
            }
            if (busy == 0) return;
        }
    };
    if (workers == 1)
        workUntilDone(0);
    else
        forkJoin_->run(workers, workUntilDone);
    if (world.ending()) throw RunEnded();
}

void Workers::runInTurns(ParallelWork& work, uint32_t workers) {
    inTurns_ = &work;
    midTurn_.assign(workers, false);
    std::vector<uint32_t> order(workers);
    std::iota(order.begin(), order.end(), 0);
    for (bool anyWorked = true; anyWorked;) {
        anyWorked = false;
        for (uint32_t i = workers - 1; i > 0; --i) std::swap(order[i], order[random_() % (i + 1)]);
        for (const uint32_t worker : order) anyWorked |= takeTurn(worker);
    }
    inTurns_ = nullptr;
}

bool Workers::takeTurn(uint32_t worker) {
    midTurn_[worker] = true;
    const bool worked = inTurns_->advance(WorkerId(worker), 1);
    midTurn_[worker] = false;
    if (!worked) machine_.recorder()->setActivity(Actor::of(WorkerId(worker)), Activity::Idle);
    return worked;
}

void Workers::offerTurn() {
    if (inTurns_ == nullptr) return;
    const auto worker = uint32_t(random_() % midTurn_.size());
    if (!midTurn_[worker]) takeTurn(worker);
}

} // namespace gclab
