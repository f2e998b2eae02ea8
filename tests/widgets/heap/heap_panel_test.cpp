#include "widgets/heap/heap_panel.h"

#include "core-gc/journal/scene/reachability.h"
#include "tests/widgets/heap/shop_run.h"
#include "widgets/heap/heap_view.h"
#include "widgets/heap/liveness.h"
#include "widgets/heap/phase_ribbon.h"
#include "widgets/inspector/object_inspector.h"

#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>
#include <gmock/gmock.h>

namespace gclab::test {
namespace {

using testing::HasSubstr;

class HeapPanelTest : public testing::Test {
protected:
    HeapPanelTest() {
        panel.resize(900, 520);
        panel.show();
    }

    HeapPanel panel;
    HeapView* view = panel.findChild<HeapView*>();
};

TEST_F(HeapPanelTest, TheMouseAndTheKeysSelect) {
    panel.setMoment(ShopRun({.orders = 2}).first<event::CollectionRequested>());
    const QSignalSpy changes(&panel, &HeapPanel::selectionChanged);
    QTest::mouseClick(view, Qt::LeftButton, {}, {35, 80});
    EXPECT_EQ(panel.selection(), ObjectId(1));
    QTest::keyClick(view, Qt::Key_Down);
    QTest::keyClick(view, Qt::Key_Down);
    QTest::keyClick(view, Qt::Key_Up);
    EXPECT_EQ(panel.selection(), ObjectId(2));
    QTest::keyClick(view, Qt::Key_Escape);
    EXPECT_EQ(panel.selection(), ObjectId::None);
    EXPECT_EQ(changes.count(), 5);
}

TEST_F(HeapPanelTest, ATooltipKeepsTheUsersNamesAsText) {
    panel.setMoment(ShopRun({.orders = 2}).first<event::CollectionRequested>());
    QHelpEvent help(QEvent::ToolTip, {175, 80}, {});
    QCoreApplication::sendEvent(view, &help);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("&lt;b&gt;&amp; #3\n16 B at 0x0040 in Eden"));
}

TEST_F(HeapPanelTest, TheTransportsKeysAreLeftAlone) {
    panel.setMoment(ShopRun({.orders = 2}).at({5}));
    for (const int key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Space, Qt::Key_P, Qt::Key_N, Qt::Key_Home,
                          Qt::Key_PageUp, Qt::Key_PageDown}) {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(view, &press);
        EXPECT_FALSE(press.isAccepted());
    }
}

TEST_F(HeapPanelTest, AnotherRunDropsTheSelection) {
    panel.setMoment(ShopRun({.orders = 2}).at({5}));
    panel.setSelection(ObjectId(1));
    panel.setMoment(ShopRun({.orders = 2}).at({5}));
    EXPECT_EQ(panel.selection(), ObjectId::None);
}

TEST_F(HeapPanelTest, TheRibbonAsksForAPhase) {
    panel.setMoment(ShopRun().first<event::CollectionBegan>());
    const QSignalSpy requests(&panel, &HeapPanel::phaseRequested);
    QTest::mouseClick(panel.findChild<PhaseRibbon*>(), Qt::LeftButton);
    ASSERT_EQ(requests.count(), 1);
    EXPECT_EQ(requests[0][0].toUInt(), 1U);
    EXPECT_EQ(requests[0][1].value<Phase>(), Phase::Cards);
}

TEST_F(HeapPanelTest, AFoldedStepOpensAndCloses) {
    const ShopRun run({.heap = 2_MB, .orders = 500});
    StepNumber step = 0;
    while (step < run.lastStep() && run.at({step})->parts == 1) ++step;
    const QSignalSpy opens(&panel, &HeapPanel::openFoldRequested), closes(&panel, &HeapPanel::closeFoldRequested);
    auto* button = panel.findChild<QToolButton*>("fold");
    panel.setMoment(run.at({step - 1}));
    EXPECT_FALSE(button->isVisible());
    for (const Position position : {Position{step}, Position{step, 3}}) {
        panel.setMoment(run.at(position));
        QTest::mouseClick(button, Qt::LeftButton);
    }
    EXPECT_EQ(opens.count(), 1);
    EXPECT_EQ(closes.count(), 1);
}

TEST(Liveness, ALargeSceneIsWorkedOutLaterAndNeverUsedForAnEarlierOne) {
    const ShopRun run({.heap = 8_MB, .orders = 8000});
    const auto late = run.first<event::CollectionRequested>();
    Liveness liveness;
    QSignalSpy learned(&liveness, &Liveness::learned);
    liveness.follow(late);
    EXPECT_FALSE(liveness.known());
    ASSERT_TRUE(learned.wait(600'000));
    EXPECT_TRUE(liveness.known()->isGarbage(ObjectId(2)));
    StepNumber step = late->position.step;
    while (run.at({step})->parts == 1) --step;
    liveness.follow(run.at({step, run.at({step})->parts - 20}));
    EXPECT_FALSE(liveness.known());
}

TEST(ObjectInspector, SaysWhyAnObjectIsAliveAndFollowsItsReferences) {
    ObjectInspector inspector;
    inspector.show();
    auto* browser = inspector.findChild<QTextBrowser*>();
    const auto text = [&] { return browser->toPlainText().toStdString(); };
    EXPECT_THAT(text(), HasSubstr("Click an object"));

    const ShopRun run({.orders = 2});
    inspector.setSourceName("Shop.java");
    inspector.setMoment(run.first<event::CollectionRequested>());
    inspector.setSelection(ObjectId(2));
    EXPECT_THAT(text(), HasSubstr("main() · recent\n→ Order[6] #1[0]\n→ Order #5.cart"));
    EXPECT_THAT(text(), HasSubstr(".item\n<b>& #3"));
    EXPECT_THAT(text(), HasSubstr("Shop.java:7"));

    const QSignalSpy changes(&inspector, &ObjectInspector::selectionChanged);
    Q_EMIT browser->anchorClicked(QUrl("object:4"));
    EXPECT_EQ(changes.count(), 1);
    EXPECT_THAT(text(), HasSubstr("No root leads to it"));
    inspector.setMoment(run.first<event::CollectionEnded>());
    EXPECT_THAT(text(), HasSubstr("#4 does not exist at this step"));
}

} // namespace
} // namespace gclab::test
