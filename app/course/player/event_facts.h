#pragma once

// The words by which lessons know the events of a run. Lessons are users' files, so a word, once here, stays.

#include "app/course/player/value.h"

#include <QStringList>

namespace gclab::course {

class HeapFacts;

const QStringList& eventNames();
/// Empty for an event that lessons have no name for.
QLatin1String eventName(const event::Headline& headline);

/// Its figures, with `line`, `time` and `collection`. `subject` is the one that a moment's name is matched against.
Facts factsOf(const Happening& happening, uint32_t collection, const HeapFacts& heap);

QString wordOf(Phase phase);
QString wordOf(SpaceKind kind);
QString wordOf(CollectionKind kind);
QString wordOf(Colour colour);
QString wordOf(ReferenceKind kind);

} // namespace gclab::course
