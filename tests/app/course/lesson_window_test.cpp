// A learner goes through lessons in the real window.

#include "tests/app/course/lesson_files.h"
#include "tests/app/window/window_fixture.h"

#include "app/commands/language.h"
#include "app/course/course_feature.h"
#include "app/course/player/player.h"
#include "app/course/syllabus.h"
#include "app/lab/lab.h"
#include "app/scenario/examples.h"
#include "widgets/controls/picker_button.h"
#include "widgets/course/course_panel.h"
#include "widgets/course/lesson_view.h"
#include "widgets/course/prose_label.h"
#include "widgets/course/spotlight.h"
#include "widgets/editor/program_editor.h"
#include "widgets/heap/heap_view.h"
#include "widgets/text/narration.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopeGuard>
#include <QThreadPool>

namespace gclab {
namespace {

using testing::HasSubstr;
using testing::Not;

class Learner : public WindowTest {
protected:
    Learner() {
        qputenv("XDG_DATA_HOME", pathOf("data").toUtf8());
        window.showExample(examples().front());
    }
    ~Learner() override { qunsetenv("XDG_DATA_HOME"); }

    CourseFeature& feature() { return *window.lab().findChild<CourseFeature*>(); }
    void awaitLesson() {
        ASSERT_TRUE(await([this] { return !feature().isOpening() && !window.playback().isMoving(); }));
        QCoreApplication::processEvents();
    }
    void openSample() {
        feature().openFile(samplePath("format1.yaml"));
        awaitLesson();
    }
    /// All that the course's panel shows.
    std::string shown() {
        QStringList texts;
        for (const ProseLabel* label : find<CoursePanel>()->findChildren<ProseLabel*>())
            if (label->isVisible()) texts << label->plainText();
        return texts.join('\n').replace(QChar::Nbsp, ' ').toStdString();
    }
    template <typename Event>
    bool reaches() {
        return await([this] {
            return std::holds_alternative<Event>(moment().happening.headline) && !window.playback().isMoving();
        });
    }
    void goToPage(int page) {
        Q_EMIT find<LessonView>()->pageRequested(size_t(page - 1));
        awaitLesson();
    }
};

TEST_F(Learner, GetsTheNextLessonOnlyAfterAnsweringWhatThisOneAsks) {
    openSample();
    openExample("Shop.java");
    paste(find<ProgramEditor>(), "class Mine {}");
    feature().openLesson(1);
    bool wasHeldBack = false;
    QTimer::singleShot(0, [&] { // inside the question about the edit
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        wasHeldBack = feature().isOpening();
        answerNextQuestion(QMessageBox::Discard);
    });
    Q_EMIT find<LessonView>()->returnRequested();
    EXPECT_TRUE(wasHeldBack);
    awaitLesson();
    EXPECT_THAT(shown(), Not(HasSubstr("café")));
}

TEST_F(Learner, PredictsByClickingASpaceAndHasAWrongAnswerExplained) {
    openSample();
    EXPECT_THAT(shown(), HasSubstr("The <b>&\" café"));
    EXPECT_THAT(shown(), HasSubstr("Eden holds 48 B in <b>&\" 3 objects."));
    EXPECT_TRUE(reaches<event::Printed>());
    press(Qt::Key_Return);
    press(Qt::Key_Return); // gives no answer away
    EXPECT_THAT(shown(), Not(HasSubstr("To S1")));

    auto* heap = find<HeapView>();
    click(heap, heap->frameOf(SpaceId(3)).center().toPoint());
    EXPECT_TRUE(reaches<event::ObjectCopied>());
    EXPECT_THAT(shown(), HasSubstr("Not quite.\nToo young."));
    EXPECT_THAT(shown(), HasSubstr("To S1."));
}

TEST_F(Learner, AnswersByKeysAndGoesOnNextTimeWhereTheyLeftOff) {
    openSample();
    goToPage(4);
    for (const Qt::Key key : {Qt::Key_1, Qt::Key_Return}) press(key);
    EXPECT_THAT(shown(), HasSubstr("Guest #2 (missed)"));
    for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_1, Qt::Key_3, Qt::Key_2, Qt::Key_3, Qt::Key_Return})
        press(key);
    EXPECT_THAT(shown(), HasSubstr("Right."));
    press(Qt::Key_Return);
    click(button("Close the course"));
    openSample();
    EXPECT_THAT(shown(), HasSubstr("Is the guest promoted at once?"));
    press(Qt::Key_2);
    EXPECT_TRUE(reaches<event::CollectionEnded>());
    EXPECT_EQ(experiment().options().maxTenuringThreshold, 0U);

    press(Qt::Key_Return);
    press(Qt::Key_1);
    EXPECT_EQ(experiment().options().collector, CollectorId::Parallel);
    EXPECT_TRUE(window.playback().isPlaying());
    EXPECT_THAT(shown(), Not(HasSubstr("Eden is smaller.")));
    press(Qt::Key_2);
    EXPECT_THAT(shown(), HasSubstr("Eden is smaller."));
}

