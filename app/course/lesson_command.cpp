#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/window_command.h"
#include "app/course/course_feature.h"
#include "app/course/glossary.h"
#include "app/course/lesson_report.h"
#include "app/course/syllabus.h"
#include "app/lab/lab.h"
#include "widgets/text/quantities.h"

#include <QDir>
#include <QtConcurrentMap>

namespace gclab {
namespace {

using namespace course;

/// Null if the word names a file.
const Listing* listingNamed(const std::string& word) {
    if (word.find_first_not_of("0123456789") != std::string::npos) return nullptr;
    const Listing* listing = findListing(QString::fromStdString(word).toInt());
    if (!listing)
        throw UserError(Message(GCLAB_TEXT("There is no lesson %1: the course has lessons 1 to %2."), word,
                                syllabus().back().number));
    return listing;
}

Lesson lessonNamed(const std::string& word) {
    if (const Listing* listing = listingNamed(word)) return listing->read();
    const QString path = QString::fromStdString(word);
    return readLesson(QFileInfo(path).isDir() ? QDir(path).filePath("lesson.yaml") : path);
}

struct CheckResult {
    bool passed;
    QString line;
};

CheckResult checkLesson(const std::string& word) {
    const QString name = QString::fromStdString(word).rightJustified(2);
    try {
        const Lesson lesson = lessonNamed(word);
        checkTranslation(lesson);
        return {true, name + "  ok      " + summaryOf(play(lesson))};
    } catch (const UserError& error) {
        return {false, name + "  FAILED  " + translated(error.message())};
    }
}

int checkLessons(const std::vector<std::string>& words) {
    checkGlossary();
    const QFuture<CheckResult> results = QtConcurrent::mapped(words, checkLesson);
    bool passed = true;
    for (int i = 0; i < int(words.size()); ++i) {
        const CheckResult result = results.resultAt(i);
        (result.passed ? printLine : printErrorLine)(result.line);
        passed = passed && result.passed;
    }
    return passed ? 0 : 1;
}

bool printsLessons(const CommandLine& line) {
    return line.has("--print") || line.has("--steps");
}

int performLesson(const CommandLine& line) {
    if (const auto folder = line.value("--texts")) {
        printLine(textsForLinguist(QString::fromStdString(*folder)));
        return 0;
    }
    const Listing* listing = line.operand.empty() ? nullptr : listingNamed(line.operand);
    std::vector<std::string> words{line.operand};
    if (line.operand.empty()) {
        words.clear();
        for (const Listing& each : syllabus()) words.push_back(std::to_string(each.number));
    }
    if (line.has("--check")) return checkLessons(words);
    if (printsLessons(line)) {
        for (const std::string& word : words) {
            const Lesson lesson = lessonNamed(word);
            printLine(
                transcriptOf(play(lesson, false, line.has("--steps") ? StepListener(printLine) : StepListener())));
        }
        return 0;
    }
    // A fault in a lesson that the command line names is the shell's to see.
    const auto played =
        line.operand.empty() ? nullptr : std::make_shared<const PlayedLesson>(play(lessonNamed(line.operand)));
    return runWindow(line.flags, [&](Lab& lab) {
        auto* feature = lab.findChild<CourseFeature*>();
        if (played)
            feature->showLesson(played, listing);
        else
            feature->showOverview();
    });
}

Needs needsOfLesson(const CommandLine& line) {
    return line.has("--check") || line.has("--texts") || printsLessons(line) ? Needs::Nothing : Needs::Display;
}

} // namespace

Command lessonCommand() {
    return {.name = "lesson",
            .usage = "[NUMBER|FILE] [--check]",
            .summary = GCLAB_TEXT("Open a lesson of the course."),
            .operand = Operand::OptionalWord,
            .options = {{"--check", "",
                         GCLAB_TEXT("Play the lesson, or all of them, with no window, and test what it claims.")},
                        {"--print", "", GCLAB_TEXT("Print it as text, with the run's numbers and the answers.")},
                        {"--steps", "", GCLAB_TEXT("The same, after a list of the moments that it passes.")},
                        {"--texts", "FOLDER", GCLAB_TEXT("List the texts of the course in that folder, for lupdate.")}},
            .needs = needsOfLesson,
            .perform = performLesson};
}

} // namespace gclab
