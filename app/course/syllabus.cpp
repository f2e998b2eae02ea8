#include "app/course/syllabus.h"

#include "app/course/format/yaml_node.h"

namespace gclab::course {

Lesson Listing::read() const {
    Lesson lesson = readLesson(path);
    lesson.context = "Lesson " + key.toUtf8();
    return lesson;
}

std::vector<Listing> readSyllabus(const QString& folder) {
    const YamlNode file = readYaml(folder + "/course.yaml");
    std::vector<Listing> listings;
    for (const YamlNode* part : file.items()) {
        for (const YamlNode* lesson : (*part)["lessons"].items()) {
            const QString name = lesson->text(); // "12-survivors"
            listings.push_back({name.section('-', 0, 0).toInt(), name.section('-', 1), (*part)["part"].text(),
                                folder + '/' + name + "/lesson.yaml"});
        }
    }
    return listings;
}

const std::vector<Listing>& syllabus() {
    static const std::vector<Listing> listings = readSyllabus(builtInLessons);
    return listings;
}

const Listing* findListing(int number) {
    const auto found = std::ranges::find(syllabus(), number, &Listing::number);
    return found == syllabus().end() ? nullptr : &*found;
}

} // namespace gclab::course
