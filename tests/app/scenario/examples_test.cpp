#include "app/scenario/examples.h"
#include "app/scenario/scenario.h"
#include "core-gc/machine/experiment.h"

#include <gmock/gmock.h>

#include <QDir>

#include <set>

namespace gclab {
namespace {

using namespace event;

/// What an example shows in its first minute of play at the default speed.
class FirstMinute {
public:
    explicit FirstMinute(std::string_view fileName, std::optional<BarrierOff> barrierOff = {}) {
        const Example& example = *std::ranges::find(examples(), fileName, &Example::fileName);
        Scenario scenario{example.fileName, example.source().toStdString()};
        scenario.flags.verify = true;
        scenario.flags.barrierOff = barrierOff;
        const Launch launch(scenario);
        const Options& options = launch.settings.options;
        EXPECT_TRUE(launch.settings.notes.empty() && launch.settings.warnings.empty());
        EXPECT_TRUE(scenario.allFlags().idleUnder(options.collector).empty());
        EXPECT_LE(options.maxHeapSize, 4_KB);

        Experiment experiment(options, launch.workload());
        const auto steps = StepNumber(60 * example.speed.rate());
        experiment.runTo(steps);
        experiment.awaitIdle();
        const History& history = experiment.history();
        for (StepNumber step = 0; step <= std::min(steps, history.lastStep()); ++step)
            happenings_.push_back(history.at({step}).happening);
        for (const TextRecord& record : history.textSince(0)) text += record.text;
    }

    template <typename Event, typename Test = bool (*)(const Event&)>
    bool has(Test test = [](const Event&) { return true; }) const {
        return std::ranges::any_of(happenings_, [&](const Happening& happening) {
            const auto* event = std::get_if<Event>(&happening.headline);
            return event && test(*event);
        });
    }

    template <typename Event>
    size_t actorsOf() const {
        std::set<Actor> actors;
        for (const Happening& happening : happenings_)
            if (std::holds_alternative<Event>(happening.headline)) actors.insert(happening.actor);
        return actors.size();
    }

    std::string text;

private:
    std::vector<Happening> happenings_;
};

TEST(Examples, EveryFileIsInThePicker) {
    QStringList listed{emptyHeapExample().fileName};
    for (const Example& example : examples()) listed << example.fileName;
    listed.sort();
    EXPECT_EQ(listed.join(' ').toStdString(),
              QDir(":/examples").entryList(QDir::Files, QDir::Name).join(' ').toStdString());
}

TEST(Examples, TheFirstAgesPromotesAndDirtiesACard) {
    const FirstMinute run(examples().front().fileName);
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.reason == CopyReason::Survives && copy.age == 1; }));
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.reason == CopyReason::OldEnough; }));
    EXPECT_TRUE(run.has<ReferenceStored>([](auto& store) { return store.effect == CardEffect::Dirtied; }));
}

TEST(Examples, CardsFindsYoungObjectsThroughDirtyCardsAndSkipsCleanOnes) {
    const FirstMinute run("Cards.java");
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.referrer.onDirtyCard; }));
    EXPECT_TRUE(run.has<PhaseBegan>(
        [](auto& began) { return began.phase == Phase::Cards && began.count > 0 && began.count < began.total; }));
}

TEST(Examples, OverflowPromotesEarlyAndLowersTheThreshold) {
    const FirstMinute run("Overflow.java");
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.reason == CopyReason::Overflow; }));
    EXPECT_TRUE(
        run.has<ThresholdSet>([](auto& set) { return set.reason == ThresholdReason::AgesExceed && set.after == 1; }));
    EXPECT_TRUE(
        run.has<ObjectCopied>([](auto& copy) { return copy.reason == CopyReason::OldEnough && copy.age == 1; }));
}

TEST(Examples, CompactionClosesHoles) {
    EXPECT_TRUE(FirstMinute("Compaction.java").has<CompactionEnded>([](auto& end) {
        return end.moved == 3 && end.freed == 72_B;
    }));
}

TEST(Examples, PromotionFailureEndsInAFullCollection) {
    const FirstMinute run("PromotionFailure.java");
    EXPECT_TRUE(run.has<PromotionFailed>());
    EXPECT_TRUE(run.has<FullCollectionChosen>([](auto& full) { return full.reason == FullReason::PromotionFailed; }));
    EXPECT_TRUE(run.has<RunFinished>([](auto& end) { return end.status == 0; }));
}

