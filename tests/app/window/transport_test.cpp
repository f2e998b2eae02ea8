#include "app/scenario/examples.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/editor/program_editor.h"
#include "widgets/heap/freed_aside.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/heap/heap_view.h"
#include "widgets/picture/card_strip.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/scrubber.h"
#include "widgets/timeline/timeline.h"
#include "widgets/transcript/transcript_view.h"
#include "widgets/visual_gc/graph_strips.h"

namespace gclab {
namespace {

using testing::HasSubstr;
using testing::Not;

using TransportTest = WindowTest;

constexpr const char* endless =
    "class Test { static Object last; public static void main(String[] a) { for (;;) last = new int[20]; } }";

TEST_F(TransportTest, AnExamplePlaysAtOnceAndSpaceStopsIt) {
    window.showExample(examples().front());
    ASSERT_TRUE(await([&] { return step() >= 1; }));
    press(Qt::Key_Space);
    EXPECT_FALSE(window.playback().isMoving());
    EXPECT_FALSE(window.findChild<ProgramEditor*>()->isModified());
    EXPECT_TRUE(await([&] { return !experiment().busy(); }));
}

TEST_F(TransportTest, ALargeScenePlaysOnAndCanBeLeftAtOnce) {
    openFile(
        "//JAVA_OPTIONS -Xmx32m -Xmn16m\nclass Test { Test next; public static void main(String[] a) { Test list = "
        "null; for (int i = 0; ; i++) { Test t = new Test(); if (i < 60000) { t.next = list; list = t; } } } }");
    for (int i = 0; i < 4; ++i) press(Qt::Key_BracketRight);
    press(Qt::Key_Space);
    ASSERT_TRUE(await([&] { return moment().scene.objects.size() >= manyObjects; }));
    const StepNumber large = step();
    ASSERT_TRUE(await([&] { return step() > large + 1; }));
    openExample("Shop.java");
    EXPECT_EQ(step(), 0U);
}

TEST_F(TransportTest, TheArrowFromAnElementOfAnOldArrayStartsOverItsCard) {
    openFile(
        "//JAVA_OPTIONS -Xmx2k -Xmn768 -XX:PretenureSizeThreshold=400 -XX:-UseTLAB\nclass Test { public static void "
        "main(String[] a) { Object[] o = new Object[120]; o[3] = new Test(); o[36] = new Test(); o[117] = new "
        "Test(); } }");
    HeapView& canvas = window.lab().heap().canvas();
    int stores = 0;
    while (!window.playback().isAtEnd()) {
        press(Qt::Key_Right);
        const auto* store = std::get_if<event::ReferenceStored>(&moment().happening.headline);
        if (store == nullptr) continue;
        ++stores;
        const std::vector<Arrow> arrows = canvas.arrows();
        const auto arrow = std::ranges::find(arrows, store->offset, [](const Arrow& a) { return a.reference.offset; });
        ASSERT_NE(arrow, arrows.end());
        const QString card = describeCardAt(moment().scene, moment().scene.rangeOf(store->card).start);
        QPoint below = arrow->path.pointAtPercent(0).toPoint();
        while (below.y() < canvas.height() && canvas.hitAt(below).tip != card) ++below.ry();
        EXPECT_LT(below.y(), canvas.height()) << store->offset;
    }
    EXPECT_EQ(stores, 3);
}

TEST_F(TransportTest, AFileOpensPausedAndTheKeysMoveThroughIt) {
    openExample("Shop.java");
    EXPECT_FALSE(window.playback().isMoving());
    EXPECT_EQ(step(), 0U);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Right}) pressWithoutWaiting(key);
    press(Qt::Key_Right);
    EXPECT_EQ(step(), 4U);
    EXPECT_EQ(find<ProgramEditor>()->runningLine(), moment().happening.line);
    EXPECT_EQ(chip(), "Program runs");
    press(Qt::Key_Left);
    press(Qt::Key_PageUp);
    EXPECT_EQ(step(), 2U);

