#include "tests/app/window/window_fixture.h"

#include "app/lab/page.h"
#include "app/scenario/examples.h"
#include "app/scenario/source_file.h"
#include "app/window/key_sheet.h"
#include "widgets/editor/program_editor.h"
#include "widgets/heap/heap_panel.h"
#include "widgets/text/narration.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QMessageBox>
#include <QSettings>
#include <QTextBrowser>
#include <QWindow>
#include <QtGui/qtestsupport_gui.h>

namespace gclab {
namespace {

using testing::HasSubstr;

class ClassroomTest : public WindowTest {
protected:
    ClassroomTest() { openExample("Shop.java"); }

    bool shows(const QString& name) { return window.lab().widget(name)->isVisible(); }
};

TEST_F(ClassroomTest, PresenterModeLeavesTheHeapTheRibbonAndTheNarrationToAClicker) {
    press(Qt::Key_F5);
    EXPECT_TRUE(window.isFullScreen());
    for (const char* name : {"heap", "ribbon", "narration"}) EXPECT_TRUE(shows(name)) << name;
    for (const char* name : {"transport", "program", "visual-gc", "scrubber", "tools", "views"})
        EXPECT_FALSE(shows(name)) << name;
    press(Qt::Key_PageDown);
    press(Qt::Key_PageDown);
    press(Qt::Key_PageUp);
    EXPECT_EQ(step(), 1U);
    press(Qt::Key_V);
    EXPECT_EQ(window.lab().heap().view(), HeapPanel::View::Map);
    press(Qt::Key_Escape);
    EXPECT_FALSE(window.isFullScreen());
    for (const char* name : {"transport", "program", "scrubber", "tools", "views"})
        EXPECT_TRUE(await([&] { return shows(name); })) << name;
}

TEST_F(ClassroomTest, ALessonsPanelsGiveWayToTheUsersOwnAgain) {
    Lab& lab = window.lab();
    for (const QString& name : Lab::panelNames() + Lab::controlNames())
        EXPECT_NE(lab.widget(name), nullptr) << name.toStdString();
    press(Qt::Key_3, Qt::ControlModifier);
    lab.showPanels({"gc-log", "graph"});
    EXPECT_TRUE(shows("gc-log"));
    for (const char* name : {"program", "visual-gc", "tools"}) EXPECT_FALSE(shows(name)) << name;
    lab.restorePanels();
    EXPECT_FALSE(shows("gc-log"));
    for (const char* name : {"program", "visual-gc", "tools"}) EXPECT_TRUE(shows(name)) << name;
    EXPECT_EQ(lab.heap().view(), HeapPanel::View::Objects);
}

TEST_F(ClassroomTest, APageHasTheTransportUntilEscape) {
    struct Counting : Page {
        bool usesTransport() const override { return true; }
        void obey(Transport) override { ++commands; }
        int commands = 0;
    };
    auto* page = new Counting;
    window.lab().showPage(page, "Page");
    press(Qt::Key_Right);
    press(Qt::Key_Escape);
    press(Qt::Key_Right);
    EXPECT_EQ(page->commands, 1);
    EXPECT_EQ(step(), 1U);
    EXPECT_FALSE(page->isVisible());
}

TEST_F(ClassroomTest, TheLayoutIsRememberedUntilItIsReset) {
    press(Qt::Key_1, Qt::ControlModifier);
    showTab("GC log");
    window.close();
    MainWindow next;
    next.recallLayout();
    next.resize(1280, 720);
    next.show();
    EXPECT_FALSE(next.lab().widget("program")->isVisible());
    EXPECT_TRUE(next.lab().widget("gc-log")->isVisible());

    window.show();
    chooseInMenu("Panels", "Reset the layout");
    EXPECT_TRUE(shows("program") && shows("threads"));
}

TEST_F(ClassroomTest, DamagedSettingsAreIgnored) {
    const QByteArray damaged[] = {
        QByteArray("\0\xff\xfe[[[=\n@Variant(", 17),
        "[General]\nzoomPercent=2147483647\ndark=@Rect(\nlanguage=../x\n[layout]\nopen=map, nothing\nwidthInEms=nan\n"
        "sizes=AAAA, , /////w==\ngeometry=@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3)\n"};
    for (const QByteArray& bytes : damaged) {
        QSettings().setValue("any", 1);
        writeSourceFile(QSettings().fileName(), bytes);
        MainWindow next;
        next.recallLayout();
        next.showExample(examples().front());
        next.show();
        EXPECT_TRUE(next.lab().widget("heap")->isVisible());
        EXPECT_LT(Theme::current().em, 20);
    }
}

TEST_F(ClassroomTest, TheDialogsAndADropOpenAndSaveAFileWhateverItsName) {
    const QString name = "<b>&\".java";
    typeIntoNextDialog(pathOf("Copy"));
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    writeSourceFile(pathOf(name), readSourceFile(pathOf("Copy.java")) + "// dropped\n");
    drop(pathOf(name));
    EXPECT_THAT(window.lab().scenario().source, HasSubstr("// dropped"));
    EXPECT_EQ(window.windowHandle()->title(), name + " – gclab");

    typeIntoNextDialog(pathOf("Copy.java"));
    press(Qt::Key_O, Qt::ControlModifier);
    EXPECT_EQ(window.lab().scenario().fileName, "Copy.java");
}

TEST_F(ClassroomTest, ABeginnerIsNotShownMarkWordsOrBuffers) {
    openExample("Safepoints.java");
    press(Qt::Key_N);
    press(Qt::Key_Down);
    const auto facts = [this] {
        return window.lab().widget("object")->findChild<QTextBrowser*>()->toPlainText().toStdString();
    };
    const auto picture = [this] { return window.lab().widget("heap")->grab().toImage(); };
    ASSERT_TRUE(await([&] { return facts().find("working it out") == std::string::npos; }));
    EXPECT_THAT(facts(), HasSubstr("Mark word"));
    const QImage withBuffers = picture();
    press(Qt::Key_D);
    EXPECT_THAT(facts(), testing::AllOf(HasSubstr("Address"), testing::Not(HasSubstr("Mark word"))));
    EXPECT_NE(picture(), withBuffers);
}

TEST_F(ClassroomTest, WhatFollowsDiscardedEditsIsNotModified) {
    find<ProgramEditor>()->append("// mine\n");
    EXPECT_TRUE(window.isWindowModified());
    answerNextQuestion(QMessageBox::Discard);
    window.showExample(emptyHeapExample());
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_FALSE(find<ProgramEditor>()->isModified());
}

TEST_F(ClassroomTest, AnEmptyHeapHasNoProgramToRun) {
    window.showExample(emptyHeapExample());
    EXPECT_EQ(chip(), "No program · your turn");
}

TEST_F(ClassroomTest, AScreenReaderGetsEveryControlsNameAndTheNarration) {
    press(Qt::Key_N);
    EXPECT_THAT(
        QAccessible::queryAccessibleInterface(window.focusWidget())->text(QAccessible::Description).toStdString(),
        HasSubstr(narrate(moment()).headline.toStdString()));
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy()) continue;
        EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name), "")
            << widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className();
    }
}

TEST_F(ClassroomTest, NoKeyMeansTwoThingsAndTheSheetListsThem) {
    QSet<QKeySequence> taken;
    QSet<const QAction*> seen;
    for (const QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window})
        for (const QAction* action : widget->actions()) seen << action;
    for (const QAction* action : seen)
        for (const QKeySequence& key : action->shortcuts()) {
            EXPECT_FALSE(taken.contains(key)) << key.toString().toStdString();
            taken << key;
        }
    press(Qt::Key_Question);
    const std::string sheet = find<KeySheet>()->findChild<QTextBrowser*>()->toPlainText().toStdString();
    for (const char* deed : {"Next collection", "Allocate an object", "Next bookmark", "Presenter mode", "Ctrl+G"})
        EXPECT_THAT(sheet, HasSubstr(deed));
}

TEST_F(ClassroomTest, NoTimerRunsWhilePaused) {
    press(Qt::Key_Space);
    ASSERT_TRUE(await([this] { return step() > 0; }));
    press(Qt::Key_Space);
    EXPECT_TRUE(await([this] { return std::ranges::none_of(window.findChildren<QTimer*>(), &QTimer::isActive); }));
    EXPECT_FALSE(experiment().busy());
}

} // namespace
} // namespace gclab
