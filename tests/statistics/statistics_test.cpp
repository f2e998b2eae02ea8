#include "core-gc/collectors/registry.h"
#include "tests/statistics/measured_run.h"

#include <gtest/gtest.h>

namespace gclab::test {
namespace {

using namespace std::chrono_literals;

std::string keepNodes(int count) {
    return "for (int i = 0; i < " + std::to_string(count) + "; i++) kept = new Node(kept);";
}

class EitherPace : public testing::TestWithParam<Pace> {
protected:
    static Statistics run(std::string_view flags, const std::string& body) {
        return measure(optionsFrom(flags), body, GetParam());
    }
};

INSTANTIATE_TEST_SUITE_P(Statistics, EitherPace, testing::Values(Pace::Recorded, Pace::FullSpeed));

TEST_P(EitherPace, AllocationIsTheProgramsOwnUnderEveryCollector) {
    for (const CollectorEntry& collector : collectors())
        for (const char* buffers : {" -XX:+UseTLAB", " -XX:-UseTLAB"}) {
            const std::string flags = std::string(collector.flags) + " -Xmx32k" + buffers;
            const auto allocated = [&](int nodes) {
                return run(flags, "for (int i = 0; i < " + std::to_string(nodes) + "; i++) kept = new Node(null);")
                    .allocated;
            };
            EXPECT_EQ((allocated(3000) - allocated(0)).count(), 3000 * 24U) << flags;
        }
}

TEST_P(EitherPace, DoublingOldDoublesTheCardsExamined) {
    const auto youngPause = [](const std::string& flags, int kilobytes) {
        return run(flags + " -Xmn64k -XX:PretenureSizeThreshold=10k",
                   "byte[] old = new byte[" + std::to_string(kilobytes) +
                       " * 1024 - 16];"
                       "for (int i = 0; i < 100; i++) { byte[] junk = new byte[1000]; }")
            .lastPauseWork;
    };
    const WorkCounts small = youngPause("-Xmx320k", 200), large = youngPause("-Xmx576k", 400);
    EXPECT_EQ(small.cardsExamined, 400U);
    EXPECT_EQ(large.cardsExamined, 800U);
    EXPECT_EQ(large.cardsScanned, 0U);
    EXPECT_EQ(large.bytesCopied, small.bytesCopied);
}

TEST_P(EitherPace, MarkingFollowsTheLiveObjectsAndNotTheGarbage) {
    for (const char* flags : {"-XX:+UseSerialGC", "-XX:+UseParallelGC -XX:ParallelGCThreads=3", "-XX:+UseG1GC"}) {
        const auto marked = [&](int live, int dead) {
            return run(std::string(flags) + " -Xmx1m", keepNodes(live) + "for (int i = 0; i < " + std::to_string(dead) +
                                                           "; i++) new Node(null); System.gc();")
                .lastPauseWork.objectsMarked;
        };
        EXPECT_EQ(marked(500, 100) - marked(200, 100), 300U) << flags;
        EXPECT_EQ(marked(200, 2000), marked(200, 100)) << flags;
    }
}

TEST_P(EitherPace, CompactionCopiesOnlyWhatMoves) {
    const Statistics twice = run("-Xmx64k -XX:-UseTLAB", keepNodes(100) + "System.gc(); System.gc();");
    EXPECT_GE(twice.work.bytesCopied, 2400_B);
    EXPECT_LT(twice.work.bytesCopied, 2500_B);
    EXPECT_EQ(twice.lastPauseWork.bytesCopied, 0_B);
}

TEST_P(EitherPace, ParallelWorkersCountEachCopyOnce) {
    const std::string body = keepNodes(300) + "for (int i = 0; i < 60; i++) { byte[] junk = new byte[1000]; }";
    const std::string sizes = " -Xmx256k -Xmn64k -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0 -XX:-UseTLAB";
    const Statistics alone = run(sizes, body), together = run("-XX:+UseParNewGC -XX:ParallelGCThreads=4" + sizes, body);
    ASSERT_EQ(alone.pauses.count(), 1U);
    EXPECT_GE(alone.promoted, 7200_B);
    EXPECT_EQ(alone.promoted, alone.work.bytesCopied);
    EXPECT_EQ(together.work.bytesCopied, alone.work.bytesCopied);
}

TEST_P(EitherPace, ACmsCycleCountsItsWorkAndLeavesHoles) {
    const Statistics cycle = run(
        "-XX:+UseConcMarkSweepGC -Xmx64k -XX:PretenureSizeThreshold=500 -XX:-UseTLAB -XX:+ExplicitGCInvokesConcurrent",
        "byte[][] all = new byte[20][]; for (int i = 0; i < 20; i++) all[i] = new byte[984];"
        "for (int i = 0; i < 20; i += 2) all[i] = null; System.gc();");
    EXPECT_GE(cycle.pauses.count(PauseKind::Cycle), 2U);
    EXPECT_GE(cycle.work.objectsMarked, 10U);
    EXPECT_GE(cycle.work.blocksSwept, 10U);
    EXPECT_GE(cycle.work.bytesSwept, 20'000_B);
    EXPECT_EQ(cycle.fragmentation.scattered, 10'000_B);
}

TEST(Statistics, PercentilesComeFromTheHistogram) {
    Pauses pauses;
    for (int i = 0; i < 98; ++i) pauses.add(PauseKind::Young, 2ms);
    pauses.add(PauseKind::Full, 300ms);
    pauses.add(PauseKind::Cycle, 10ms);
    EXPECT_EQ(pauses.percentile(50), 2ms);
    EXPECT_EQ(pauses.percentile(99), 10ms);
    EXPECT_EQ(pauses.longest(), 300ms);
    EXPECT_EQ(pauses.total(), 506ms);
    EXPECT_EQ(pauses.count(PauseKind::Young), 98U);
}

TEST(Statistics, EachStepHasTheFiguresUpToIt) {
    const auto run = recordJava("", readTestFile("../resources/examples/Shop.java"));
    Statistics before;
    for (StepNumber step = 0; step < 600; ++step) {
        const Moment moment = run->history().at({step});
        const Statistics now = run->statistics(moment);
        const Counters& counters = moment.scene.counters;
        ASSERT_EQ(now.pauses.count(), counters.young + counters.full) << step;
        ASSERT_EQ(now.pauses.total(), counters.youngTime + counters.fullTime) << step;
        const auto* made = std::get_if<event::Allocated>(&moment.happening.headline);
        ASSERT_EQ(now.allocated, before.allocated + (made ? made->size : 0_B)) << step;
        before = now;
    }
    EXPECT_GT(before.pauses.count(), 10U);
    EXPECT_LT(before.throughput(), 100);
}

TEST(Lifetimes, AreTheProgramsOwnUnderEveryCollector) {
    // One object in ten stays for good, and the others for the next eight allocations.
    const std::string body =
        "Node[] ring = new Node[8]; for (int i = 0; i < 400; i++) {"
        "  if (i % 10 == 0) kept = new Node(kept); ring[i % 8] = i % 10 == 0 ? kept : new Node(null); }";
    for (const CollectorEntry& collector : collectors()) {
        const Lifetimes lifetimes = measure(optionsFrom(collector.flags, "-Xmx8k"), body).lifetimes;
        EXPECT_NEAR(lifetimes.percentSurviving(4), 100, 1) << collector.name;
        EXPECT_NEAR(lifetimes.percentSurviving(16), 10, 2) << collector.name;
        EXPECT_NEAR(lifetimes.percentSurviving(128), 10, 2) << collector.name;
    }
}

TEST(Lifetimes, NeverRiseWhenTheFirstObjectsStay) {
    const std::vector<Lifetimes::Survival> curve =
        measure(optionsFrom("-Xmx1m"), keepNodes(2000) + "for (int i = 0; i < 18000; i++) new Node(null);")
            .lifetimes.curve();
    ASSERT_EQ(curve.size(), 15U);
    for (size_t i = 1; i < curve.size(); ++i) EXPECT_LE(curve[i].percent, curve[i - 1].percent);
    EXPECT_NEAR(curve[6].percent, 10, 8);
}

} // namespace
} // namespace gclab::test
