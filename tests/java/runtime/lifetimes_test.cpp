// How objects and classes die, as a recorded run tells it, under every collector.

#include "core-gc/collectors/registry.h"
#include "core-gc/java/runtime/java_workload.h"
#include "tests/java/runtime/recorded_run.h"

#include <gmock/gmock.h>

namespace gclab::java {
namespace {

using event::Milestone;
using event::ReferenceFate;
using testing::ElementsAre;

constexpr const char* members = R"(
    static Object kept;
    static class Phoenix { int[] luggage = {7}; protected void finalize() { kept = this; } }
    static Object proxy() {
        return Proxy.newProxyInstance(new ClassLoader() {}, new Class<?>[] {Runnable.class}, (p, m, a) -> null);
    })";

class Lifetimes : public testing::TestWithParam<CollectorEntry> {
protected:
    Options options = heapOf(8_KB, GetParam().id);

    /// Records the program, and returns what it printed.
    std::string record(const std::string& body, StepNumber stride = 1) {
        experiment_ = std::make_unique<Experiment>(options, makeWorkload(compileMain(body, members), {}));
        runComparingSceneWithHeap(*experiment_, stride);
        const std::optional<Outcome> outcome = experiment_->outcome();
        return outputOf(*experiment_) + (outcome ? outcome->detail.english() : "");
    }
    const History& history() const { return experiment_->history(); }
    Scene lastScene() const { return history().at({history().lastStep()}).scene; }

    template <typename Event>
    auto reasonsOf() const {
        std::vector<decltype(Event::reason)> reasons;
        for (const Event& each : eventsOf<Event>(history())) reasons.push_back(each.reason);
        return reasons;
    }

private:
    std::unique_ptr<Experiment> experiment_;
};

TEST_P(Lifetimes, AWeakReferenceIsClearedAndThenEnqueued) {
    EXPECT_EQ(record(R"(
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> weak = new WeakReference<>(new Object(), queue);
        System.gc();
        System.out.println(queue.remove() == weak && weak.get() == null);)"),
              "true\n");
    EXPECT_THAT(reasonsOf<event::ReferenceProcessed>(), ElementsAre(ReferenceFate::Cleared));
    EXPECT_THAT(reasonsOf<event::MilestoneReached>(), ElementsAre(Milestone::Enqueued));
    EXPECT_EQ(countOf<event::Allocated>(history()), 4); // the queue and its lock, the referent and the Reference
}

TEST_P(Lifetimes, ASoftReferenceLastsUntilMemoryRunsOut) {
    EXPECT_EQ(record(R"(
        Reference<Object> soft = new SoftReference<>(new byte[200]);
        System.gc();
        System.out.println(soft.get() != null);
        try { for (;;) kept = new Object[] {kept, new byte[200]}; } catch (OutOfMemoryError e) { kept = null; }
        System.out.println(soft.get() != null);)",
                     5),
              "true\nfalse\n");
    EXPECT_GT(countOf<event::SoftReferenceKept>(history()), 0);
}

TEST_P(Lifetimes, AnObjectIsRescuedOnce) {
    EXPECT_EQ(record(R"(
        new Phoenix();
        for (int i = 0; i < 2; i++) {
            kept = null;
            System.gc();
            System.runFinalization();
            System.out.println(kept == null ? 0 : ((Phoenix)kept).luggage[0]);
        })"),
              "7\n0\n");
    EXPECT_THAT(reasonsOf<event::ReferenceProcessed>(), ElementsAre(ReferenceFate::Revived));
    EXPECT_THAT(reasonsOf<event::MilestoneReached>(), ElementsAre(Milestone::FinalizerRegistered, Milestone::Enqueued,
                                                                  Milestone::FinalizeBegins, Milestone::FinalizeEnded));
}

TEST_P(Lifetimes, AStuckFinalizerThreadDoesNotHoldUpRunFinalization) {
    EXPECT_EQ(record(R"(
        new Object() { protected synchronized void finalize() throws Exception { wait(); } };
        System.gc();
        Thread.sleep(10);
        new Phoenix();
        System.gc();
        System.runFinalization();
        System.out.println(kept != null);)"),
              "true\n");
}

