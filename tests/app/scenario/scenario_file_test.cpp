#include "tests/app/hands/hands_fixture.h"

#include "app/scenario/scenario_file.h"
#include "app/scenario/source_file.h"
#include "core-gc/collectors/registry.h"
#include "widgets/text/narration.h"
#include "widgets/timeline/scrubber.h"

#include <QMessageBox>
#include <QtGui/qtestsupport_gui.h>

namespace gclab {
namespace {

using testing::HasSubstr;

constexpr const char* firstVersion = GCLAB_SOURCE_DIR "/tests/app/scenario/version-1.gclab";

class ScenarioFileTest : public HandsTest {
protected:
    void dropAndArrive(const QString& path) {
        drop(path);
        ASSERT_TRUE(await([this] { return notices().find("Running up to") == std::string::npos; }));
    }
    void answerAndPress(const QString& text, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        typeIntoNextDialog(text);
        press(key, modifiers);
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }
    void saveAs(const QString& name) { answerAndPress(pathOf(name), Qt::Key_B, Qt::ControlModifier); }
    /// Tells one step from another.
    std::string told() {
        const Narration narration = narrate(moment());
        return std::to_string(step()) + narration.headline.toStdString() + narration.reason.toStdString();
    }
    QString sampleWith(const QByteArray& before, const QByteArray& after) {
        writeSourceFile(pathOf("x.gclab"), readSourceFile(firstVersion).replace(before, after));
        return pathOf("x.gclab");
    }
};

TEST_F(ScenarioFileTest, TheFirstVersionOpensWhole) {
    for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
        dropAndArrive(sampleWith("\n", lineEnd));
        EXPECT_EQ(notices(), "");
        ASSERT_TRUE(scene().collection);
        EXPECT_EQ(scene().collection->number, 2U);
        EXPECT_EQ(scene().collection->phase, Phase::Move);
        EXPECT_EQ(scene().collection->cause, Cause::User);
        EXPECT_EQ(experiment().options().seed, 7U);
        EXPECT_EQ(experiment().script().size(), 2U);
        EXPECT_THAT(window.lab().scenario().arguments, testing::ElementsAre("two words"));
        press(Qt::Key_Comma);
        EXPECT_EQ(scene().collection->phase, Phase::Mark);
        press(Qt::Key_Comma);
        EXPECT_EQ(scene().collection->phase, Phase::Roots);
    }
    EXPECT_EQ(readScenarioFile(firstVersion).bookmarks.back().name, "全部 <b>&\"");
}

TEST_F(ScenarioFileTest, WhatWasDoneByHandOpensAtTheSameStep) {
    for (const CollectorId collector : {CollectorId::Serial, CollectorId::G1}) {
        openEmptyHeap(collector);
        const ObjectId holder = makeNode(), kept = makeNode();
        link(holder, "right", kept);
        use("Roots", {"Drop"});
        answerAndPress("linked", Qt::Key_M);
        const std::string marked = told();
        use("Collect", {"Young"});
        playOn();
        makeNode();
        press(Qt::Key_N, Qt::ShiftModifier);
        press(Qt::Key_P);
        press(Qt::Key_Right);
        const std::string saved = told();
        const QString name = QString("hands%1").arg(int(collector));
        saveAs(name);

        openExample("Shop.java");
        dropAndArrive(pathOf(name + ".gclab"));
        EXPECT_EQ(told(), saved);
        EXPECT_EQ(experiment().script().size(), 6U);
        Scrubber* scrubber = find<Scrubber>();
        click(scrubber, scrubber->rectOfFlag(0).center());
        EXPECT_EQ(told(), marked);
        EXPECT_EQ(scene().target(holder, 16), kept);
    }
}

TEST_F(ScenarioFileTest, NewBookmarksAreNotDroppedWithoutAQuestion) {
    openExample("Shop.java");
    press(Qt::Key_N);
    answerAndPress("first", Qt::Key_M);
    const std::string marked = told();
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window.lab().runWith({}));
    EXPECT_THAT(question, HasSubstr("bookmarks"));
    EXPECT_EQ(told(), marked);
    answerNextQuestion(QMessageBox::Discard);
    EXPECT_TRUE(window.lab().runWith({}));
    EXPECT_EQ(step(), 0U);
}