    press(Qt::Key_N);
    press(Qt::Key_N);
    EXPECT_EQ(step(), experiment().history().collection(2)->firstStep);
    EXPECT_EQ(chip(), "World stopped · young collection 2");
    press(Qt::Key_P);
    EXPECT_EQ(moment().scene.collection->phase, Phase::Roots);
    press(Qt::Key_P, Qt::ShiftModifier);
    EXPECT_EQ(moment().scene.collection->phase, Phase::Safepoint);
    press(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_EQ(step(), experiment().history().collection(1)->firstStep);
    press(Qt::Key_Home);
    EXPECT_EQ(step(), 0U);
}

TEST_F(TransportTest, ButtonsScrubberTimelineAndLogAllSeek) {
    openExample("Shop.java");
    for (int i = 0; i < 3; ++i) click(button("Next GC"));
    const StepNumber third = step();
    click(button("Step"));
    click(button("Back"));
    EXPECT_EQ(step(), third);
    EXPECT_THAT(find<GraphStrips>()->titles().filter("Eden").at(0).toStdString(), HasSubstr("· 2 collection"));

    click(find<Scrubber>(), {find<Scrubber>()->xOf(7), 8});
    EXPECT_EQ(step(), 7U);
    EXPECT_THAT(find<GraphStrips>()->titles().filter("Eden").at(0).toStdString(), HasSubstr("· 0 collection"));
    EXPECT_EQ(find<TranscriptView>("GC log")->text(), "");
    click(find<Timeline>(), {find<Timeline>()->xOf(third), 25});
    EXPECT_EQ(step(), third);

    showTab("GC log");
    auto* log = find<TranscriptView>("GC log");
    EXPECT_EQ(log->text().count("[GC (Allocation Failure) [DefNew"), 2);
    click(log->viewport(), {40, log->rowViewportPosition(1) + 4});
    EXPECT_EQ(step(), experiment().history().collection(2)->firstStep);
}

TEST_F(TransportTest, TheEditorHasTheKeysUntilEscape) {
    openExample("Shop.java");
    click(find<ProgramEditor>());
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown, Qt::Key_Home}) press(key);
    EXPECT_EQ(step(), 0U);
    press(Qt::Key_Escape);
    press(Qt::Key_Right);
    EXPECT_EQ(step(), 1U);
}

TEST_F(TransportTest, OutputFollowsThePosition) {
    openFile("class Test { public static void main(String[] a) { System.out.println(\"<b>&one\"); "
             "System.out.println(\"two\"); } }");
    press(Qt::Key_N);
    EXPECT_EQ(chip(), "Program finished");
    auto* output = find<TranscriptView>("Output");
    EXPECT_EQ(output->text(), "<b>&one\ntwo\n");
    while (output->text().contains("two") && step() > 0) press(Qt::Key_Left);
    EXPECT_EQ(output->text(), "<b>&one\n");
}

TEST_F(TransportTest, AFoldedStepCanBeOpened) {
    openFile(endless);
    while (moment().parts < 3 && step() < 100) press(Qt::Key_Right);
    const StepNumber folded = step();
    press(Qt::Key_O);
    press(Qt::Key_Right);
    EXPECT_EQ(moment().position, (Position{folded, 1}));
    press(Qt::Key_O);
    EXPECT_EQ(moment().position, Position{folded});
}

TEST_F(TransportTest, FullSpeedCanBePausedAndBringsTheObjectsBack) {
    openFile(endless);
    while (!window.playback().speed().isFull()) press(Qt::Key_BracketRight);
    press(Qt::Key_Space);
    ASSERT_TRUE(await([&] { return moment().scene.counters.young >= 2; }));
    EXPECT_THAT(chip(), HasSubstr("Full speed"));
    press(Qt::Key_Space);
    EXPECT_TRUE(moment().scene.detailed);
    EXPECT_FALSE(moment().scene.objects.empty());
    press(Qt::Key_Home);
    EXPECT_EQ(experiment().history().lastStep(), 0U);
}

TEST_F(TransportTest, ASearchThroughAnEndlessLoopCanBeStopped) {
    openFile("class Test { public static void main(String[] a) { while (true) {} } }");
    pressWithoutWaiting(Qt::Key_N);
    ASSERT_TRUE(await([&] { return step() > 0; }));
    EXPECT_TRUE(window.playback().isMoving());
    press(Qt::Key_Space);
    EXPECT_TRUE(await([&] { return !experiment().busy(); }));
}