TEST_F(Learner, AnswersByTheLettersInTheHeapWhichAreToolsOtherwise) {
    openSample();
    goToPage(4);
    QStringList badges;
    for (const Spotlight::Mark& mark : find<Spotlight>()->marks()) badges << mark.badge;
    EXPECT_EQ(badges.join(' ').toStdString(), "A B C");
    press(Qt::Key_A);
    window.lab().heap().setFocus();
    for (const Qt::Key key : {Qt::Key_B, Qt::Key_Return}) press(key);
    EXPECT_THAT(shown(), HasSubstr("Right."));
    awaitLesson();
    QKeyEvent offer(QEvent::ShortcutOverride, Qt::Key_A, {});
    offer.ignore();
    QApplication::sendEvent(&window.lab().heap(), &offer);
    EXPECT_FALSE(offer.isAccepted());
}

TEST_F(Learner, SeesTheLessonsTitleInTheLanguageOfTheMoment) {
    const auto restore = qScopeGuard([] { useLanguage("en"); });
    feature().openLesson(1);
    awaitLesson();
    const auto* picker = find<PickerButton>("Examples and files");
    EXPECT_EQ(picker->text().toStdString(), "Lesson 1");
    chooseInMenu("Language", "简体中文");
    EXPECT_EQ(picker->text().toStdString(), "第 1 课");
}

TEST_F(Learner, WandersOffAndComesBack) {
    openSample();
    const StepNumber page = step();
    press(Qt::Key_N);
    ASSERT_TRUE(await([this] { return !notices().empty(); }));
    click(button("Go back to it"));
    awaitLesson();
    EXPECT_EQ(step(), page);
    EXPECT_EQ(notices(), "");

    openExample("Leak.java");
    ASSERT_TRUE(await([this] { return !notices().empty(); }));
    click(button("Go back to it"));
    awaitLesson();
    EXPECT_EQ(window.lab().scenario().fileName, "Cafe.java");
    EXPECT_EQ(step(), page);
}

TEST_F(Learner, DoesATaskByHand) {
    openSample();
    goToPage(3);
    auto* heap = find<HeapView>();
    for (const Arrow& arrow : heap->arrows())
        if (arrow.reference.holder == ObjectId(1)) click(heap, arrow.path.pointAtPercent(0.5).toPoint());
    EXPECT_TRUE(await([this] { return shown().find("Done.") != std::string::npos; }));
    press(Qt::Key_Return);
    awaitLesson();
    EXPECT_THAT(shown(), HasSubstr("Which survive?"));
    EXPECT_EQ(moment().scene.target(ObjectId(1), 12), ObjectId::None);
}

TEST_F(Learner, ABrokenLessonLeavesTheOpenOneAsItWas) {
    openSample();
    const Experiment* before = &experiment();
    const LessonFolder files;
    feature().openFile(files.writeChanged("select:", "selcet:"));
    awaitLesson();
    EXPECT_THAT(notices(), HasSubstr("lesson.yaml:12:5: There is no key 'selcet'"));
    EXPECT_EQ(&experiment(), before);
    EXPECT_THAT(shown(), HasSubstr("Eden holds"));
}

TEST_F(Learner, LooksUpAWord) {
    press(Qt::Key_F1);
    QTest::keyClicks(QApplication::focusWidget(), "tams");
    EXPECT_THAT(shown(), testing::StartsWith("TAMS\nTop at mark start."));
    EXPECT_THAT(shown(), Not(HasSubstr("Eden")));
}

TEST_F(Learner, IsOfferedATourOnceAndKeepsTheExampleAndTheKeys) {
    const QWidget* focus = QApplication::focusWidget();
    feature().welcome();
    click(button("Take a tour"));
    click(button("Next"));
    EXPECT_THAT(notices(), HasSubstr("2 of 6"));
    EXPECT_EQ(find<Spotlight>()->marks().front().widget, window.lab().widget("narration"));
    EXPECT_TRUE(window.playback().isPlaying());
    EXPECT_EQ(QApplication::focusWidget(), focus);
    click(button("Close this bar"));
    feature().welcome();
    EXPECT_EQ(notices(), "");
}

TEST_F(Learner, SeesOnEveryPageOfTheCourseWhatItSpeaksOf) {
    for (const course::Listing& listing : course::syllabus()) {
        const auto played = std::make_shared<const course::PlayedLesson>(course::play(listing.read()));
        feature().showLesson(played, &listing);
        for (size_t index = 0; index < played->pages.size(); ++index) {
            SCOPED_TRACE(QString("lesson %1, page %2").arg(listing.number).arg(index + 1).toStdString());
            const course::PlayedPage& page = played->pages[index];
            goToPage(int(index) + 1);
            EXPECT_EQ(narrate(moment()).reason, narrate(*page.cue.moment).reason);
            const std::vector<Spotlight::Mark> marks = find<Spotlight>()->marks();
            const bool picks = !page.choices.empty() && !page.choices.front().target.isNull();
            for (size_t i = 0; i < (picks ? marks.size() : page.cue.pointsAt.size()); ++i)
                EXPECT_TRUE(marks[i].widget && marks[i].widget->isVisible()) << "mark " << i;
        }
    }
}

} // namespace
} // namespace gclab