TEST(Examples, LeakRunsOutOfMemory) {
    const FirstMinute run("Leak.java");
    EXPECT_TRUE(run.has<HeapExhausted>());
    EXPECT_THAT(run.text, testing::HasSubstr("java.lang.OutOfMemoryError"));
}

TEST(Examples, SafepointsStopsThreeThreadsWithBuffersOfTheirOwn) {
    const FirstMinute run("Safepoints.java");
    EXPECT_EQ(run.actorsOf<TlabTaken>(), 3U);
    EXPECT_TRUE(run.has<CollectionBegan>([](auto& began) { return began.threadsToStop == 2; }));
    EXPECT_TRUE(run.has<ThreadArrived>([](auto& arrival) { return arrival.stillRunning == 0; }));
}

TEST(Examples, StealingSharesTheWork) {
    const FirstMinute run("Stealing.java");
    EXPECT_TRUE(run.has<WorkStolen>());
    EXPECT_GE(run.actorsOf<PlabTaken>(), 2U);
    EXPECT_GE(run.actorsOf<ObjectCopied>(), 2U);
}

TEST(Examples, RaceHasALoser) {
    const FirstMinute run("Race.java");
    EXPECT_TRUE(run.has<CopyContested>());
    EXPECT_TRUE(run.has<RaceLost>());
}

TEST(Examples, DensePrefixKeepsGarbageAndMovesTheRest) {
    const FirstMinute run("DensePrefix.java");
    EXPECT_TRUE(run.has<DensePrefixChosen>(
        [](auto& prefix) { return prefix.reason == PrefixReason::BestRatio && prefix.deadKept > 0_B; }));
    EXPECT_TRUE(
        run.has<CompactionEnded>([](auto& end) { return end.deadKept > 0_B && end.moved > 0 && end.freed > 0_B; }));
}

TEST(Examples, AdaptiveGrowsEdenForThroughput) {
    EXPECT_TRUE(FirstMinute("Adaptive.java").has<SpaceResized>([](auto& resize) {
        return resize.reason == ResizeReason::ThroughputGoal && resize.after > resize.before;
    }));
}

TEST(Examples, DeadlockIsReported) {
    EXPECT_TRUE(
        FirstMinute("Deadlock.java").has<RunFinished>([](auto& end) { return end.ending == Ending::Deadlock; }));
}

TEST(Examples, CmsCycleGoesThroughEveryPhaseAndLeavesFloatingGarbage) {
    const FirstMinute run("CmsCycle.java");
    for (const Phase phase : phasesOf(CycleKind::Cms))
        EXPECT_TRUE(run.has<CyclePhaseBegan>([&](auto& began) { return began.phase == phase; })) << int(phase);
    EXPECT_TRUE(run.has<CardRescanned>());
    EXPECT_TRUE(run.has<CycleMarkingEnded>([](auto& end) { return end.floatingObjects > 0; }));
    EXPECT_TRUE(run.has<CycleEnded>([](auto& end) { return end.freed > 0_B; }));
}

TEST(Examples, CmsFragmentsFailsAPromotionThoughEnoughIsFree) {
    const FirstMinute run("CmsFragments.java");
    EXPECT_TRUE(run.has<PromotionFailed>([](auto& failure) { return failure.oldFree > 200_B; }));
    EXPECT_TRUE(run.has<FullCollectionChosen>([](auto& full) { return full.reason == FullReason::PromotionFailed; }));
}

TEST(Examples, CmsTooLateAbandonsItsCycle) {
    EXPECT_TRUE(FirstMinute("CmsTooLate.java").has<CycleAbandoned>([](auto& end) { return !end.requested; }));
}

TEST(Examples, G1YoungFindsAnObjectThroughARememberedSet) {
    const FirstMinute run("G1Young.java");
    EXPECT_TRUE(run.has<CardRefined>([](auto& card) { return card.targets > 0; }));
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.referrer.onDirtyCard; }));
}

TEST(Examples, HumongousIsReclaimedByAYoungPause) {
    EXPECT_TRUE(FirstMinute("Humongous.java").has<HumongousReclaimed>([](auto& freed) { return freed.regions == 3; }));
}

