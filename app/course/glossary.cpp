#include "app/course/glossary.h"

#include "app/course/format/prose.h"
#include "app/course/format/yaml_node.h"
#include "app/course/syllabus.h"

#include <QCoreApplication>

namespace gclab::course {

QString Term::name() const {
    return QCoreApplication::translate(glossaryContext, englishName.toUtf8());
}

QString Term::meaning() const {
    return QCoreApplication::translate(glossaryContext, englishMeaning.toUtf8());
}

std::vector<Term> readGlossary(const QString& folder) {
    const YamlNode file = readYaml(folder + "/glossary.yaml");
    std::vector<Term> terms;
    for (const YamlNode* item : file.items()) {
        item->allowOnly({"key", "name", "means"});
        terms.push_back({(*item)["key"].text(), (*item)["name"].text(), (*item)["means"].text(), item->place});
    }
    return terms;
}

const std::vector<Term>& glossary() {
    static const std::vector<Term> terms = readGlossary(builtInLessons);
    return terms;
}

const Term* findTerm(const QString& key) {
    const auto found = std::ranges::find(glossary(), key, &Term::key);
    return found == glossary().end() ? nullptr : &*found;
}

void checkTerms(const QString& prose, const FilePlace& place) {
    for (const QString& key : termsIn(prose)) {
        if (findTerm(key)) continue;
        QStringList keys;
        for (const Term& term : glossary()) keys << term.key;
        place.failUnknown(QCoreApplication::translate("LessonFile", "The glossary has no term '%1'.").arg(key), key,
                          keys);
    }
}

} // namespace gclab::course
