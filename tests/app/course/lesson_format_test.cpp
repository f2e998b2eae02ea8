// Reading and playing lessons, with no window.

#include "tests/app/course/lesson_files.h"

#include "app/course/format/prose.h"
#include "app/course/lesson_report.h"
#include "app/course/player/event_facts.h"
#include "app/course/player/heap_facts.h"
#include "app/course/syllabus.h"

#include <QCoreApplication>
#include <QStringEncoder>
#include <QTranslator>

namespace gclab::course {
namespace {

using testing::HasSubstr;

std::string transcriptAt(const QString& path) {
    try {
        return transcriptOf(play(readLesson(path))).toStdString();
    } catch (const UserError& error) {
        return std::string("refused: ") + error.what();
    }
}

class LessonFormat : public testing::Test {
protected:
    void expectFault(const QByteArray& before, const QByteArray& after, const std::string& message) const {
        EXPECT_THAT(transcriptAt(files.writeChanged(before, after)), HasSubstr(message));
    }

    LessonFolder files;
    QByteArray sample = readSourceFile(samplePath("format1.yaml"));
};

TEST_F(LessonFormat, TheSampleOfFormat1TakesItsNumbersAndAnswersFromTheRun) {
    const std::string text = transcriptAt(samplePath("format1.yaml"));
    EXPECT_THAT(text, HasSubstr("Eden holds 48 B in <b>&\" 3 objects."));
    EXPECT_THAT(text, HasSubstr("  ✗ Eden — It must leave Eden.\n  ✓ S1\n  ✗ Old — Too young.\n"));
    EXPECT_THAT(text, HasSubstr("[DefNew: 1008B->48B(1152B)"));
    EXPECT_THAT(text, HasSubstr("  ✗ Guest #3 — Guest #3 was cut off."));
    EXPECT_THAT(text, HasSubstr("  ✗ No — The threshold is 0.\n  ✓ Yes\n"));
}

TEST_F(LessonFormat, OtherFlagsGiveAnotherRightAnswer) {
    const QString path = files.writeChanged("        if: guest.space == old\n",
                                            "        if: guest.space == old\n        why: Not yet.\n");
    files.write("lesson.yaml", readSourceFile(path).replace("Threshold=0", "Threshold=1"));
    EXPECT_THAT(transcriptAt(path), HasSubstr("  ✓ No\n  ✗ Yes — Not yet.\n"));
}

TEST_F(LessonFormat, AFileAsEditorsSaveItGivesTheSameLesson) {
    const std::string expected = transcriptAt(samplePath("format1.yaml"));
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes :
         {QByteArray("\xEF\xBB\xBF" + sample), QByteArray(sample).replace("\n", "\r\n"),
          QByteArray(sample).replace('\n', '\r'), QByteArray(utf16(QString::fromUtf8(sample))), sample.trimmed(),
          QByteArray(sample).replace(" ", "\xC2\xA0"), QByteArray("---\n" + sample + "...\n")})
        EXPECT_EQ(transcriptAt(files.write("lesson.yaml", bytes)), expected);
    EXPECT_THAT(transcriptAt(files.write("lesson.yaml", QString::fromUtf8(sample).toLatin1())),
                HasSubstr("lesson.yaml:3:21: This is not UTF-8"));
}

TEST_F(LessonFormat, AFileCutOffAnywhereBeforeItsLastTextIsRefusedWithAPlace) {
    for (qsizetype size = 0; size < sample.indexOf("try:") + 5; size += 23)
        EXPECT_THAT(transcriptAt(files.write("lesson.yaml", sample.left(size))),
                    testing::ContainsRegex("^refused: .*lesson.yaml:[0-9]+:[0-9]+: "));
    EXPECT_THAT(transcriptAt(files.write("lesson.yaml", sample.left(sample.indexOf("  - say: Once")))),
                HasSubstr("cut off"));
    EXPECT_THAT(transcriptAt(files.write("lesson.yaml", sample.left(sample.indexOf("is alive")))),
                HasSubstr("cut off"));
}

TEST_F(LessonFormat, AFaultInTheFileIsNamedWithItsPlace) {
    expectFault("format: 1", "format: 2\nvideo: x",
                "lesson.yaml:2:9: This lesson is in format 2, which needs a newer gclab.");
    expectFault("format: 1", "", "This is not a gclab lesson");
    expectFault("select:", "selcet:", ":12:5: There is no key 'selcet' here. Did you mean 'select'?");
    expectFault("select: guest", "show: graph", ":12:5: The key 'show' comes twice.");
    expectFault("at: printed", "at: printd", ":8:9: There is no moment 'printd'. Did you mean 'printed'?");
    expectFault("objects, program", "objects, programme", "Did you mean 'program'?");
    expectFault("(eden)", "(eaden)", "The glossary has no term 'eaden'. Did you mean 'eden'?");
    expectFault("{eden.used}", "{eden.usde}", "Did you mean 'used'?");
    expectFault("select: guest", "select: guest +", "The expression 'guest +' ends too soon.");
    expectFault("-Xmx3k", "-XX:+UseSerialG", "UseSerialGC");
    expectFault("-Xmx3k", "-Xloggc:a.log", "cannot use a flag that writes a file");
    expectFault("run: Cafe.java", "run: ../Cafe.java", "in the lesson's own folder");
    expectFault("run: Cafe.java", "run: Bar.java", ":6:10: Cannot read");
    expectFault("say: Two do.", "say: Two: do.", "This is not valid YAML");
    files.write("Bar.java", "class Bar {\n  int x = y;\n  public static void main(String[] a) {}\n}");
    expectFault("run: Cafe.java", "run: Bar.java", "Bar.java:2:11: ");
}

TEST_F(LessonFormat, WhatTheRunDoesNotBearOutIsRefused) {
    expectFault("guest.age == 1", "guest.age == 2", "The claim 'guest.age == 2' is false: the run gives 1 == 2.");
    expectFault("collection 1,", "collection 9,", "The run ends before the moment 'collection 9' comes.");
    expectFault("answer: guest.space", "answer: from", "The run makes none of the answers right.");
    expectFault("if: guest.space != old", "if: true", "The run makes more than one answer right.");
    expectFault("      - why: It must leave {it}.\n", "", "Nothing under 'wrong' explains a mistake about Eden.");
    expectFault("do: table.guest = null", "do: drop guest", "does not reach this goal");
    expectFault("[collected, allocated]", "collected", "Nobody can act by hand during a collection.");
    expectFault("{from.used}B", "{from.capacity}B", "'->128B' is not in the quoted text");
    expectFault("-XX:+UseParallelGC", "-XX:+UseZGC", "ZGC");
}

TEST_F(LessonFormat, InputPastALimitIsRefused) {
    expectFault("Every key once.", QByteArray(300'000, 'x'), "the limit for a lesson is 256 KB");
    expectFault("Every key once.", QByteArray(5'000, '[') + QByteArray(5'000, ']'), "nested too deeply");
    expectFault("summary: Every key once.", "summary: &a x\nmore: *a", "cannot use YAML aliases");
    expectFault("select: guest", "select: " + QByteArray(5'000, '('), "This expression is too long");
    files.write("Loop.java", "class Loop { public static void main(String[] a) { for (;;) {} } }");
    expectFault("run: Cafe.java", "run: Loop.java", "does not come within 200,000 steps");
}

TEST_F(LessonFormat, TheExampleInTheManualWorksAndTheManualNamesEveryWord) {
    const QByteArray manual = readSourceFile(GCLAB_SOURCE_DIR "/docs/lesson-format.md");
    const auto block = [&](const QByteArray& language) {
        const qsizetype start = manual.indexOf("```" + language) + language.size() + 4;
        return manual.sliced(start, manual.indexOf("```", start) - start);
    };
    files.write("Cafe.java", block("java"));
    EXPECT_THAT(transcriptAt(files.write("lesson.yaml", block("yaml"))), HasSubstr("It is copied to S1"));
    for (const QString& word :
         eventNames() + panelNames() + HeapFacts::objectProperties() + HeapFacts::spaceProperties())
        EXPECT_TRUE(manual.contains('`' + word.toUtf8() + '`')) << word.toStdString();
}

TEST(Prose, MarkupBecomesRichTextAndAllElseStaysAsTyped) {
    const auto fill = [](const QString&) { return QString("<i>**"); };
    EXPECT_EQ(proseToHtml("<b>&\" **a** `{x}` {y} [r](root) \\{z}", fill).toStdString(),
              "<p>&lt;b&gt;&amp;&quot; <b>a</b> <code>{x}</code> <span class=value>&lt;i&gt;**</span> "
              "<a href=\"root\">r</a> {z}</p>");
    EXPECT_EQ(proseToHtml("- a\n- b\nc").toStdString(), "<ul><li>a</li><li>b</li></ul><p>c</p>");
}

class OneWordTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        return QByteArray(context).startsWith("Lesson ") ? QString(source).replace("(root)", replacement) : QString();
    }

    QString replacement;
};

TEST(LessonTranslation, MustKeepTheLinksAndPlaceholders) {
    const Lesson lesson = syllabus().front().read();
    OneWordTranslator translator;
    QCoreApplication::installTranslator(&translator);
    translator.replacement = "(root) 根";
    EXPECT_NO_THROW(checkTranslation(lesson));
    EXPECT_THAT(transcriptOf(play(lesson)).toStdString(), HasSubstr("roots 根"));
    for (const char* damaged : {"（root）", "(root){more}"}) {
        translator.replacement = damaged;
        EXPECT_THROW(checkTranslation(lesson), UserError);
    }
}

} // namespace
} // namespace gclab::course