TEST_F(TransportTest, AnErrorEndsTheRunVisiblyAndTheHistoryStays) {
    for (const auto& [example, cause] : {std::pair{"Leak.java", "OutOfMemoryError"}, {"Deadlock.java", "eadlock"}}) {
        openExample(example);
        while (!window.playback().isAtEnd()) press(Qt::Key_N);
        EXPECT_THAT(notices(), HasSubstr(cause));
        press(Qt::Key_Left);
        EXPECT_EQ(step() + 1, experiment().history().lastStep());
        EXPECT_THAT(notices(), Not(HasSubstr(cause)));
    }
}

TEST_F(TransportTest, ACmsCycleIsOneCycleWithTwoPausesAndNoFullCollection) {
    openExample("CmsCycle.java");
    const auto advanceTo = [&](Phase phase) {
        while (!(moment().scene.cycle && moment().scene.cycle->phase == phase) && !window.playback().isAtEnd())
            press(Qt::Key_P);
    };
    advanceTo(Phase::ConcurrentMark);
    EXPECT_EQ(chip(), "Program runs · Concurrent mark");
    advanceTo(Phase::Remark);
    EXPECT_THAT(chip(), HasSubstr("World stopped"));
    advanceTo(Phase::Sweep);
    EXPECT_THAT(find<GraphStrips>()->titles().filter("Old").at(0).toStdString(),
                testing::ContainsRegex("1 cycle.*, 2 pause.*, 0 full"));
}

TEST_F(TransportTest, PanelsFoldAwayAndTheThemeTurns) {
    openExample("Shop.java");
    EXPECT_EQ(window.size(), QSize(1280, 720));
    click(button("Fold the program away"));
    EXPECT_FALSE(find<ProgramEditor>()->isVisible());
    press(Qt::Key_H);
    EXPECT_TRUE(await([&] { return find<HeapPanel>()->width() > 1150 && find<HeapPanel>()->height() > 590; }));
    EXPECT_TRUE(find<Scrubber>()->isVisible());
    click(button("Program"));
    EXPECT_TRUE(find<ProgramEditor>()->isVisible());

    const bool wasDark = Theme::current().isDark();
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_NE(Theme::current().isDark(), wasDark);
    const QImage picture = find<ProgramEditor>()->grab().toImage();
    EXPECT_EQ(picture.pixelColor(2, picture.height() / 2), Theme::current().panel);
}

TEST_F(TransportTest, UnderReferenceCountingNextCollectionGoesFromFreeToFree) {
    openExample("Counting.java");
    std::vector<Position> stops;
    for (uint32_t round = 0; round < 12; ++round) { // each frees a list of three, and leaks two
        press(Qt::Key_N);
        const auto* freed = std::get_if<event::ObjectFreed>(&moment().happening.headline);
        ASSERT_TRUE(freed) << round;
        EXPECT_EQ(number(freed->object), 1 + 5 * round);
        stops.push_back(moment().position);
    }
    for (stops.pop_back(); !stops.empty(); stops.pop_back()) {
        press(Qt::Key_N, Qt::ShiftModifier);
        ASSERT_EQ(moment().position, stops.back());
    }
    press(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_EQ(step(), 0U);
}

TEST_F(TransportTest, UnderReferenceCountingNextCollectionStopsInsideAFoldedStep) {
    openFile("//JAVA_OPTIONS --algorithm=refcount -Xmx2k\n" + QByteArray(endless));
    for (uint32_t object = 1; object <= 60; ++object) {
        press(Qt::Key_N);
        const auto* freed = std::get_if<event::ObjectFreed>(&moment().happening.headline);
        ASSERT_TRUE(freed && number(freed->object) == object) << object;
    }
    EXPECT_NE(moment().position.part, Position::whole);
    press(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_EQ(number(std::get<event::ObjectFreed>(moment().happening.headline).object), 59U);
}

TEST_F(TransportTest, TheCountsFollowWhenMainEnds) {
    openFile(R"(//JAVA_OPTIONS --algorithm=refcount -Xmx2k
class Test {
  static Object kept;
  public static void main(String[] a) { Object both = new Object(), local = new Object(); kept = both; }
})");
    while (!window.playback().isAtEnd()) press(Qt::Key_Right);
    ASSERT_TRUE(moment().scene.object(ObjectId(1)));
    EXPECT_EQ(moment().scene.object(ObjectId(1))->count, 1U);
    EXPECT_FALSE(moment().scene.object(ObjectId(2)));
}

} // namespace
} // namespace gclab
