// Properties that every collector must have, on random object graphs, with random flags.

#include "core-gc/collectors/registry.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/options/flag_table.h"
#include "tests/engine/random_graph.h"
#include "tests/support/scene_text.h"

#include <gtest/gtest.h>

#include <random>
#include <thread>

namespace gclab::test {
namespace {

struct Combination {
    CollectorId collector;
    uint32_t workers;
    std::string name;
};

std::vector<Combination> everyCombination() {
    std::vector<Combination> combinations;
    for (const CollectorEntry& entry : collectors()) {
        std::string name(entry.name);
        std::replace(name.begin(), name.end(), '-', '_');
        for (const uint32_t workers : {1U, 2U, 8U})
            if (planHeap({.collector = entry.id, .parallelGcThreads = workers}).workers == workers)
                combinations.push_back({entry.id, workers, name + '_' + std::to_string(workers)});
    }
    return combinations;
}

/// GCLAB_SEEDS=50 runs each property on fifty times as many cases.
uint64_t seeds(uint64_t usual) {
    const char* factor = std::getenv("GCLAB_SEEDS");
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
    usual = std::max<uint64_t>(3, usual / 4);
#endif
    return usual * (factor ? std::stoul(factor) : 1);
}

class HeapProperties : public testing::TestWithParam<Combination> {
protected:
    /// A small heap with odd flags, so that overflow, promotion failure, resizing and exhaustion all come up.
    static Options randomOptions(uint64_t seed) {
        std::mt19937_64 random(seed);
        const auto oneOf = [&](std::initializer_list<uint32_t> values) {
            return values.begin()[random() % values.size()];
        };
        Options options{
            .collector = GetParam().collector, .parallelGcThreads = GetParam().workers, .seed = seed, .verify = true};
        options.maxHeapSize = 1_KB * oneOf({1, 2, 4, 4, 6, 16});
        options.initialHeapSize = std::max(1_KB, *options.maxHeapSize / oneOf({1, 1, 4}));
        options.newRatio = oneOf({1, 2});
        options.survivorRatio = oneOf({1, 3, 8});
        options.maxTenuringThreshold = oneOf({0, 1, 3, 15});
        options.pretenureSizeThreshold = Bytes(oneOf({0, 0, 56}));
        options.useTlab = oneOf({0, 1}) != 0;
        options.useAdaptiveSizePolicy = oneOf({0, 1}) != 0;
        options.markSweepDeadRatio = oneOf({0, 5, 30});
        options.cmsInitiatingOccupancyFraction = int32_t(oneOf({10, 50, 90}));
        options.cmsWaitDuration = oneOf({1, 20});
        options.initiatingHeapOccupancyPercent = oneOf({0, 20, 45});
        return options;
    }

    static GraphRecipe randomRecipe(uint64_t seed, uint32_t operations) {
        return {.seed = seed,
                .operations = operations,
                .threads = seed % 3 == 0 ? 3U : 1U,
                .roots = seed % 2 == 0 ? 8U : 30U};
    }

    static void runAll(Experiment& experiment) {
        experiment.runTo(UINT64_MAX);
        experiment.awaitIdle();
    }

