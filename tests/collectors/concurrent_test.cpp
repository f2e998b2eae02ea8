#include "tests/support/java_run.h"

#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view cms = "-XX:+UseConcMarkSweepGC ", g1 = "-XX:+UseG1GC ";

std::string rewiring(int cycles, int depth) {
    std::string source = readTestFile("collectors/programs/Rewiring.java");
    constexpr std::string_view sizes = "CYCLES = 1000, DEPTH = 9";
    return source.replace(source.find(sizes), sizes.size(),
                          "CYCLES = " + std::to_string(cycles) + ", DEPTH = " + std::to_string(depth));
}

class ConcurrentMarking : public testing::TestWithParam<std::string_view> {
protected:
    static std::string flags(std::string_view more) { return std::string(GetParam()) + std::string(more); }
};

TEST_P(ConcurrentMarking, LosesNothingWhileFourThreadsRewireTheGraph) {
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
    constexpr int cycles = 30;
#else
    constexpr int cycles = 1000;
#endif
    const JavaRun run = runJava(flags("-Xmx1m -Xmn64k -XX:+PrintGC"),
                                rewiring(cycles + cycles / 10, 9)); // a full collection may end a few early
    EXPECT_EQ(run.outcome.ending, event::Ending::Finished) << run.outcome.detail.english();
    EXPECT_EQ(run.output, "damaged trees: 0\n");
    EXPECT_GE(occurrences(run.log, "GC remark") + occurrences(run.log, "CMS Final Remark"), size_t(cycles));
}

TEST_P(ConcurrentMarking, LosesAnObjectInTheSameTestWithTheBarrierOff) {
    // The test above leaves it to the system when threads overlap. This one goes on until they have.
    const JavaRun run = runJava(flags("-Xmx1m -Xmn64k --barrier-off marking"), rewiring(20000, 9));
    EXPECT_EQ(run.outcome.ending, event::Ending::LostObject);
    EXPECT_EQ(run.outcome.status, 1);
    EXPECT_THAT(run.outcome.detail.english(), HasSubstr("reachable object"));
}

TEST_P(ConcurrentMarking, NamesTheTwoStoresThatHidTheObject) {
    const auto run = recordJava(flags("-Xmx32k -Xmn2k --barrier-off marking"), rewiring(200, 5));
    const History& history = run->history();
    const auto losses = eventsOf<event::ObjectLost>(history);
    ASSERT_EQ(losses.size(), 1U);
    const event::ObjectLost& loss = losses.front();
    const auto hasStore = [&](StepNumber step, auto matches) {
        return history.find({step}, [&](const Happening& happening) {
            const auto* store = std::get_if<event::ReferenceStored>(&happening.headline);
            return store && matches(*store);
        });
    };
    EXPECT_TRUE(hasStore(loss.eraseStep, [&](const auto& store) {
        return store.before == loss.object && store.holder == loss.erasedFrom;
    }));
    if (loss.holder != ObjectId::None) {
        EXPECT_TRUE(hasStore(loss.storeStep, [&](const auto& store) {
            return store.after == loss.object && store.holder == loss.holder;
        }));
    }
}

TEST_P(ConcurrentMarking, AConcurrentSystemGcCollectsTheYoungGenerationToo) {
    const JavaRun run = runJava(flags("-XX:+ExplicitGCInvokesConcurrent"), R"(class Test {
        public static void main(String[] args) {
            java.lang.ref.WeakReference<Object> weak = new java.lang.ref.WeakReference<>(new Object());
            System.gc();
            System.out.println(weak.get());
        }
    })");
    EXPECT_EQ(run.output, "null\n");
}

TEST_P(ConcurrentMarking, SlowsTheProgramOnlyWhenCoresAreShort) {
    const auto speedOn = [&](const char* cores) {
        return eventsOf<event::CycleEnded>(
                   recordJava(flags("-Xmx32k -Xmn2k --cores ") + cores, rewiring(2, 4))->history())
            .back()
            .programSpeed;
    };
    EXPECT_LT(speedOn("2"), 0.85F);
    EXPECT_FLOAT_EQ(speedOn("8"), 1);
}

