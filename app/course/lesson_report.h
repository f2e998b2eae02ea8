#pragma once

// What `gclab lesson` checks and prints without a window.

#include "app/course/player/player.h"

namespace gclab::course {

/// Both throw UserError if a translation into the current language has other placeholders or links than its source.
void checkTranslation(const Lesson& lesson);
void checkGlossary();

/// "What are GC roots? (pages: 10, questions: 3, claims: 12)"
QString summaryOf(const PlayedLesson& played);
/// Every page as plain text, with its answers.
QString transcriptOf(const PlayedLesson& played);

/// The texts of the course in that folder, as C++ for lupdate to read. Throws UserError.
QString textsForLinguist(const QString& folder);

} // namespace gclab::course