TEST(Examples, G1MixedGoesThroughTheCycleAndCollectsOldRegions) {
    const FirstMinute run("G1Mixed.java");
    for (const Phase phase : phasesOf(CycleKind::G1))
        EXPECT_TRUE(run.has<CyclePhaseBegan>([&](auto& began) { return began.phase == phase; })) << int(phase);
    EXPECT_TRUE(run.has<RegionsRanked>([](auto& ranked) { return ranked.candidates > 1; }));
    EXPECT_TRUE(run.has<ObjectCopied>([](auto& copy) { return copy.reason == CopyReason::AlreadyOld; }));
}

TEST(Examples, G1ExhaustedEndsInAFullCollection) {
    const FirstMinute run("G1Exhausted.java");
    EXPECT_TRUE(run.has<CollectionSetFreed>([](auto& freed) { return freed.failedRegions > 0; }));
    EXPECT_TRUE(run.has<CompactionEnded>());
}

TEST(Examples, AnObjectIsLostOnlyWithTheBarrierOff) {
    for (const char* example : {"LostCms.java", "LostG1.java", "LostCard.java"}) {
        EXPECT_TRUE(FirstMinute(example).has<ObjectLost>()) << example;
        const FirstMinute guarded(example, BarrierOff::None);
        EXPECT_FALSE(guarded.has<ObjectLost>()) << example;
        EXPECT_TRUE(guarded.has<CycleMarkingEnded>() || guarded.has<YoungCleared>()) << example;
    }
}

TEST(Examples, ReferencesAreKeptAndCleared) {
    const FirstMinute run("References.java");
    EXPECT_TRUE(run.has<SoftReferenceKept>());
    for (const ReferenceKind kind : {ReferenceKind::Weak, ReferenceKind::Phantom})
        EXPECT_TRUE(run.has<ReferenceProcessed>(
            [&](auto& seen) { return seen.kind == kind && seen.reason == ReferenceFate::Cleared; }));
    EXPECT_TRUE(run.has<ReferenceProcessed>([](auto& seen) { return seen.reason == ReferenceFate::ClearedForRoom; }));
}

TEST(Examples, PhoenixRisesOnce) {
    const FirstMinute run("Phoenix.java");
    EXPECT_TRUE(run.has<ReferenceProcessed>([](auto& seen) { return seen.reason == ReferenceFate::Revived; }));
    EXPECT_THAT(run.text, testing::HasSubstr("alive\ndead\n"));
}

TEST(Examples, InterningLosesOneString) {
    EXPECT_TRUE(FirstMinute("Interning.java").has<StringTablePruned>([](auto& pruned) {
        return pruned.removed == 1 && pruned.kept > 0;
    }));
}

TEST(Examples, EachTextbookAlgorithmShowsItsPoint) {
    EXPECT_TRUE(FirstMinute("Counting.java").has<ObjectFreed>([](auto& freed) { return freed.cascaded; }));
    EXPECT_TRUE(
        FirstMinute("Holes.java").has<HeapExhausted>([](auto& refused) { return refused.oldFree > refused.size; }));
    EXPECT_TRUE(FirstMinute("Halves.java").has<ForwardingFollowed>());
    EXPECT_TRUE(FirstMinute("Sliding.java").has<ObjectSlid>());
    EXPECT_TRUE(FirstMinute("Slices.java").has<ReferenceStored>([](auto& store) {
        return store.marking == MarkingEffect::Shaded;
    }));
    EXPECT_TRUE(FirstMinute("Slices.java", BarrierOff::Marking).has<ObjectLost>());
    const FirstMinute lucky("LuckyNumber.java");
    EXPECT_TRUE(lucky.has<MarkingEnded>([](auto& ended) { return ended.live > 400_B; }));
    EXPECT_TRUE(lucky.has<MarkingEnded>([](auto& ended) { return ended.dead > 400_B; }));
}

TEST(Examples, UnloadingLosesOneClass) {
    EXPECT_TRUE(FirstMinute("Unloading.java").has<ClassesUnloaded>([](auto& gone) { return gone.classes == 1; }));
}

} // namespace
} // namespace gclab
