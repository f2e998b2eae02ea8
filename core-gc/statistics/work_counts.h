#pragma once

#include "core-gc/base/units.h"

namespace gclab {

/// What a collector has done so far, in the units that its phases' costs follow. Only one thread at a time adds to
/// each count: parallel workers count for themselves, and their counts are added up when the phase ends.
struct WorkCounts {
    uint64_t objectsMarked = 0;
    Bytes bytesCopied; ///< by evacuation and by compaction
    uint64_t blocksSwept = 0;
    Bytes bytesSwept;
    uint64_t cardsExamined = 0; ///< every card that was looked at, clean or dirty
    uint64_t cardsScanned = 0;  ///< those whose objects were searched for references
    uint64_t countUpdates = 0;  ///< of reference counts

    WorkCounts& operator+=(const WorkCounts& more) {
        objectsMarked += more.objectsMarked;
        bytesCopied += more.bytesCopied;
        blocksSwept += more.blocksSwept;
        bytesSwept += more.bytesSwept;
        cardsExamined += more.cardsExamined;
        cardsScanned += more.cardsScanned;
        countUpdates += more.countUpdates;
        return *this;
    }
    WorkCounts operator-(const WorkCounts& earlier) const {
        return {objectsMarked - earlier.objectsMarked, bytesCopied - earlier.bytesCopied,
                blocksSwept - earlier.blocksSwept,     bytesSwept - earlier.bytesSwept,
                cardsExamined - earlier.cardsExamined, cardsScanned - earlier.cardsScanned,
                countUpdates - earlier.countUpdates};
    }
    bool operator==(const WorkCounts&) const = default;
};

} // namespace gclab
