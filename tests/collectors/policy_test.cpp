#include "core-gc/options/flag_parser.h"
#include "tests/support/java_run.h"

#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::HasSubstr;

TEST(StartUpSizes, AreThoseOfJdk8) {
    struct Case {
        std::string_view flags;
        uint64_t eden, survivor, old;
    };
    for (const Case& each :
         {Case{"-Xmx20m -Xmn10m", 8192, 1024, 10240},
          {"-Xmx20m", 5504, 640, 13696},
          {"-Xmx64m -XX:+UseConcMarkSweepGC", 17472, 2176, 43712},
          {"-Xmx20m -XX:+UseParallelGC", 5632, 512, 13824},
          {"-Xmx96m -XX:+UseParallelGC", 24576, 4096, 65536},
          {"-Xmx96m -XX:+UseParallelGC -XX:SurvivorRatio=8", 26624, 3072, 65536},
          {"-Xms1g -Xmx1g -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=2", 136320, 17024, 878208}}) {
        const HeapPlan plan = planHeap(parsePastedFlags(each.flags).resolve().options);
        EXPECT_EQ(plan.eden / 1_KB, each.eden) << each.flags;
        EXPECT_EQ(plan.survivor / 1_KB, each.survivor) << each.flags;
        EXPECT_EQ(plan.initialOld / 1_KB, each.old) << each.flags;
    }
}

/// The names of a tree's nodes in address order, after one young collection with one worker.
std::string orderAfterCopying(const std::string& collector) {
    const auto run = recordJava("-Xmx64k -XX:-UseTLAB -XX:ParallelGCThreads=1 " + collector, R"(class Test {
        static class Node { Node left, right; }
        static Node node(Node left, Node right) { Node node = new Node(); node.left = left; node.right = right; return node; }
        public static void main(String[] args) {
            Node root = node(node(node(null, null), node(null, null)), node(node(null, null), node(null, null)));
            for (int i = 0; i < 40; i++) { byte[] garbage = new byte[700]; garbage = null; }
        }
    })");
    const Scene scene = run->history().at({run->history().collection(1)->lastStep}).scene;
    constexpr std::string_view byAllocation[] = {"A1", "A2", "A", "B1", "B2", "B", "R"};
    std::string order;
    scene.blocks.forEach(heapStart.offset(), UINT64_MAX, [&](const Block& block) {
        if (block.kind == Block::Kind::Object) order += std::string(byAllocation[(number(block.object) - 1) % 7]) + ' ';
    });
    return order;
}

TEST(CopyingOrder, IsThatOfHotSpot) {
    EXPECT_EQ(orderAfterCopying("-XX:+UseSerialGC"), "R A B A1 A2 B1 B2 ");
    EXPECT_EQ(orderAfterCopying("-XX:+UseParNewGC"), "R A B B1 B2 A1 A2 ");
    EXPECT_EQ(orderAfterCopying("-XX:+UseParallelGC"), "R A A1 A2 B B1 B2 ");
    EXPECT_EQ(orderAfterCopying("-XX:+UseG1GC"), "R A A1 A2 B B1 B2 ");
}

constexpr std::string_view steadyChurn = R"(class Test {
    public static void main(String[] args) {
        Object[] recent = new Object[12];
        for (int i = 0; i < 4000; i++) recent[i % recent.length] = new int[4];
    }
})";

std::vector<event::SpaceResized> edenResizes(const std::string& flags) {
    auto resizes = eventsOf<event::SpaceResized>(
        recordJava("-XX:+UseParallelGC -XX:ParallelGCThreads=2 " + flags, steadyChurn)->history());
    std::erase_if(resizes, [](const auto& resize) { return resize.space != SpaceId(0); });
    return resizes;
}

TEST(AdaptiveSizing, EdenGrowsForThroughput) {
    const auto resizes = edenResizes("-Xms6k -Xmx48k");
    ASSERT_FALSE(resizes.empty());
    EXPECT_EQ(resizes.front().reason, event::ResizeReason::ThroughputGoal);
    EXPECT_GT(resizes.back().after, resizes.front().before * 3);
}

