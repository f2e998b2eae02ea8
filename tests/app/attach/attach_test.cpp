#include "app/attach/jvm_report.h"
#include "app/attach/jvm_view.h"
#include "app/lab/lab.h"
#include "tests/app/commands/command_fixture.h"
#include "tests/app/window/window_fixture.h"
#include "tests/attach/recorded_jvm.h"
#include "widgets/controls/world_chip.h"
#include "widgets/visual_gc/age_histogram.h"
#include "widgets/visual_gc/graph_strips.h"
#include "widgets/visual_gc/space_boxes.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace gclab {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

using AttachCommandTest = CommandTest;

TEST_F(AttachCommandTest, PrintsOneSampleInJstatsUnits) {
    const RecordedJvm process("jdk8-serial");
    const Result result = gclab(QString("attach %1 --print").arg(uint32_t(process.id)));
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, ContainsRegex("Eden +7245.9 +8832.0 +17472.0"));
    EXPECT_THAT(result.out, ContainsRegex("Young collections +53 +0.034"));
    EXPECT_THAT(result.out, HasSubstr("Last cause: Allocation Failure"));
    EXPECT_THAT(result.out, HasSubstr("Age 1: 713.8 KB"));
}

TEST_F(AttachCommandTest, RefusesWhatIsNoJvm) {
    expectRefusal("attach tomcat --print", "not a process id");
    expectRefusal(QString("attach %1 --print").arg(getpid()), "is not a JVM");
}

class AttachTest : public WindowTest {
protected:
    ~AttachTest() override { qunsetenv("GCLAB_PERFDATA_ROOT"); }

    /// Whatever else runs on this machine stays out of the list.
    void choose(const RecordedJvm& process) {
        qputenv("GCLAB_PERFDATA_ROOT", process.home.c_str());
        press(Qt::Key_J, Qt::ControlModifier);
        if (window.findChild<JvmView*>()) click(button("Other JVMs"));
        click(button("Watch"));
    }

    template <typename Widget>
    Widget* shown() {
        return find<JvmView>()->findChild<Widget*>();
    }
    std::string titles() { return shown<GraphStrips>()->titles().join('\n').toStdString(); }
    std::string state() { return shown<WorldChip>()->text().toStdString(); }
    const JvmWatch& watch() { return find<JvmView>()->watch(); }
};

TEST_F(AttachTest, FollowsPausesGoesBackAndKeepsTheHistoryOfAJvmThatExits) {
    openExample("Shop.java");
    RecordedJvm process("jdk8-serial");
    choose(process);
    find<QToolButton>("Refresh rate")->menu()->actions().first()->trigger();
    EXPECT_EQ(watch().interval().count(), 100);
    EXPECT_THAT(titles(), HasSubstr("Eden (17.1 MB, 8.63 MB): 7.08 MB · 53 collection"));
    EXPECT_THAT(state(), HasSubstr("Live"));

    press(Qt::Key_Space);
    process.set("sun.gc.collector.0.invocations", 60);
    ASSERT_TRUE(await([&] { return watch().history().samples().back().young.count == 60; }));
    EXPECT_THAT(state(), HasSubstr("Paused"));
    EXPECT_THAT(titles(), HasSubstr("· 53 collection"));
    press(Qt::Key_Space);
    EXPECT_THAT(titles(), HasSubstr("· 60 collection"));

    process.overwrite(0, "oops");
    EXPECT_TRUE(await([&] { return notices().find("damaged") != std::string::npos; }));
    process.overwrite(0, process.bytes.substr(0, 4));
    process.end();
    ASSERT_TRUE(await([&] { return watch().hasExited(); }));
    EXPECT_THAT(notices(), HasSubstr("has exited"));
    press(Qt::Key_Home);
    EXPECT_THAT(titles(), HasSubstr("· 53 collection"));
    press(Qt::Key_Plus);
    EXPECT_TRUE(shown<GraphStrips>()->isZoomed());
    press(Qt::Key_0);
    EXPECT_FALSE(shown<GraphStrips>()->isZoomed());

    const QList<QByteArray> rows = historyAsCsv(watch().history()).trimmed().split('\n');
    ASSERT_EQ(size_t(rows.size()), 1 + watch().history().samples().size());
    const qsizetype young = rows.first().split(',').indexOf("young_count");
    EXPECT_EQ(rows.at(1).split(',').value(young), "53");
    EXPECT_EQ(rows.last().split(',').value(young), "60");
}

TEST_F(AttachTest, ShowsOnlyTheSpacesThatTheCollectorHas) {
    openExample("Shop.java");
    const std::pair<const char*, const char*> expected[] = {{"jdk7-parallel", "Perm Old Eden Survivor 0 Survivor 1"},
                                                            {"jdk17-g1", "Metaspace Old Eden Survivors"},
                                                            {"jdk25-z", "Metaspace Old Young"},
                                                            {"jdk25-shenandoah", "Metaspace Heap"}};
    for (const auto& [recording, names] : expected) {
        const RecordedJvm process(recording);
        choose(process);
        EXPECT_EQ(shown<SpaceBoxes>()->names().join(' ').toStdString(), names);
        EXPECT_EQ(shown<AgeHistogram>()->isVisible(), QString(names).contains("Eden"));
    }
    const HeapShape halves({{}, {SpaceUsage{0_B, 1_KB, 1_KB}, SpaceUsage{0_B, 1_KB, 1_KB}}, {}}, false, false);
    EXPECT_EQ(halves.namesOf(Strip::Survivor1).first(), "Half 1");
    EXPECT_FALSE(halves.has(Strip::Eden) || halves.has(Strip::Old) || halves.hasAges());
}

TEST_F(AttachTest, SaysWhyAProcessCannotBeWatched) {
    openExample("Shop.java");
    RecordedJvm process("jdk8-g1");
    process.end();
    choose(process);
    EXPECT_THAT(notices(), HasSubstr("no JVM to watch"));
    find<QLineEdit>("Process id")->setText(QString(" %1 ").arg(uint32_t(process.id)));
    click(button("Watch"));
    EXPECT_THAT(notices(), HasSubstr("is stale"));
}

TEST_F(AttachTest, CarriesTheFlagsToTheLab) {
    openExample("Shop.java");
    const RecordedJvm process("jdk8-cms");
    choose(process);
    click(button("Try these flags in the lab"));
    const Options options = window.lab().scenario().allFlags().resolve().options;
    EXPECT_EQ(options.collector, CollectorId::Cms);
    EXPECT_EQ(options.maxHeapSize, 64_MB);
    EXPECT_EQ(options.cmsInitiatingOccupancyFraction, 30);
    press(Qt::Key_N);
    EXPECT_TRUE(moment().scene.collection.has_value());
}

} // namespace
} // namespace gclab
