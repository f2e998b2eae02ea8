// Whatever the user does by hand, under any collector, the heap stays sound and the run can be made again.

#include "core-gc/collectors/registry.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/machine/empty_heap.h"
#include "core-gc/machine/experiment.h"
#include "tests/support/scene_text.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace gclab::test {
namespace {

template <typename Event>
const Event* headline(const Moment& moment) {
    return std::get_if<Event>(&moment.happening.headline);
}

/// Acts at random steps, on garbage too, and keeps its own account of the stores that were accepted.
class RandomUser {
public:
    explicit RandomUser(const Options& options) : experiment(options, makeEmptyHeap()), random_(options.seed) {
        experiment.awaitIdle();
    }

    void actOnce() {
        for (uint64_t steps = random_() % 4; !experiment.outcome() && (steps > 0 || now().scene.collection);) {
            advance();
            steps -= steps > 0;
        }
        if (experiment.outcome()) return;
        experiment.perform(choose(now().scene));
        advance();
    }

    void awaitQuiet() {
        do advance();
        while (!experiment.outcome() && !headline<event::Idled>(now()));
    }

    Moment now() const { return experiment.history().at({experiment.history().lastStep()}); }

    Experiment experiment;
    std::map<std::pair<ObjectId, uint32_t>, ObjectId> stored;
    uint32_t refusals = 0, storesWhileMarking = 0;

private:
    void advance() {
        StepNumber step = experiment.history().lastStep();
        experiment.runTo(step + 1);
        experiment.awaitIdle();
        while (step < experiment.history().lastStep()) {
            const Moment moment = experiment.history().at({++step});
            refusals += headline<event::ActionRefused>(moment) != nullptr;
            if (const auto* store = headline<event::ReferenceStored>(moment)) {
                stored[{store->holder, store->offset}] = store->after;
                storesWhileMarking += moment.scene.cycle && moment.scene.cycle->coloured;
            }
        }
    }

    HandAction choose(const Scene& scene) {
        const Reachability reachability(scene);
        std::vector<ObjectId> objects{ObjectId(9999)};
        scene.objects.forEach([&](const SceneObject& object) {
            if (!reachability.isGarbage(object.id) || random_() % 8 == 0) objects.push_back(object.id);
        });
        std::vector<RootId> roots;
        scene.roots.forEach([&](const SceneRoot& root) {
            if (root.target != ObjectId::None) roots.push_back(root.id);
        });
        const auto anyOf = [&](const auto& all) { return all[random_() % all.size()]; };
        const uint64_t roll = random_() % 100;
        if (roll < 25) return hand::Allocate{anyOf(experiment.handTypes()), anyOf(std::array{0U, 3U, 3U, 9U, 150U})};
        if (roll < 65) return hand::Store{anyOf(objects), uint32_t(8 + 4 * (random_() % 5)), anyOf(objects)};
        if (roll < 72) return hand::Store{anyOf(objects), uint32_t(12 + 4 * (random_() % 3)), ObjectId::None};
        if (roll < 76) return hand::AddRoot{RootKind(random_() % 8), anyOf(objects)};
        if (roll < 95 && roots.size() > 3) return hand::DropRoot{anyOf(roots)};
        return anyOf(std::array{hand::Collect::Young, hand::Collect::Full, hand::Collect::Cycle, hand::Collect::Cycle});
    }

    std::mt19937_64 random_;
};

class HandActions : public testing::TestWithParam<CollectorId> {
protected:
    static Options optionsFor(uint64_t seed) {
        const Bytes heap = seed % 2 == 0 ? 2_KB : 4_KB;
        return {.collector = GetParam(),
                .initialHeapSize = heap,
                .maxHeapSize = heap,
                .maxTenuringThreshold = seed % 3,
                .seed = seed,
                .verify = true};
    }
};

TEST_P(HandActions, RandomActionsNeverDamageTheHeap) {
    uint32_t storesWhileMarking = 0, cycles = 0;
    for (uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        RandomUser user(optionsFor(seed));
        for (int i = 0; i < 400; ++i) user.actOnce();
        user.awaitQuiet();
        ASSERT_FALSE(user.experiment.outcome()) << user.experiment.outcome().value_or(Outcome()).detail.english();

        const Scene scene = user.now().scene;
        EXPECT_EQ(heapAsText(scene), heapAsText(user.experiment.walkHeap()));
        const Reachability reachability(scene);
        for (const auto& [slot, target] : user.stored)
            if (scene.object(slot.first) && !reachability.isGarbage(slot.first)) {
                EXPECT_EQ(scene.target(slot.first, slot.second), target);
            }
        EXPECT_GT(user.stored.size(), 10U);
        EXPECT_GT(user.refusals, 0U);
        storesWhileMarking += user.storesWhileMarking;
        cycles += scene.counters.cycles;
    }
    EXPECT_EQ(storesWhileMarking > 0, cycles > 0);
}

TEST_P(HandActions, AScriptMakesTheSameRunAgain) {
    for (uint64_t seed = 7; seed <= 9; ++seed) {
        RandomUser user(optionsFor(seed));
        for (int i = 0; i < 150; ++i) user.actOnce();
        const History& history = user.experiment.history();

        Experiment again(optionsFor(seed), makeEmptyHeap());
        again.replay(user.experiment.script());
        again.runTo(history.lastStep());
        again.awaitIdle();
        ASSERT_EQ(again.history().lastStep(), history.lastStep());
        for (StepNumber step = 0; step <= history.lastStep(); ++step) {
            const Moment first = history.at({step}), second = again.history().at({step});
            ASSERT_EQ(second.happening.headline.index(), first.happening.headline.index()) << seed << ' ' << step;
            if (step % 8 == 0) {
                ASSERT_EQ(sceneAsText(second.scene), sceneAsText(first.scene)) << seed << ' ' << step;
            }
        }
    }
}

std::vector<CollectorId> everyCollector() {
    std::vector<CollectorId> ids;
    for (const CollectorEntry& entry : collectors()) ids.push_back(entry.id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Every, HandActions, testing::ValuesIn(everyCollector()), [](const auto& each) {
    std::string name(findCollector(each.param)->name);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

} // namespace
} // namespace gclab::test
