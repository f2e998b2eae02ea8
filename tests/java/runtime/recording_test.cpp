// What a recorded run of a Java program tells the learner.

#include "core-gc/java/runtime/java_workload.h"
#include "tests/java/runtime/recorded_run.h"

#include <gtest/gtest.h>

namespace gclab::java {
namespace {

constexpr const char* members = R"(
    static class Node { Node next; int value; }
    static Node kept;
    static Node chain(int length) { Node node = new Node(); if (length > 1) node.next = chain(length - 1); return node; }
    static synchronized void work(int round) {
        Node node = chain(3);
        node.value = node.hashCode();
        if (round % 4 == 0) kept = node;
        node = null;
        try { node.value++; } catch (NullPointerException e) { Integer cached = round; }
        System.out.println("round " + round + " " + kept.value);
    })";

constexpr const char* twoThreads = R"(
    work(0);
    Thread other = new Thread(() -> { for (int i = 0; i < 10; i++) work(i); });
    other.start();
    List<Node> list = new ArrayList<>();
    for (int i = 0; i < 12; i++) { list.add(chain(1)); work(i); Thread.sleep(1); }
    other.join();
    throw new IllegalStateException("at " + System.currentTimeMillis() + " " + new Random().nextInt());)";

TEST(Recording, TheSceneEqualsTheHeapAllAlong) {
    Experiment experiment(heapOf(4_KB), makeWorkload(compileMain(twoThreads, members), {"argument"}));
    runComparingSceneWithHeap(experiment, 7);
    EXPECT_TRUE(experiment.history().collection(2));
    EXPECT_EQ(experiment.outcome()->status, 1);
}

TEST(Recording, ARunRepeatsWithItsThreadsHashesClocksAndChance) {
    const auto program = compileMain(twoThreads, members);
    Experiment first(heapOf(4_KB), makeWorkload(program, {})), second(heapOf(4_KB), makeWorkload(program, {}));
    runAll(first);
    runAll(second);
    EXPECT_NE(outputOf(first).find("IllegalStateException: at"), std::string::npos);
    EXPECT_EQ(outputOf(first), outputOf(second));
    EXPECT_EQ(first.history().lastStep(), second.history().lastStep());
}

TEST(Recording, AssignmentsAndThrowsAreSteps) {
    const auto program = compileMain(R"(
        Node node = new Node();
        kept = node;
        node = null;
        try { kept.next.value++; } finally { kept = null; })",
                                     members);
    Experiment experiment(heapOf(4_KB), makeWorkload(program, {}));
    runAll(experiment);
    EXPECT_EQ(countOf<event::Allocated>(experiment.history()), 2); // the Node and the exception
    EXPECT_EQ(countOf<event::RootAssigned>(experiment.history()), 3);
    EXPECT_EQ(countOf<event::Thrown>(experiment.history()), 1);
    EXPECT_EQ(countOf<event::Uncaught>(experiment.history()), 1);
}

TEST(Recording, AnAssignmentThatEndsItsBlockIsAStep) {
    const auto program = compileMain("if (args.length == 0) { Node node = new Node(); node = null; }", members);
    Experiment experiment(heapOf(4_KB), makeWorkload(program, {}));
    runComparingSceneWithHeap(experiment, 1);
    EXPECT_EQ(countOf<event::RootAssigned>(experiment.history()), 1);
}

TEST(Recording, AnEndlessLoopCanBeSteppedSpedUpAndClosed) {
    Experiment experiment(heapOf(4_KB), makeWorkload(compileMain("for (;;) {}"), {}));
    experiment.runTo(2);
    experiment.awaitIdle();
    EXPECT_GE(experiment.history().lastStep(), 2U);
    experiment.runAtFullSpeed();
    EXPECT_FALSE(experiment.outcome());
}

TEST(LongFolds, EveryPartIsTheSameWhicheverWayItIsReached) {
    const auto program = compileMain("Object[] kept = new Object[500];"
                                     "for (int i = 0; i < 60000; i++) kept[i * 7 % 500] = new int[i % 3];");
    Options options = heapOf(16_MB);
    options.useTlab = false;
    Experiment experiment(options, makeWorkload(program, {}));
    runAll(experiment);
    const History& history = experiment.history();
    StepNumber step = 0;
    while (history.at({step}).parts < 100'000) ASSERT_LT(step++, history.lastStep());

    // Allocations and stores alternate, so each part says how many objects there must be.
    const auto objectsAt = [&](uint32_t part) { return history.at({step, part}).scene.objects.size(); };
    const size_t first = objectsAt(0);
    for (uint32_t part = 0; part < 100'000; part += 998) EXPECT_EQ(objectsAt(part), first + part / 2);
    for (uint32_t part = 99'998; part > 9'998; part -= 9'998) EXPECT_EQ(objectsAt(part), first + part / 2);
    const Duration late = history.at({step, 70'001}).happening.time;
    EXPECT_EQ(history.find({step}, [&](const Happening& each) { return each.time == late; }), (Position{step, 70'001}));
}

TEST(PrintedLines, AreKeptInTheirStepAndCutAtACharacter) {
    const auto program =
        compileMain(R"(String s = "x"; for (int i = 0; i < 60; i++) s += "é"; System.out.println(s);)");
    Experiment experiment(heapOf(1_MB), makeWorkload(program, {}));
    runAll(experiment);
    std::string expected = "x";
    for (int i = 0; i < 49; ++i) expected += "é";
    EXPECT_EQ(eventsOf<event::Printed>(experiment.history()).at(0).text.data(), expected + "…");
}

} // namespace
} // namespace gclab::java
