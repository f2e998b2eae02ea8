#pragma once

#include "app/course/format/lesson.h"

namespace gclab::course {

inline constexpr const char* builtInLessons = ":/lessons";
/// Of the translations of the parts' titles.
inline constexpr const char* syllabusContext = "Syllabus";

/// A lesson of the course.
struct Listing {
    int number;
    QString key;  ///< that progress is saved under; it stays if the lessons are renumbered
    QString part; ///< in English
    QString path;

    /// Throws UserError.
    Lesson read() const;
};

/// In order. Throws UserError.
std::vector<Listing> readSyllabus(const QString& folder);
/// The built-in one.
const std::vector<Listing>& syllabus();
/// Null if the course has no such lesson.
const Listing* findListing(int number);

} // namespace gclab::course
