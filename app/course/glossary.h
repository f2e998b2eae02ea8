#pragma once

#include "app/course/format/file_place.h"

#include <vector>

namespace gclab::course {

struct Term {
    QString key; ///< by which texts link to it
    QString englishName;
    QString englishMeaning; ///< prose, with links to other terms
    FilePlace place;

    QString name() const;
    QString meaning() const;
};

/// Of the glossary's translations.
inline constexpr const char* glossaryContext = "Glossary";

/// Throws UserError.
std::vector<Term> readGlossary(const QString& folder);
/// The built-in one.
const std::vector<Term>& glossary();
const Term* findTerm(const QString& key);

/// Throws UserError if the prose links to a term that the glossary does not have.
void checkTerms(const QString& prose, const FilePlace& place);

} // namespace gclab::course
