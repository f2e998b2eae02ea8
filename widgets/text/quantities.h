#pragma once

#include "core-gc/base/message.h"
#include "core-gc/heap/address.h"

#include <QString>

namespace gclab {

/// "8,000"
QString countText(uint64_t count);
/// "1 object", "8,000 objects"
QString objectsText(uint64_t count);
QString referencesText(uint64_t count);
QString cardsText(uint64_t count);
QString regionsText(uint64_t count);
/// "1,640 B" below 10 KB, so that a classroom heap's sums can be checked; then "200 KB", "1.25 MB".
QString sizeText(Bytes size);
/// "1,592 of 1,640 B", "112 KB of 8 MB"
QString fillText(Bytes used, Bytes capacity);
/// "40 µs", "1.25 ms", "3.2 s"
QString durationText(Duration duration);
/// "12.5%"
QString percentText(double percent);
/// "0x0170": the distance from the start of the heap.
QString addressText(Address address);

/// A sentence of core-gc, in the user's language.
QString translated(const Message& message);
/// Chinese has spaces beside Latin letters only, and a translation cannot know which its placeholders will hold. So
/// this drops each space between two Chinese characters, except in quotation marks, where the user's own text may
/// stand.
QString withoutWideSpaces(QString text);

} // namespace gclab
