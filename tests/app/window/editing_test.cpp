#include "app/scenario/examples.h"
#include "app/scenario/source_file.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/editor/program_editor.h"
#include "widgets/transcript/transcript_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QToolButton>

namespace gclab {
namespace {

using testing::HasSubstr;

class EditingTest : public WindowTest {
protected:
    void typeAtEnd(Qt::Key key) {
        click(find<ProgramEditor>());
        press(Qt::Key_End, Qt::ControlModifier);
        press(key);
    }

    /// A menu has an event loop of its own, so what is done in it has to be arranged before it opens.
    void inMenuOf(const QString& picker, const std::function<void(QMenu&)>& use) {
        auto* opener = find<QToolButton>(picker);
        QObject once;
        QObject::connect(
            opener->menu(), &QMenu::aboutToShow, &once, [&] { use(*opener->menu()); }, Qt::QueuedConnection);
        QTest::mouseClick(opener, Qt::LeftButton);
    }

    /// The second of the first group, by the keys.
    void pickDirtyCards() {
        inMenuOf("Examples and files", [&](QMenu& menu) {
            menu.setActiveAction(menu.actions().first());
            QMenu* group = menu.actions().first()->menu();
            group->setActiveAction(group->actions().first());
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return}) QTest::keyClick(group, key);
        });
    }
};

constexpr const char* hello = "class Test { public static void main(String[] a) { System.out.println(\"hello\"); } }";

TEST_F(EditingTest, EditsRunByTheButtonOrByGoingOn) {
    openExample("Shop.java");
    paste(find<ProgramEditor>(), hello);
    click(button("Run changes"));
    press(Qt::Key_N);
    EXPECT_EQ(find<TranscriptView>("Output")->text(), "hello\n");

    paste(find<ProgramEditor>(), QString(hello).replace("hello", "again"));
    press(Qt::Key_Escape);
    press(Qt::Key_N);
    EXPECT_EQ(find<TranscriptView>("Output")->text(), "again\n");
    EXPECT_EQ(notices(), "");
}

TEST_F(EditingTest, AnErrorIsShownInPlaceUntilItIsMended) {
    openFile("class Test {\n  public static void main(String[] a) {\n    int x = nothing;\n  }\n}\n");
    EXPECT_THAT(notices(), HasSubstr("Test.java:3:13"));
    EXPECT_THAT(find<ProgramEditor>()->annotation(2).toStdString(), HasSubstr("nothing"));
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_N, Qt::Key_O, Qt::Key_Home}) press(key);
    EXPECT_EQ(window.playback().experiment(), nullptr);

    paste(find<ProgramEditor>(), hello);
    press(Qt::Key_R, Qt::ControlModifier);
    EXPECT_EQ(notices(), "");
    EXPECT_TRUE(window.playback().isPlaying());
}

TEST_F(EditingTest, UnsavedEditsAreNeverDroppedWithoutAsking) {
    openFile(hello);
    typeAtEnd(Qt::Key_Space);
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());
    EXPECT_THAT(question, HasSubstr("Test.java"));
    answerNextQuestion(QMessageBox::Cancel);
    pickDirtyCards();
    EXPECT_EQ(find<ProgramEditor>()->source(), QByteArray(hello) + ' ');

    answerNextQuestion(QMessageBox::Save);
    pickDirtyCards();
    EXPECT_EQ(readSourceFile(pathOf("Test.java")), QByteArray(hello) + ' ');
    EXPECT_TRUE(find<ProgramEditor>()->source().contains("class Cards"));
    EXPECT_TRUE(window.playback().isPlaying());
}

TEST_F(EditingTest, SavingKeepsEveryByteThatWasNotEdited) {
    for (const QByteArray& opening :
         {QByteArray("\xEF\xBB\xBF// \xC2\xA0\r\n"), QByteArray("// \xB6\xD1\xC4\xDA\xB4\xE6\r\n")}) {
        openFile(opening + hello);
        typeAtEnd(Qt::Key_Return);
        press(Qt::Key_S, Qt::ControlModifier);
        EXPECT_EQ(readSourceFile(pathOf("Test.java")), opening + hello + "\r\n");
        EXPECT_FALSE(window.isWindowModified());
    }
    const QByteArray saved = readSourceFile(pathOf("Test.java"));
    find<ProgramEditor>()->insert("// 堆");
    answerNextQuestion(QMessageBox::Ok);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(question, HasSubstr("not UTF-8"));
    EXPECT_EQ(readSourceFile(pathOf("Test.java")), saved);
}

TEST_F(EditingTest, PastedFlagsAndTheFormRerunTheProgram) {
    openFile(hello);
    showTab("Flags");
    paste(find<QPlainTextEdit>(), "java –Xms20M –Xmx20M \\\n -server Test");
    press(Qt::Key_Return);
    EXPECT_EQ(experiment().plan().maxHeap, 20_MB);
    EXPECT_THAT(notices(), HasSubstr("JDK 8 would pick Parallel, and later JDKs G1"));
    EXPECT_THAT(notices(), HasSubstr("-server changes nothing"));

    auto* field = find<QLineEdit>("MaxHeapSize");
    EXPECT_EQ(field->text(), "20m");
    paste(field, "30m");
    press(Qt::Key_Return);
    EXPECT_EQ(experiment().plan().maxHeap, 30_MB);
    EXPECT_EQ(find<QPlainTextEdit>()->toPlainText(), "-Xmx30m\n-Xms20m");

    paste(find<QPlainTextEdit>(), "-XX:+UseSerialCG");
    press(Qt::Key_Return);
    EXPECT_THAT(notices(), HasSubstr("Did you mean '-XX:+UseSerialGC'?"));
    EXPECT_EQ(experiment().plan().maxHeap, 30_MB);
}

TEST_F(EditingTest, AListingFromABookRunsByClicksAlone) {
    const QByteArray listing = "/** -Xms20M -Xmx20M */\nstatic void one() { System.out.println(\"\xB6\xD1\"); }\n"
                               "/** -Xmx30M */\nstatic void two() {}\n";
    openFile(listing);
    click(button("GBK"));
    EXPECT_TRUE(find<ProgramEditor>()->text().contains("堆"));
    click(button("one()"));
    click(button("Run with these flags"));
    EXPECT_EQ(experiment().plan().maxHeap, 20_MB);
    press(Qt::Key_N);
    EXPECT_EQ(find<TranscriptView>("Output")->text(), "堆\n");

    typeAtEnd(Qt::Key_Space);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(readSourceFile(pathOf("Test.java")), listing + ' ');
    find<ProgramEditor>()->insert("// 🙂");
    answerNextQuestion(QMessageBox::Ok);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(question, HasSubstr("GBK cannot hold"));
    EXPECT_EQ(readSourceFile(pathOf("Test.java")), listing + ' ');
}

TEST_F(EditingTest, PickingAPairRerunsTheProgramUnderIt) {
    openExample("Race.java");
    press(Qt::Key_N);
    inMenuOf("Collector", [&](QMenu&) { QTest::mouseClick(find<QToolButton>("ParNew + Serial Old"), Qt::LeftButton); });
    EXPECT_EQ(experiment().options().collector, CollectorId::ParNew);
    EXPECT_EQ(step(), 0U);
    EXPECT_EQ(find<QToolButton>("Collector")->text(), "ParNew + Serial Old");
}

} // namespace
} // namespace gclab