TEST_F(ScenarioFileTest, ActionsByHandAreNotDroppedWithoutAQuestion) {
    openEmptyHeap(CollectorId::Serial);
    makeNode();
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window.lab().runWith({}));
    EXPECT_THAT(question, HasSubstr("by hand"));
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());
    EXPECT_EQ(experiment().script().size(), 1U);

    answerNextQuestion(QMessageBox::Save);
    typeIntoNextDialog(pathOf("made"));
    EXPECT_TRUE(window.lab().runWith({}));
    EXPECT_THAT(experiment().script(), testing::IsEmpty());
    dropAndArrive(pathOf("made.gclab"));
    EXPECT_EQ(experiment().script().size(), 1U);
    EXPECT_TRUE(window.close()); // they are in a file
}

TEST(PlaceTest, EveryStepIsFoundAgainByItsPlace) {
    for (const CollectorEntry& collector : collectors()) {
        SCOPED_TRACE(collector.name);
        Scenario scenario = readScenarioFile(firstVersion).scenario;
        scenario.flags.choose(collector.id);
        const Launch launch(scenario);
        Experiment first(launch.settings.options, launch.workload()),
            second(launch.settings.options, launch.workload());
        first.runTo(150);
        first.awaitIdle();
        for (StepNumber step = 0; step <= first.history().lastStep(); ++step)
            ASSERT_EQ(runTo(second, placeOf(first.history(), {step})), Position{step}) << step;
    }
}

TEST_F(ScenarioFileTest, AFaultyFileIsNamedWithItsLineAndTheWorkStays) {
    openExample("Shop.java");
    press(Qt::Key_N);
    const std::string before = told();
    const struct {
        const char *from, *to, *message;
    } faults[] = {
        {"scenario 1", "scenario 2", "line 1: A newer gclab"},
        {"gclab scenario 1", "PK", "line 1: This is not a scenario"},
        {"  }\n}\nend of scenario\n", "", "line 23: The file ends here"},
        {"-XX:MaxTenuringThreshold=1", "-Xloggc:stolen.log", "line 3: An option here writes a file"},
        {"-XX:MaxTenuringThreshold=1", "-Xmxq", "line 3: "},
        {"seed     7", "seed seven", "line 4: 'seven' does not belong here"},
        {"collect full", "collect", "line 7: The line ends too early. Expected: young, full, cycle"},
        {"gc 2 move", "gc 2 <b>", "line 10: '<b>' does not belong here"},
        {"head = new", "hed = new", "cannot run. Chain.java:8:5: "},
        {"-Xmx2k", "-Xloggc:stolen.log", "cannot run. Chain.java:1:"},
    };
    for (const auto& fault : faults) {
        answerNextQuestion(QMessageBox::Ok);
        drop(sampleWith(fault.from, fault.to));
        EXPECT_THAT(question, HasSubstr(fault.message));
        EXPECT_EQ(told(), before);
    }
}

TEST_F(ScenarioFileTest, AFileCutOffAnywhereIsRefused) {
    const QByteArray whole = readSourceFile(firstVersion).trimmed();
    for (qsizetype length = 0; length < whole.size(); length += 7) {
        writeSourceFile(pathOf("cut.gclab"), whole.left(length));
        EXPECT_THROW(readScenarioFile(pathOf("cut.gclab")), UserError) << length;
    }
}

TEST_F(ScenarioFileTest, AStepThatNeverComesCanBeGivenUp) {
    drop(sampleWith("position gc 2 move", "position gc 4000000000 move"));
    EXPECT_THAT(notices(), HasSubstr("Running up to the saved step"));
    press(Qt::Key_Right);
    EXPECT_EQ(notices(), "");
    EXPECT_EQ(step(), 1U);

    dropAndArrive(sampleWith("gc 2 move", "gc 2 sweep"));
    EXPECT_THAT(notices(), HasSubstr("does not have every step"));
}

TEST_F(ScenarioFileTest, AStepAfterFullSpeedIsSavedAsTheLastOneBeforeIt) {
    dropAndArrive(firstVersion);
    const StepNumber last = experiment().history().lastStep();
    window.lab().playback().setSpeed({Speed::full});
    press(Qt::Key_Space);
    ASSERT_TRUE(await([this] { return window.playback().followsFullSpeed(); }));
    press(Qt::Key_Space);
    answerNextQuestion(QMessageBox::Save);
    saveAs("fast");
    EXPECT_THAT(question, HasSubstr("a stretch at full speed"));
    dropAndArrive(pathOf("fast.gclab"));
    EXPECT_EQ(step(), last);
}

} // namespace
} // namespace gclab
