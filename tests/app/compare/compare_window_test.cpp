#include "app/compare/run_column.h"
#include "app/compare/side_by_side.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/statistics/chart.h"
#include "widgets/statistics/figure_grid.h"
#include "widgets/statistics/trouble_card.h"

#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableWidget>

namespace gclab {
namespace {

using testing::HasSubstr;

class CompareWindow : public WindowTest {
protected:
    CompareWindow() { window.resize(1600, 900); }

    std::string visibleText() {
        QStringList texts;
        for (const QLabel* label : window.findChildren<QLabel*>())
            if (label->isVisible()) texts << label->text();
        return texts.join('\n').toStdString();
    }

    std::string figures() { return find<FigureGrid>()->accessibleDescription().toStdString(); }
    PairPlayback& pair() { return find<SideBySide>()->playback(); }
    const Moment& side(int index) { return *window.findChildren<RunColumn*>().at(index)->moment(); }

    /// Objects are numbered as they are made, and outside a collection the newest is still there.
    bool areTogether() {
        const auto isInStep = [this](const Scene& scene) {
            const SceneObject* newest = scene.objects.lastUpTo(1 << 30);
            return scene.collection || !newest || number(newest->id) == pair().path()->at(pair().index()).objects;
        };
        return isInStep(side(0).scene) && isInStep(side(1).scene);
    }

    void openPair() {
        press(Qt::Key_K, Qt::ControlModifier);
        showTab("Two side by side");
    }

    void pressInPair(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        press(key, modifiers);
        ASSERT_TRUE(await([this] { return !pair().isMoving(); }));
    }
};

TEST_F(CompareWindow, StatisticsFollowTheScrubber) {
    openExample("Shop.java");
    showTab("Statistics");
    EXPECT_THAT(figures(), HasSubstr("Pauses: 0\n"));
    for (int i = 0; i < 6; ++i) press(Qt::Key_N);
    EXPECT_THAT(figures(), HasSubstr("Pauses: 5\n"));
    EXPECT_THAT(visibleText(), HasSubstr("modelled times"));
    EXPECT_THAT(visibleText(), HasSubstr("of objects are dead by age"));
    EXPECT_LT(find<Chart>("Object lifetimes")->data().series.at(0).points.last().y(), 25);
    press(Qt::Key_N, Qt::ShiftModifier);
    EXPECT_THAT(figures(), HasSubstr("Pauses: 4\n"));
}

TEST_F(CompareWindow, HiddenStatisticsAreNotKeptUpToDate) {
    openExample("Shop.java");
    showTab("Statistics");
    showTab("Visual GC");
    for (int i = 0; i < 3; ++i) press(Qt::Key_N);
    EXPECT_THAT(figures(), HasSubstr("Pauses: 0\n"));
    showTab("Statistics");
    EXPECT_THAT(figures(), HasSubstr("Pauses: 2\n"));
}

TEST_F(CompareWindow, AButtonTriesTheFlagsOfADiagnosis) {
    openExample("CmsTooLate.java");
    showTab("Statistics");
    while (!window.playback().isAtEnd()) press(Qt::Key_N);
    EXPECT_THAT(visibleText(), HasSubstr("Concurrent mode failure"));
    click(button("Try these flags"));
    EXPECT_EQ(experiment().options().cmsInitiatingOccupancyFraction, 50);
    while (!window.playback().isAtEnd()) press(Qt::Key_N);
    EXPECT_FALSE(find<TroubleCard>()->isVisible());
}

TEST_F(CompareWindow, TheReportLeadsToTwoRunsSideBySide) {
    openExample("Overflow.java");
    press(Qt::Key_K, Qt::ControlModifier);
    auto* table = find<QTableWidget>("The collectors' figures");
    ASSERT_TRUE(await([&] { return table->isVisible(); }));
    EXPECT_THAT(visibleText(), HasSubstr("For short pauses"));
    EXPECT_EQ(find<Chart>("Total pause so far")->data().series.size(), size_t(table->rowCount()));

    click(table->viewport(), table->visualItemRect(table->item(4, 0)).center());
    press(Qt::Key_Return);
    ASSERT_TRUE(find<SideBySide>()->isVisible());
    EXPECT_EQ(pair().path()->run(0).options().collector, CollectorId::Serial);
    EXPECT_EQ(pair().path()->run(1).options().collector, CollectorId::Cms);
}

TEST_F(CompareWindow, TheReportCanBeCancelled) {
    openFile("class Test { public static void main(String[] a) { for (;;) {} } }");
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_TRUE(find<QProgressBar>("Progress of the comparison")->isVisible());
    click(button("Cancel"));
    EXPECT_THAT(visibleText(), HasSubstr("cancelled"));
    EXPECT_TRUE(button("Run again")->isEnabled());
}

TEST_F(CompareWindow, BothSidesStayAtOnePointOfTheProgram) {
    openExample("Shop.java");
    openPair();
    bool oneWaited = false;
    for (int i = 0; i < 120; ++i) {
        pressInPair(Qt::Key_Right);
        ASSERT_TRUE(areTogether()) << i;
        oneWaited |= side(0).scene.collection.has_value() != side(1).scene.collection.has_value();
    }
    EXPECT_TRUE(oneWaited);
    pressInPair(Qt::Key_Left);
    EXPECT_EQ(pair().index(), 119U);
    pressInPair(Qt::Key_Home);
    EXPECT_EQ(side(1).position.step, 0U);
}

TEST_F(CompareWindow, FoldedStepsAreSplitToKeepThemTogether) {
    openFile("//JAVA_OPTIONS -Xmx1m\nclass Test { public static void main(String[] a) { for (int i = 0; i < 9000; i++) "
             "{ byte[] b = new byte[100]; } } }");
    openPair();
    int stops = 0;
    for (; !pair().path()->isComplete(); ++stops) {
        pressInPair(Qt::Key_N);
        ASSERT_TRUE(areTogether()) << stops;
    }
    EXPECT_GT(stops, 3);
    EXPECT_GE(pair().path()->at(pair().index()).objects, 9000U);
}

TEST_F(CompareWindow, EachSideTakesFlagsOfItsOwn) {
    openExample("Shop.java");
    openPair();
    paste(find<QLineEdit>("Right flags"), "-XX:+UseNoSuchGC");
    press(Qt::Key_Return);
    EXPECT_THAT(notices(), HasSubstr("UseNoSuchGC"));
    press(Qt::Key_Space);
    EXPECT_FALSE(pair().isMoving());

    paste(find<QLineEdit>("Right flags"), "-XX:+UseSerialGC -Xmx8k");
    press(Qt::Key_Return);
    EXPECT_EQ(notices(), "");
    EXPECT_EQ(pair().path()->run(0).plan().maxHeap, 2_KB);
    EXPECT_EQ(pair().path()->run(1).plan().maxHeap, 8_KB);
    EXPECT_EQ(pair().path()->run(1).options().collector, CollectorId::Serial);
}

TEST_F(CompareWindow, FlagsThatSuitOnlyOneSideGiveAMessage) {
    openFile("//JAVA_OPTIONS -XX:+UseParallelGC -XX:MaxHeapFreeRatio=30\nclass Test { public static void main(String[] "
             "a) {} }");
    openPair();
    EXPECT_THAT(notices(), HasSubstr("MaxHeapFreeRatio"));
}

} // namespace
} // namespace gclab