INSTANTIATE_TEST_SUITE_P(Collectors, ConcurrentMarking, testing::Values(cms, g1),
                         [](const auto& each) { return each.param == cms ? "cms" : "g1"; });

/// Recorded, so that it does not depend on the machine's speed.
std::string logOfSlowLeaks(std::string_view collector) {
    std::string source = readTestFile("collectors/programs/SlowLeaks.java");
    source.replace(source.find("SCALE = 1"), 9, "SCALE = 64");
    const auto run = recordJava(std::string(collector) + "-Xms512k -Xmx512k --verify", source);
    EXPECT_EQ(run->outcome()->status, 0);
    return outputOf(*run);
}

TEST(SlowLeaks, GiveG1MixedCollectionsAndThenExhaustItsToSpace) {
    const std::string log = logOfSlowLeaks(g1);
    EXPECT_THAT(log, HasSubstr("[GC pause (G1 Evacuation Pause) (mixed), "));
    EXPECT_THAT(log, HasSubstr(" (to-space exhausted), "));
    EXPECT_THAT(log, HasSubstr("[Full GC (Allocation Failure) "));
}

TEST(SlowLeaks, MakeCmsFail) {
    EXPECT_THAT(logOfSlowLeaks(cms), HasSubstr("[CMS (concurrent mode failure): "));
}

/// Old is over CMS's threshold, and only the timer can start a cycle. `statements` may let go of `kept`.
std::string awaitingTheQueueAfter(const std::string& statements) {
    return R"(import java.lang.ref.*;
        class Test {
            static Object kept = new byte[20000], ballast = new byte[20000];
            static void nap() { try { Thread.sleep(100); } catch (InterruptedException e) {} }
            public static void main(String[] args) throws Exception {
                ReferenceQueue<Object> queue = new ReferenceQueue<>();
                Reference<Object> weak = new WeakReference<>(kept, queue);
                System.gc();)" +
           statements + R"(
                System.out.println(queue.remove() == weak);
            }
        })";
}

void expectEndingAtEitherPace(const std::string& statements, event::Ending ending) {
    SCOPED_TRACE(statements);
    const std::string source = awaitingTheQueueAfter(statements);
    const std::string flags = std::string(cms) + "-Xmx128k -XX:-UseTLAB -XX:CMSInitiatingOccupancyFraction=10";
    EXPECT_EQ(runJava(flags, source).outcome.ending, ending);
    EXPECT_EQ(recordJava(flags, source)->outcome()->ending, ending);
}

TEST(CmsTimer, WakesAProgramThatWaitsForAReference) {
    expectEndingAtEitherPace("kept = null;", event::Ending::Finished);
    expectEndingAtEitherPace("new Thread(() -> { nap(); kept = null; }).start();", event::Ending::Finished);
}

TEST(CmsTimer, WakesItAfterAnAbortablePrecleanToo) {
    expectEndingAtEitherPace("kept = new byte[8000];", event::Ending::Finished);
}

TEST(CmsTimer, DoesNotHideADeadlockByStartingCyclesForEver) {
    expectEndingAtEitherPace("", event::Ending::Deadlock);
    expectEndingAtEitherPace("byte[] inEden = new byte[8000];", event::Ending::Deadlock);
}

TEST(CardMarkOff, LosesAYoungObjectThatOnlyOldPointsToUnderEveryCollector) {
    constexpr std::string_view source = R"(class Test {
        static Object[] old = new Object[2];
        public static void main(String[] args) {
            System.gc();
            old[0] = new int[1];
            for (int i = 0; i < 1000; i++) new Object();
        }
    })";
    for (const std::string collector : {"Serial", "ParNew", "Parallel", "ConcMarkSweep", "G1"}) {
        const std::string flags = "-Xmx4k -XX:+Use" + collector + "GC";
        EXPECT_EQ(runJava(flags + " --barrier-off card", source).outcome.ending, event::Ending::LostObject)
            << collector;
        EXPECT_EQ(runJava(flags + " --verify", source).outcome.ending, event::Ending::Finished) << collector;
    }
}

} // namespace
} // namespace gclab::test
