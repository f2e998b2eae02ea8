#include "tests/app/commands/command_fixture.h"
#include "tests/app/course/lesson_files.h"

namespace gclab {
namespace {

using testing::HasSubstr;
using LessonCommand = CommandTest;

TEST_F(LessonCommand, EveryLessonOfTheCourseIsTrue) {
    const Result result = gclab("lesson --check");
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(std::ranges::count(result.out, '\n'), 27);
    EXPECT_THAT(result.out, testing::StartsWith(" 1  ok      What are GC roots? (pages: "));
}

TEST_F(LessonCommand, AFalseClaimFailsTheCheck) {
    const LessonFolder files;
    expectRefusal("lesson --check " + files.writeChanged("guest.age == 1", "guest.age == 2"), "is false");
    expectRefusal("lesson --check 28", "There is no lesson 28: the course has lessons 1 to 27.");
    expectRefusal("lesson --print missing.yaml", "Cannot read missing.yaml");
}

TEST_F(LessonCommand, ListsTheMomentsForAnAuthorAndTheTextsForATranslator) {
    EXPECT_THAT(gclab("lesson --steps " + samplePath("format1.yaml")).out, HasSubstr("\ncopied Guest #2: age=0; "));
    const std::string texts = gclab("lesson --texts " GCLAB_SOURCE_DIR "/resources/lessons").out;
    EXPECT_THAT(texts, HasSubstr("QT_TRANSLATE_NOOP(\"Lesson roots\", \"What are GC roots?\");"));
    EXPECT_THAT(texts, HasSubstr("QT_TRANSLATE_NOOP(\"Glossary\", \"Write barrier\");"));
}

} // namespace
} // namespace gclab