TEST_P(Lifetimes, TheStringTableLetsGoOfAllButConstants) {
    EXPECT_EQ(record(R"(
        for (int i = 0; i < 5; i++) Integer.toString(100 + i).intern();
        System.out.println("102" == Integer.toString(102).intern());
        System.gc();
        String again = Integer.toString(100);
        System.out.println(again.intern() == again);)"),
              "true\ntrue\n");
    const auto pruned = eventsOf<event::StringTablePruned>(history());
    ASSERT_EQ(pruned.size(), 1U);
    EXPECT_EQ(pruned[0].removed, 4U);
    EXPECT_EQ(pruned[0].kept, 1U);
}

TEST_P(Lifetimes, AClassGoesWithItsLastInstance) {
    EXPECT_EQ(record("kept = proxy(); proxy(); proxy(); System.gc(); proxy(); kept = null; System.gc();"), "");
    const auto loaded = eventsOf<event::ClassLoaded>(history());
    const auto unloaded = eventsOf<event::ClassesUnloaded>(history());
    ASSERT_EQ(loaded.size(), 4U);
    ASSERT_EQ(unloaded.size(), 2U);
    EXPECT_EQ(unloaded[0].classes, 2U);
    EXPECT_EQ(unloaded[1].freed, loaded[0].size + loaded[3].size);
}

TEST_P(Lifetimes, OnlyKeptClassesFillTheMethodArea) {
    const char* body = R"(
        for (int i = 0; i < 30; i++) proxy();
        System.out.println("survived");
        try { for (;;) kept = new Object[] {kept, proxy()}; } catch (Error e) { System.out.println(e.getMessage()); })";
    options.maxMetaspaceSize = options.maxPermSize = 96_KB;
    EXPECT_EQ(record(body, 11), "survived\nMetaspace\n");
    options.jdk = 7;
    EXPECT_EQ(record(body, 11), "survived\nPermGen space\n");
}

TEST_P(Lifetimes, AClassIsCountedWhenItIsFirstUsed) {
    const char* body = "class Base {} class Sub extends Base {} for (int i = 0; i < %; i++) new Sub();";
    const auto classesAfter = [&](char rounds) {
        std::string text = body;
        text[text.find('%')] = rounds;
        record(text);
        return lastScene().metaspace.loaded;
    };
    const uint32_t without = classesAfter('0');
    EXPECT_EQ(classesAfter('3'), without + 2);
}

TEST(Finalization, ABatchRunsNewestFirstUnderSerial) {
    const auto program =
        compileMain("for (int i = 0; i < 4; i++) new Mortal(i); System.gc(); System.runFinalization();",
                    R"(static class Mortal {
        int number;
        Mortal(int number) { this.number = number; }
        protected void finalize() { System.out.print(number); } })");
    Experiment experiment(heapOf(1_MB), makeWorkload(program, {}));
    runAll(experiment);
    EXPECT_EQ(outputOf(experiment), "3210");
}

/// get() and intern() hand the program objects that a concurrent marker has passed over.
TEST_P(Lifetimes, WhatIsTakenBackDuringMarkingSurvives) {
    const auto program = compileMain(R"(
        Thread collector = new Thread(() -> { for (int i = 0; i < 30; i++) System.gc(); });
        Reference<?>[] weak = new Reference<?>[200];
        Object[] held = new Object[200];
        collector.start();
        for (int i = 0; collector.isAlive(); i++) {
            int at = i * 7 % 200;
            if (held[at] != null && !held[at].equals("n" + at)) System.exit(2);
            if (held[at] != null) held[at] = null;
            else if (i % 3 == 0 || weak[at] == null) weak[at] = new WeakReference<>(held[at] = ("n" + at).intern());
            else held[at] = weak[at].get();
            if (i % 50 == 0) kept = proxy();
            if (i % 90 == 0) new Phoenix();
        })",
                                     members);
    options = heapOf(4_MB, GetParam().id);
    options.explicitGcInvokesConcurrent = true;
    const JavaRun run = runJava(program, options);
    EXPECT_EQ(run.outcome.status, 0) << run.errors << run.outcome.detail.english();
}

/// Reference counting clears no Reference, and a class and its loader are a cycle.
std::vector<CollectorEntry> tracingCollectors() {
    std::vector<CollectorEntry> all(collectors().begin(), collectors().end());
    std::erase_if(all, [](const CollectorEntry& entry) { return entry.id == CollectorId::ReferenceCounting; });
    return all;
}

INSTANTIATE_TEST_SUITE_P(All, Lifetimes, testing::ValuesIn(tracingCollectors()),
                         [](const auto& test) { return std::to_string(test.index); });

} // namespace
} // namespace gclab::java
