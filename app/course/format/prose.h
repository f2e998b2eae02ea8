#pragma once

// A lesson's text: a paragraph to a line, "- " before an item of a list, and "|" between the cells of a table, with
// **bold**, `code`, [words](glossary-term) and {placeholders}. All else, HTML too, is shown as typed.

#include <QStringList>

#include <functional>

namespace gclab::course {

/// Gives the plain text that stands for a placeholder, which comes without its braces.
using PlaceholderFiller = std::function<QString(const QString&)>;

// Each in the order of the text, with no repeats.
QStringList placeholdersIn(const QString& prose);
QStringList termsIn(const QString& prose);
QStringList codeIn(const QString& prose);

/// Rich text for Qt. A link's target is the term's key.
QString proseToHtml(const QString& prose, const PlaceholderFiller& fill = {});
QString proseToPlain(const QString& prose, const PlaceholderFiller& fill = {});

} // namespace gclab::course
