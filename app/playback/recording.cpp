#include "app/playback/recording.h"

#include "core-gc/machine/experiment.h"

#include <thread>

namespace gclab {
namespace {

[[noreturn]] void failAsForgotten(uint32_t number) {
    throw UserError(Message(
        GCLAB_TEXT("The steps of collection %1 are no longer in the history, which keeps only the latest."), number));
}

} // namespace

uint32_t collectionsSoFar(const History& history) {
    return history.at({history.lastStep()}).scene.counters.collections;
}

StepNumber reachCollection(Experiment& experiment, uint32_t number, FunctionRef<void()> await) {
    if (experiment.options().collector == CollectorId::ReferenceCounting)
        throw UserError(Message(GCLAB_TEXT("Reference counting has no collections: it frees each object at once.")));
    const History& history = experiment.history();
    for (;;) {
        if (const auto record = history.collection(number)) return record->firstStep;
        const uint32_t count = collectionsSoFar(history);
        if (count >= number) failAsForgotten(number);
        if (experiment.outcome())
            throw UserError(Message(GCLAB_TEXT("There is no collection %1: the run had %2 in all."), number, count));
        experiment.runTo(Landmark::Collection, history.lastStep());
        await();
    }
}

StepRange recordCollections(Experiment& experiment, CollectionRange collections, FunctionRef<void()> await) {
    const History& history = experiment.history();
    await();
    const StepNumber first = reachCollection(experiment, collections.first, await);
    reachCollection(experiment, collections.last, await);
    for (;;) {
        const std::optional<CollectionRecord> last = history.collection(collections.last);
        if (!last || first < history.firstStep()) failAsForgotten(collections.first);
        if (last->ended) return {first, last->lastStep};
        if (experiment.outcome()) return {first, history.lastStep()};
        experiment.runTo(history.lastStep() + 1);
        await();
    }
}

void pollUntilIdle(const Experiment& experiment, FunctionRef<void()> meanwhile) {
    constexpr std::chrono::microseconds longest(20'000);
    // Most waits are for one step, and are over at once.
    for (std::chrono::microseconds nap(50); meanwhile(), experiment.busy(); nap = std::min(2 * nap, longest))
        std::this_thread::sleep_for(nap);
}

} // namespace gclab
