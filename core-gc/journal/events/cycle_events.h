#pragma once

// What CMS and G1 do beyond the stop-the-world collectors. Each of these can be the headline of a step. Outside a pause
// the actor is the concurrent thread. Concurrent marking also makes ObjectMarked and ObjectScanned steps.

#include "core-gc/journal/events/vocabulary.h"

namespace gclab::event {

enum class CycleTrigger : uint8_t {
    Occupancy,  ///< Old holds `used`, over the threshold `limit`. For G1 `used` is whole regions plus any request.
    Bootstrap,  ///< CMS has no statistics yet, and Old holds `used`, at least `limit`
    Prediction, ///< CMS expects Old to fill before a cycle could end; it holds `used` of `limit`
    OldGrew,    ///< CMS: Old had to grow for an allocation
    Guarantee,  ///< CMS: Old has `used` free, and the next promotion is expected to be `limit`
    Requested,  ///< System.gc() with ExplicitGCInvokesConcurrent, or the user
    Metadata,   ///< Metaspace reached its threshold
};

/// A cycle is due. CMS begins it at once, and G1 with its next young pause.
struct CycleTriggered {
    CycleTrigger trigger;
    Bytes used;
    Bytes limit;
};

/// The cycle goes on to a phase, in a pause or beside the program. The first opens Scene::cycle.
struct CyclePhaseBegan {
    CycleKind kind;
    Phase phase;
    uint32_t count; ///< InitialMark: roots. RootRegions: survivor regions. ConcurrentMark: grey objects.
                    ///< Preclean, AbortablePreclean, Remark under CMS: cards to rescan. Remark under G1: SATB entries.
                    ///< Mixed: candidate regions.
};

/// CMS scans the marked objects on a card again, because the program wrote to them: incremental update.
struct CardRescanned {
    CardId card;
    bool fromModUnion; ///< a young collection had cleaned the card, and saved it there
    uint32_t markedObjects;
};

/// Before a young collection cleans the dirty cards, CMS saves them in the mod-union table.
struct ModUnionSaved {
    uint32_t cards;
};

enum class PrecleanEnd : uint8_t { EdenHalfFull, TimedOut, GuaranteeFails, EdenNearlyEmpty /* so it is skipped */ };

struct AbortablePrecleanEnded {
    PrecleanEnd reason;
    Bytes edenUsed;
    Bytes edenCapacity;
};

/// G1's marker takes over a thread's SATB buffer. The white objects in it turn grey in the steps that follow.
struct SatbDrained {
    uint32_t entries;
};

/// Marking is complete. Floating garbage is unreachable but counts as live, and waits for the next cycle.
struct CycleMarkingEnded {
    uint32_t liveObjects;
    uint32_t deadObjects;
    uint32_t floatingObjects;
    Bytes live;
    Bytes dead;
    Bytes floating;
};

/// CMS frees a run of white objects, and merges it with the holes beside it into one.
struct RunSwept {
    Ref start;
    Ref end;
    uint32_t objects;
    uint32_t holesMerged;
    Bytes freed;
};

struct CycleEnded {
    CycleKind kind;
    Bytes freed; ///< by the sweep, or by cleanup
    Duration duration;
    float programSpeed; ///< while the cycle ran beside it: 1 if there were cores to spare, 0.5 if it had half
    uint32_t cores;
    uint32_t concurrentThreads;
};

/// A full collection cannot wait for the cycle, whose work is lost. Under CMS this is the concurrent mode failure.
struct CycleAbandoned {
    CycleKind kind;
    Phase phase;
    bool requested; ///< System.gc(), which is no failure
};

// ---- G1

/// A thread takes a free region for Eden. The actor is the thread.
struct EdenRegionTaken {
    SpaceId region;
    uint32_t youngRegions;
    uint32_t target;
};

/// A queued dirty card is cleaned, and entered in the remembered set of each other region that it points into. The
/// actor is the refinement thread, or a worker in a pause.
struct CardRefined {
    CardId card;
    SpaceId firstTarget; ///< None if it points into no other region
    uint32_t targets;
};

enum class RegionVerdict : uint8_t {
    TakenForMinimum, ///< each mixed pause must take at least `limit` regions, whatever they cost
    TakenInTime,     ///< `predicted` fits what is left of the pause goal
    LeftNoTime,
    LeftAtLimit,    ///< no pause takes more than `limit` old regions
    LeftNotWorthIt, ///< the garbage in all remaining candidates is within G1HeapWastePercent (`limit`) of the heap
    LeftFixedYoung, ///< the young size is fixed, so a pause takes only the minimum, `limit`
};

/// G1 considers the best remaining candidate for this pause. The first that is left ends the choice.
struct RegionConsidered {
    SpaceId region;
    RegionVerdict verdict;
    uint32_t limit;
    Bytes garbage;
    Duration predicted;
    Duration timeLeft;
};

struct CollectionSetChosen {
    uint32_t edenRegions;
    uint32_t survivorRegions;
    uint32_t oldRegions;
    Duration predicted;
    Duration goal;
};

/// The evacuated regions are free again. Those in which an object could not be moved stay, and become Old.
struct CollectionSetFreed {
    uint32_t regions;
    uint32_t failedRegions;
    uint32_t objects; ///< that died
    Bytes freed;
    Bytes copied;
};

/// No reference to a humongous primitive array was found, so a young pause frees it.
struct HumongousReclaimed {
    SpaceId firstRegion;
    uint32_t regions;
    TypeId type;
    uint32_t length;
    Bytes size;
};

/// Cleanup frees a region in which marking found nothing live. Nothing is copied.
struct EmptyRegionFreed {
    SpaceId region;
    Bytes freed;
};

/// Cleanup has ranked the old regions, garbage first: see Scene::ranking.
struct RegionsRanked {
    uint32_t candidates;
    uint32_t tooLive; ///< regions over G1MixedGCLiveThresholdPercent
    Bytes reclaimable;
    Bytes tolerated; ///< G1HeapWastePercent of the heap; mixed collections run only while more is reclaimable
};

enum class YoungSizeReason : uint8_t { PauseGoal, LowerBound, UpperBound, Reserve, Fixed, MixedAhead };

struct YoungTargetSet {
    uint32_t before; ///< regions, survivors included
    uint32_t after;
    YoungSizeReason reason;
    Duration predicted;
    Duration goal;
};

/// G1 commits more regions, or gives some back.
struct HeapResized {
    Bytes before;
    Bytes after;
    bool afterFullCollection; ///< by the free ratios; otherwise because pauses take too much of the time
};

} // namespace gclab::event