    static void expectSound(const Outcome& outcome, const GraphReport& report) {
        EXPECT_EQ(outcome.ending, event::Ending::Finished) << outcome.detail.english();
        EXPECT_GT(report.comparisons, 0U);
        EXPECT_EQ(report.mismatches, 0U);
    }
};

TEST_P(HeapProperties, ReachableObjectsSurviveWithTheirContentsInClassroomHeaps) {
    for (uint64_t seed = 1; seed <= seeds(24); ++seed) {
        SCOPED_TRACE(seed);
        GraphReport report;
        expectSound(runToEnd(randomOptions(seed), randomGraph(randomRecipe(seed, 1500), report), nullptr), report);
    }
}

TEST_P(HeapProperties, ReachableObjectsSurviveWithTheirContentsInLargerHeaps) {
    for (uint64_t seed = 1; seed <= seeds(3); ++seed) {
        SCOPED_TRACE(seed);
        Options options = randomOptions(seed);
        options.initialHeapSize = options.maxHeapSize = seed % 2 == 0 ? 256_KB : 2_MB;
        options.pretenureSizeThreshold = {};
        GraphRecipe recipe = randomRecipe(seed, 6000);
        recipe.longestArray = seed % 2 == 0 ? 700 : 6000;
        recipe.collectEvery = 3000;
        GraphReport report;
        expectSound(runToEnd(options, randomGraph(recipe, report), nullptr), report);
    }
}

TEST_P(HeapProperties, FlagsAtTheEndsOfTheirRangesAreRefusedOrDoNoHarm) {
    uint32_t ran = 0;
    for (uint64_t seed = 1; seed <= seeds(24); ++seed) {
        std::mt19937_64 random(seed * 31 + GetParam().workers);
        Options options = randomOptions(seed);
        if (seed % 6 == 0) options.maxHeapSize = 1_KB * (1 + random() % 4096);
        std::string changed;
        for (const Flag& flag : flagTable()) {
            if (flag.topic == FlagTopic::Choice || flag.name == "MaxHeapSize" || random() % 8 != 0) continue;
            const int64_t values[] = {flag.range.least, flag.range.most, flag.range.least + int64_t(random() % 2000)};
            const int64_t value = std::min(values[random() % 3], flag.range.most);
            flag.store(value, options);
            changed += ' ' + flag.spelled(value);
        }
        SCOPED_TRACE(std::to_string(seed) + changed);
        try {
            planHeap(options);
        } catch (const UserError&) {
            continue;
        }
        GraphReport report;
        if (seed % 4 == 0) {
            Experiment experiment(options, randomGraph(randomRecipe(seed, 400), report));
            runAll(experiment);
            expectSound(*experiment.outcome(), report);
        } else {
            expectSound(
                runToEnd(options, randomGraph(randomRecipe(seed, 800), report), [](Stream, std::string_view) {}),
                report);
        }
        ++ran;
    }
    EXPECT_GT(ran, 0U);
}

TEST_P(HeapProperties, AFullCollectionLeavesExactlyTheReachableObjects) {
    if (GetParam().collector == CollectorId::ReferenceCounting) GTEST_SKIP() << "it has none: see textbook_test.cpp";
    uint32_t checked = 0;
    for (uint64_t seed = 1; seed <= seeds(6); ++seed) {
        SCOPED_TRACE(seed);
        GraphReport report;
        Experiment experiment(randomOptions(seed), randomGraph(randomRecipe(seed, 800), report));
        runAll(experiment);
        expectSound(*experiment.outcome(), report);
        for (const CollectionRecord& record : experiment.history().collections(0, UINT64_MAX, 1000)) {
            if (isYoung(record.kind) || isCyclePause(record.kind)) continue;
            const Scene scene = experiment.history().at({record.lastStep}).scene;
            const Reachability reachability(scene);
            scene.objects.forEach([&](const SceneObject& object) { EXPECT_FALSE(reachability.isGarbage(object.id)); });
            scene.edges.forEach([&](const Edge& edge) { EXPECT_NE(scene.object(edge.target), nullptr); });
            scene.roots.forEach([&](const SceneRoot& root) {
                EXPECT_TRUE(root.target == ObjectId::None || scene.object(root.target));
            });
            ++checked;
        }
    }
    EXPECT_GT(checked, 0U);
}

TEST_P(HeapProperties, TheSceneEqualsAWalkOfTheRealHeap) {
    uint32_t checked = 0;
    for (uint64_t seed = 1; seed <= seeds(6); ++seed) {
        SCOPED_TRACE(seed);
        GraphReport report;
        Options options = randomOptions(seed);
        GraphRecipe recipe = randomRecipe(seed, 600);
        if (seed % 6 == 5) { // some rules hold only outside the classroom
            options.initialHeapSize = options.maxHeapSize = 2_MB;
            recipe.longestArray = 20000;
        }
        Experiment experiment(options, randomGraph(recipe, report));
        const History& history = experiment.history();
        while (!experiment.outcome()) {
            experiment.runTo(history.lastStep() + 1 + seed * 7 % 40);
            experiment.awaitIdle();
            const Moment moment = history.at({history.lastStep()});
            if (moment.scene.collection) continue;
            const Scene real = experiment.walkHeap();
            ASSERT_EQ(heapAsText(moment.scene, real), heapAsText(real, real)) << "step " << moment.position.step;
            ++checked;
        }
    }
    EXPECT_GT(checked, 20U);
}

TEST_P(HeapProperties, RunningSteppingAndSteppingBackGiveTheSameStates) {
    for (uint64_t seed = 1; seed <= seeds(3); ++seed) {
        SCOPED_TRACE(seed);
        GraphReport report;
        Experiment stepped(randomOptions(seed), randomGraph(randomRecipe(seed, 250), report));
        std::vector<std::string> states;
        for (StepNumber step = 0; step <= stepped.history().lastStep() || !stepped.outcome(); ++step) {
            stepped.runTo(step);
            stepped.awaitIdle();
            ASSERT_LE(stepped.history().lastStep(), step + 2) << "the machine ran ahead of the user";
            states.push_back(sceneAsText(stepped.history().at({step}).scene));
        }

        Experiment run(randomOptions(seed), randomGraph(randomRecipe(seed, 250), report));
        runAll(run);
        ASSERT_EQ(run.history().lastStep(), stepped.history().lastStep());
        std::mt19937_64 random(seed);
        StepNumber step = run.history().lastStep();
        for (int i = 0; i < 300; ++i) {
            step = (i % 10 == 0 ? random() : step + states.size() + random() % 3 - 1) % states.size();
            ASSERT_EQ(sceneAsText(run.history().at({step}).scene), states[step]) << "step " << step;
        }
    }
}

TEST_P(HeapProperties, ARunCanChangeBetweenRecordingAndFullSpeedAtAnyStep) {
    for (uint64_t seed = 1; seed <= seeds(3); ++seed) {
        SCOPED_TRACE(seed);
        GraphReport report;
        Experiment experiment(randomOptions(seed), randomGraph(randomRecipe(seed, 6000), report));
        const History& history = experiment.history();
        while (!experiment.outcome()) {
            experiment.runTo(history.lastStep() + 37);
            experiment.awaitIdle();
            experiment.runAtFullSpeed();
            std::this_thread::sleep_for(std::chrono::microseconds(500));
            experiment.requestSummary();
            experiment.pause();
            experiment.awaitIdle();
            const Scene scene = history.at({history.lastStep()}).scene;
            ASSERT_TRUE(scene.detailed);
            if (scene.collection) continue;
            const Scene real = experiment.walkHeap();
            ASSERT_EQ(heapAsText(scene, real), heapAsText(real, real));
        }
        expectSound(*experiment.outcome(), report);
    }
}

TEST_P(HeapProperties, ARunCanBeClosedInTheMiddleOfACollection) {
    for (StepNumber into = 0; into < 30; into += 3) {
        GraphReport report;
        Experiment experiment(randomOptions(3), randomGraph(randomRecipe(3, UINT32_MAX - 1), report));
        const bool collects = GetParam().collector != CollectorId::ReferenceCounting;
        collects ? experiment.runTo(Landmark::Collection, 0) : experiment.runTo(100);
        experiment.awaitIdle();
        experiment.runTo(experiment.history().lastStep() + into);
        experiment.awaitIdle();
        if (into % 2 != 0) experiment.runAtFullSpeed();
        EXPECT_FALSE(experiment.outcome());
    }
}

INSTANTIATE_TEST_SUITE_P(Collectors, HeapProperties, testing::ValuesIn(everyCombination()),
                         [](const auto& setup) { return setup.param.name; });

} // namespace
} // namespace gclab::test