TEST(AdaptiveSizing, EdenShrinksForAPauseGoal) {
    const auto resizes = edenResizes("-Xms8k -Xmx8k -XX:MaxGCPauseMillis=1");
    ASSERT_FALSE(resizes.empty());
    EXPECT_EQ(resizes.front().reason, event::ResizeReason::PauseGoal);
    EXPECT_LT(resizes.back().after, resizes.front().before / 2);
}

TEST(AdaptiveSizing, CanBeSwitchedOff) {
    EXPECT_TRUE(edenResizes("-Xms6k -Xmx48k -XX:-UseAdaptiveSizePolicy").empty());
}

TEST(OverheadLimit, EndsAHopelessRunUnderParallelAlone) {
    constexpr std::string_view source = R"(class Test {
        static class Link { Link next; }
        public static void main(String[] args) {
            Link head = null;
            for (;;) {
                for (int i = 0; i < 3; i++) new Object();
                Link link = new Link();
                link.next = head;
                head = link;
            }
        }
    })";
    const auto gaveUpEarly = [&](const std::string& flags) {
        return eventsOf<event::HeapExhausted>(
                   recordJava("-Xmx16k -XX:GCTimeLimit=80 -XX:GCHeapFreeLimit=15 " + flags, source)->history())
            .front()
            .overheadLimit;
    };
    EXPECT_TRUE(gaveUpEarly("-XX:+UseParallelGC"));
    EXPECT_FALSE(gaveUpEarly("-XX:+UseParallelGC -XX:-UseGCOverheadLimit"));
    EXPECT_FALSE(gaveUpEarly("-XX:+UseSerialGC"));
}

TEST(JvmStartUp, LowersTheThresholdAsOnARealJvm) {
    constexpr std::string_view source = R"(class Test {
        public static void main(String[] args) {
            byte[] kept = new byte[256 * 1024];
            for (int i = 0; i < 9000; i++) { byte[] garbage = new byte[1000]; garbage = null; }
        }
    })";
    const std::string flags = "-Xms20M -Xmx20M -Xmn10M -XX:+PrintTenuringDistribution";
    EXPECT_THAT(runJava(flags, source).log, HasSubstr("new threshold 15 (max 15)"));
    EXPECT_THAT(runJava(flags + " --jvm-startup", source).log, HasSubstr("new threshold 1 (max 15)"));
}

TEST(UnifiedLog, HasTheLinesOfLaterJdks) {
    EXPECT_THAT(runJava("-Xmx8k -Xlog:gc", steadyChurn).log,
                HasSubstr("s][info][gc] GC(0) Pause Young (Allocation Failure) "));
    const std::string detailed = runJava("-Xmx8k -XX:+UseG1GC -Xlog:gc*", steadyChurn).log;
    EXPECT_THAT(detailed, HasSubstr("[gc,start    ] GC(0) Pause Young (Normal) (G1 Evacuation Pause)\n"));
    EXPECT_THAT(detailed, HasSubstr("[gc,heap     ] GC(0) Eden regions: "));
}

TEST(HistoryCap, DropsTheOldestStepsAndKeepsTheRestBrowsable) {
    std::string longChurn(steadyChurn);
    longChurn.replace(longChurn.find("4000"), 4, "20000");
    const auto whole = recordJava("-Xmx4k", longChurn), capped = recordJava("-Xmx4k", longChurn, 1_MB);
    const History& history = capped->history();
    EXPECT_GT(history.firstStep(), 0U);
    EXPECT_LE(history.memoryUsed(), 1_MB);
    ASSERT_EQ(history.lastStep(), whole->history().lastStep());
    EXPECT_EQ(history.at({0}).position.step, history.firstStep());
    EXPECT_EQ(history.at({0}).scene.usage(), whole->history().at({history.firstStep()}).scene.usage());
}

} // namespace
} // namespace gclab::test
