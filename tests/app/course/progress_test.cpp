#include "tests/app/course/lesson_files.h"

#include "app/course/progress.h"

namespace gclab::course {
namespace {

using testing::HasSubstr;

class SavedProgress : public testing::Test {
protected:
    LessonFolder files;
    QByteArray sample = readSourceFile(samplePath("progress1.json"));
    QString path = files.write("progress.json", sample);
};

TEST_F(SavedProgress, OfFormat1OpensWhole) {
    const Progress progress(path);
    EXPECT_EQ(progress.trouble(), "");
    EXPECT_TRUE(progress.of("roots").finished);
    EXPECT_EQ(progress.of("roots").answers, (std::map<int, bool>{{3, true}, {4, false}}));
    EXPECT_EQ(progress.of("survivors").page, 4);
    EXPECT_FALSE(progress.of("survivors").finished);
}

TEST_F(SavedProgress, TwoWindowsKeepEachOthers) {
    Progress one(path), other(path);
    one.save("cards", {3});
    other.save("cms", {5});
    const Progress later(path);
    EXPECT_EQ(later.of("cards").page, 3);
    EXPECT_EQ(later.of("cms").page, 5);
    EXPECT_TRUE(later.of("roots").finished);
}

TEST_F(SavedProgress, ADamagedFileIsSetAside) {
    files.write("progress.json", sample.left(60));
    Progress progress(path);
    EXPECT_THAT(progress.trouble().toStdString(), HasSubstr("was damaged"));
    progress.save("cards", {3});
    EXPECT_EQ(Progress(path).of("cards").page, 3);
    EXPECT_EQ(readSourceFile(path + ".damaged"), sample.left(60));
}

TEST_F(SavedProgress, ANewerFileIsLeftAlone) {
    files.write("progress.json", sample.replace("\"format\": 1", "\"format\": 2"));
    Progress progress(path);
    progress.save("cards", {3});
    EXPECT_THAT(progress.trouble().toStdString(), HasSubstr("newer gclab"));
    EXPECT_EQ(progress.of("cards").page, 3);
    EXPECT_EQ(readSourceFile(path), sample);
}

TEST_F(SavedProgress, WhatCannotBeSavedIsSaidAndStillRemembered) {
    Progress progress(path + "/in a file/progress.json");
    progress.save("cards", {3});
    EXPECT_THAT(progress.trouble().toStdString(), HasSubstr("Cannot write"));
    EXPECT_EQ(progress.of("cards").page, 3);
}

} // namespace
} // namespace gclab::course
