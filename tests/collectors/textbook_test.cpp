// What each textbook algorithm is meant to teach.

#include "core-gc/collectors/registry.h"
#include "core-gc/journal/scene/reachability.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/statistics/statistics.h"
#include "tests/support/java_run.h"

#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::HasSubstr;

std::string withMain(const std::string& body) {
    return "class A { static Node kept; public static void main(String[] args) {" + body +
           "} }\nclass Node { Node next; long value; }";
}

Statistics statisticsAtEnd(const Experiment& run) {
    return run.statistics(run.history().at({run.history().lastStep()}));
}

TEST(Textbook, ALoopThatMakesCyclesExhaustsOnlyReferenceCounting) {
    const std::string source = withMain("for (int i = 0; i < 50000; i++) { Node n = new Node(); n.next = n; }");
    for (const CollectorEntry& entry : collectors()) {
        const JavaRun run = runJava("-Xmx256k " + std::string(entry.flags), source);
        EXPECT_EQ(occurrences(run.errors, "OutOfMemoryError"), entry.id == CollectorId::ReferenceCounting)
            << entry.name;
    }
}

TEST(Textbook, CountingFreesAMillionLinksWithoutRecursion) {
    const std::string source = withMain(R"(
        for (int round = 0; round < 3; round++) {
            kept = null;
            for (int i = 0; i < 1000000; i++) { Node n = new Node(); n.next = kept; kept = n; }
        })");
    const JavaRun run = runJava("--algorithm refcount -Xmx26m -verbose:gc", source);
    EXPECT_EQ(run.errors + run.log, "");
}

TEST(Textbook, CountsAreTheReferencesAndOnlyCyclesAreLeft) {
    const auto run = recordJava("--algorithm refcount -Xmx2k", withMain(R"(
        Node list = new Node();
        list.next = new Node();
        list.next.next = new Node();
        list = null;
        Node a = new Node();
        a.next = new Node();
        a.next.next = a;
        a = null;
        kept = new Node();
        Node again = kept;
        System.out.println("done");)"));
    const History& history = run->history();
    const std::vector<event::ObjectFreed> freed = eventsOf<event::ObjectFreed>(history);
    ASSERT_EQ(freed.size(), 3U);
    EXPECT_TRUE(!freed[0].cascaded && freed[1].cascaded && freed[2].cascaded);

    const Scene scene = history.at({history.lastStep() - 1}).scene;
    const Reachability reachability(scene);
    std::vector<uint32_t> leaked, alive;
    scene.objects.forEach([&](const SceneObject& object) {
        if (scene.catalog->type(object.type).name == "Node")
            (reachability.isLeaked(object.id) ? leaked : alive).push_back(object.count);
    });
    EXPECT_THAT(leaked, testing::ElementsAre(1, 1));
    EXPECT_THAT(alive, testing::ElementsAre(2));
}

TEST(Textbook, DoublingTheHeapDoublesTheSweepAndLeavesTheMarking) {
    const std::string source = withMain(R"(
        for (int i = 0; i < 100; i++) { Node n = new Node(); n.next = kept; kept = n; }
        for (int i = 0; i < 3000; i++) new Node();)");
    const auto lastPause = [&](const std::string& heap) {
        return statisticsAtEnd(*recordJava("--algorithm mark-sweep -Xmx" + heap, source)).lastPauseWork;
    };
    const WorkCounts small = lastPause("24k"), large = lastPause("48k");
    EXPECT_EQ(small.objectsMarked, 100U);
    EXPECT_EQ(large.objectsMarked, 100U);
    EXPECT_EQ(small.blocksSwept, 1024U);
    EXPECT_EQ(large.blocksSwept, 2048U);
}

TEST(Textbook, HolesRefuseWhatCompactionMakesRoomFor) {
    const std::string source = withMain(R"(
        for (int i = 0; i < 28; i++) { Node n = new Node(); n.next = kept; kept = n; byte[] draft = new byte[100]; }
        byte[] page = new byte[1000];)");
    EXPECT_THAT(runJava("--algorithm mark-sweep -Xmx4k", source).errors, HasSubstr("OutOfMemoryError"));
    EXPECT_EQ(runJava("--algorithm mark-compact -Xmx4k", source).errors, "");
}

TEST(Textbook, CopyingLeavesHalfTheHeapIdleAndIgnoresGarbage) {
    EXPECT_THAT(runJava("--algorithm semispace -Xmx4k", withMain("byte[] b = new byte[2100];")).errors,
                HasSubstr("OutOfMemoryError"));
    const std::string source = withMain("kept = new Node(); for (int i = 0; i < 999; i++) new Node();");
    for (const std::string heap : {"4k", "16k"})
        EXPECT_EQ(statisticsAtEnd(*recordJava("--algorithm semispace -Xmx" + heap, source)).lastPauseWork.bytesCopied,
                  24_B);
}

TEST(Textbook, SlicesAreShorterThanOneWholeCollection) {
    const std::string source = withMain(R"(
        for (int i = 0; i < 200; i++) { Node n = new Node(); n.next = kept; kept = n; }
        for (int i = 0; i < 3000; i++) new Node();)");
    const auto pausesUnder = [&](const std::string& algorithm) {
        return statisticsAtEnd(*recordJava("-Xmx16k --algorithm " + algorithm, source)).pauses;
    };
    const Pauses whole = pausesUnder("mark-sweep"), slices = pausesUnder("incremental");
    EXPECT_LT(slices.longest() * 4, whole.longest());
    EXPECT_GT(slices.total(), whole.total());
}

TEST(Textbook, ANumberKeepsGarbageOnlyFromTheConservativeCollector) {
    const std::string source = withMain(R"(
        int lucky = 8388620;
        byte[] photo = new byte[400];
        photo = null;
        photo = new byte[700];)");
    EXPECT_THAT(runJava("--algorithm conservative -Xmx1k", source).errors, HasSubstr("OutOfMemoryError"));
    EXPECT_EQ(runJava("--algorithm mark-sweep -Xmx1k", source).errors, "");
}

TEST(Textbook, FlagsThatDoNotApplyAreNamedAndIgnored) {
    const Settings settings =
        parsePastedFlags("--algorithm semispace -XX:+UseG1GC -Xmx8k -Xms1g -XX:SurvivorRatio=3 -verbose:gc").resolve();
    EXPECT_EQ(settings.options.collector, CollectorId::Semispace);
    std::string notes;
    for (const Message& note : settings.notes) notes += note.english();
    EXPECT_EQ(settings.notes.size(), 3U);
    EXPECT_THAT(notes, testing::AllOf(HasSubstr("-XX:+UseG1GC"), HasSubstr("-Xms1g"), HasSubstr("SurvivorRatio=3")));
    EXPECT_EQ(planHeap(settings.options).initialHeap, 8_KB);
}

TEST(Textbook, TheLaterChoiceOfCollectorWinsAndAWrongNameListsTheRightOnes) {
    const FlagSet counting = parsePastedFlags("--algorithm=refcount"), g1 = parsePastedFlags("-XX:+UseG1GC");
    EXPECT_EQ(g1.over(counting).resolve().options.collector, CollectorId::G1);
    EXPECT_THAT(counting.over(g1).words(), testing::ElementsAre("--algorithm=refcount"));
    try {
        parsePastedFlags("--algorithm copying");
        ADD_FAILURE();
    } catch (const UserError& error) {
        EXPECT_THAT(error.message().english(), HasSubstr("refcount, mark-sweep, semispace"));
    }
}

} // namespace
} // namespace gclab::test
