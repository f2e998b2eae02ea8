#include "app/course/format/lesson.h"

#include <QCoreApplication>

namespace gclab::course {

QString Lesson::translate(const QString& source) const {
    return context.isEmpty() ? source : QCoreApplication::translate(context, source.toUtf8());
}

std::vector<Wording> Lesson::texts() const {
    std::vector<Wording> all{{title, {}, {path}}, {summary, {}, {path}}};
    for (const Page& page : pages) {
        all.push_back(page.stage.text);
        if (page.task) all.push_back(page.task->text);
        if (page.question) {
            all.push_back(page.question->text);
            for (const Alternative& each : page.question->alternatives) all.insert(all.end(), {each.label, each.why});
        }
        if (page.then) all.push_back(page.then->text);
    }
    all.push_back(solution);
    std::erase_if(all, [](const Wording& text) { return text.source.isEmpty(); });
    return all;
}

const QStringList& panelNames() {
    static const QStringList names{"objects", "map",     "graph",  "arrows",    "program",    "flags", "object",
                                   "output",  "threads", "gc-log", "visual-gc", "statistics", "tools", "tidy"};
    return names;
}

} // namespace gclab::course
