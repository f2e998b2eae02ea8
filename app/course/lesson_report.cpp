#include "app/course/lesson_report.h"

#include "app/course/format/prose.h"
#include "app/course/glossary.h"
#include "app/course/syllabus.h"
#include "widgets/text/narration.h"

#include <QCoreApplication>

namespace gclab::course {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

void checkKept(const QString& source, const QString& translation, const FilePlace& place) {
    const auto marks = [](const QString& prose) {
        QStringList all;
        for (const QString& placeholder : placeholdersIn(prose)) all << '{' + placeholder + '}';
        for (const QString& term : termsIn(prose)) all << "[…](" + term + ')';
        return all;
    };
    const QStringList wanted = marks(source), found = marks(translation);
    for (const QString& mark : wanted)
        if (!found.contains(mark)) place.fail(ReportText::tr("The translation lacks %1: %2").arg(mark, translation));
    for (const QString& mark : found)
        if (!wanted.contains(mark)) place.fail(ReportText::tr("The translation adds %1: %2").arg(mark, translation));
}

QStringList linesOf(const Cue& cue, const Lesson& lesson) {
    const Narration narration = narrate(*cue.moment);
    QStringList lines{'[' + narration.headline + ' ' + narration.reason + ']', cue.text.plain(lesson)};
    if (!cue.quote.isEmpty()) lines << cue.quote;
    return lines;
}

QString noop(const QByteArray& context, QString text) {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return "QT_TRANSLATE_NOOP(\"" + context + "\", \"" + text + "\");";
}

} // namespace

void checkTranslation(const Lesson& lesson) {
    for (const Wording& text : lesson.texts()) checkKept(text.source, lesson.translate(text.source), text.place);
}

void checkGlossary() {
    for (const Term& term : glossary()) {
        checkTerms(term.englishMeaning, term.place);
        checkKept(term.englishMeaning, term.meaning(), term.place);
    }
}

QString summaryOf(const PlayedLesson& played) {
    return ReportText::tr("%1 (pages: %2, questions: %3, claims: %4)")
        .arg(played.lesson.translate(played.lesson.title), QString::number(played.pages.size()),
             QString::number(played.questions()), QString::number(played.claims));
}

QString transcriptOf(const PlayedLesson& played) {
    const Lesson& lesson = played.lesson;
    QStringList lines{"# " + lesson.translate(lesson.title)};
    for (size_t index = 0; index < played.pages.size(); ++index) {
        const PlayedPage& page = played.pages[index];
        lines << ""
              << "## " + QString::number(index + 1) << linesOf(page.cue, lesson);
        if (!page.then) continue;
        lines << "? " + page.prompt.plain(lesson);
        for (const Choice& choice : page.choices)
            lines << (choice.isRight ? "  ✓ " : "  ✗ ") + choice.label.plain(lesson) +
                         (choice.why.source.isEmpty() ? "" : " — " + choice.why.plain(lesson));
        lines << linesOf(*page.then, lesson);
    }
    if (!played.solution.source.isEmpty()) lines << "✓ " + played.solution.plain(lesson);
    return lines.join('\n') + '\n';
}

QString textsForLinguist(const QString& folder) {
    QStringList lines;
    for (const Listing& listing : readSyllabus(folder)) {
        lines << noop(syllabusContext, listing.part);
        const Lesson lesson = listing.read();
        for (const Wording& text : lesson.texts()) lines << noop(lesson.context, text.source);
    }
    for (const Term& term : readGlossary(folder))
        lines << noop(glossaryContext, term.englishName) << noop(glossaryContext, term.englishMeaning);
    return lines.join('\n');
}

} // namespace gclab::course
