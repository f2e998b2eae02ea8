#include "core-gc/collect/workers/fork_join.h"

#ifdef __SANITIZE_THREAD__
#include <future>
#include <vector>
#else
#include "core-gc/options/options.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#endif

namespace gclab {
namespace {

#ifdef __SANITIZE_THREAD__

/// ThreadSanitizer cannot see the synchronisation inside a packaged TBB, so it gets plain threads.
class Pool final : public ForkJoin {
public:
    explicit Pool(uint32_t) {}

    void run(uint32_t tasks, FunctionRef<void(uint32_t)> task) override {
        std::vector<std::future<void>> others;
        for (uint32_t i = 1; i < tasks; ++i) others.push_back(std::async(std::launch::async, task, i));
        task(0);
        for (std::future<void>& other : others) other.get();
    }
};

#else

class Pool final : public ForkJoin {
public:
    explicit Pool(uint32_t threads) : arena_(int(threads)) {}

    void run(uint32_t tasks, FunctionRef<void(uint32_t)> task) override {
        arena_.execute([&] {
            tbb::task_group group;
            for (uint32_t i = 1; i < tasks; ++i) group.run([task, i] { task(i); });
            group.run_and_wait([task] { task(0); });
        });
    }

private:
    // By default TBB would not start more threads than there are cores.
    tbb::global_control allowance_{tbb::global_control::max_allowed_parallelism, maxGcWorkers};
    tbb::task_arena arena_;
};

#endif

} // namespace

std::unique_ptr<ForkJoin> makeForkJoin(uint32_t threads) {
    return std::make_unique<Pool>(threads);
}

} // namespace gclab
