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

} // namespace
} // namespace gclab::java
