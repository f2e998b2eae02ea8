#include "tests/app/hands/hands_fixture.h"

#include "app/commands/language.h"
#include "widgets/editor/program_editor.h"

#include <QLabel>
#include <QScopeGuard>

namespace gclab {
namespace {

using testing::HasSubstr;

constexpr const char* churn = R"(//JAVA_OPTIONS -Xmx16k -XX:-UseTLAB -XX:MaxTenuringThreshold=1
class Test {
  static Object kept = new Object();
  public static void main(String[] args) {
    for (int i = 0; i < 2000; i++) {
      new Object();
    }
  }
}
)";

class BreakpointTest : public HandsTest {
protected:
    BreakpointTest() { openFile(churn); }

    void clickGutter(int line) {
        ProgramEditor& editor = *find<ProgramEditor>();
        const long y = editor.SendScintilla(ProgramEditor::SCI_POINTYFROMPOSITION, 0UL,
                                            long(editor.positionFromLineIndex(line - 1, 0)));
        click(editor.viewport(), {6, int(y) + 5});
    }
    ObjectId stepToAllocationAt(uint32_t line) {
        stepUntil([&] { return headline<event::Allocated>() && moment().happening.line == line; });
        return headline<event::Allocated>()->object;
    }
};

TEST_F(BreakpointTest, ALineStopsEachTimeInsideAFoldedStepToo) {
    clickGutter(6);
    for (uint32_t made = 1; made <= 60; ++made) {
        playOn();
        ASSERT_EQ(moment().happening.line, 6U);
        ASSERT_TRUE(headline<event::Allocated>());
        ASSERT_EQ(number(headline<event::Allocated>()->object), made + 1);
    }
    EXPECT_NE(moment().position.part, Position::whole);
    EXPECT_THAT(hint(), HasSubstr("Line 6"));

    click(button("Remove this breakpoint"));
    EXPECT_THAT(find<ProgramEditor>()->breakpoints(), testing::IsEmpty());
    playOn();
    EXPECT_TRUE(window.playback().isAtEnd());
}

TEST_F(BreakpointTest, NextCollectionStopsAtABreakpointOnTheWay) {
    clickGutter(3);
    press(Qt::Key_N);
    EXPECT_EQ(moment().happening.line, 3U);
    clickGutter(3);
    press(Qt::Key_N);
    EXPECT_TRUE(headline<event::CollectionBegan>());
}

TEST_F(BreakpointTest, APhase) {
    use("Stop at", {"A phase of a young", "Swap"});
    for (const uint32_t collection : {1, 2}) {
        playOn();
        ASSERT_TRUE(headline<event::PhaseBegan>());
        EXPECT_EQ(headline<event::PhaseBegan>()->phase, Phase::Swap);
        EXPECT_EQ(scene().counters.collections, collection);
    }
}

TEST_F(BreakpointTest, APromotionButNoOtherCopy) {
    use("Stop at", {"Any promotion"});
    playOn();
    ASSERT_TRUE(headline<event::ObjectCopied>());
    EXPECT_EQ(headline<event::ObjectCopied>()->reason, CopyReason::OldEnough);
    EXPECT_EQ(scene().counters.collections, 2U);
}

TEST_F(BreakpointTest, TheSelectedObjectsMove) {
    const ObjectId kept = stepToAllocationAt(3);
    select(kept);
    use("Stop at", {"Stop when Object #1 moves"});
    playOn();
    ASSERT_TRUE(headline<event::ObjectCopied>());
    EXPECT_EQ(headline<event::ObjectCopied>()->object, kept);
    EXPECT_EQ(scene().counters.collections, 1U);
}

TEST_F(BreakpointTest, TheSelectedObjectsDeathEvenFromBeforeItsBirth) {
    const ObjectId doomed = stepToAllocationAt(6);
    select(doomed);
    use("Stop at", {"Stop when Object #2 is freed"});
    for (int round = 0; round < 2; ++round) {
        playOn();
        EXPECT_TRUE(headline<event::YoungCleared>());
        EXPECT_EQ(scene().object(doomed), nullptr);
        press(Qt::Key_Left);
        EXPECT_NE(scene().object(doomed), nullptr);
        press(Qt::Key_Home);
    }
}

TEST_F(BreakpointTest, TheirNamesFollowTheLanguage) {
    const auto restore = qScopeGuard([] { useLanguage("en"); });
    use("Stop at", {"Any promotion"});
    playOn();
    ASSERT_THAT(hint(), HasSubstr("A promotion"));
    chooseInMenu("Language", "简体中文");
    EXPECT_THAT(hint(), HasSubstr("晋升"));
    EXPECT_THAT(window.lab().widget("breakpoints")->findChildren<QLabel*>(),
                testing::Contains(testing::Truly([](QLabel* row) { return row->text().contains("晋升"); })));
}

} // namespace
} // namespace gclab
