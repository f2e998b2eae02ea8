#pragma once

// What the collectors do and decide. Each of these can be the headline of a step; its actor is a worker unless it says
// otherwise.

#include "core-gc/journal/events/vocabulary.h"

namespace gclab::event {

// ---- Every collection. One collection is one entry of the GC log.

/// The first step of a collection, which opens its Safepoint phase. The actor is the thread that asked for it.
struct CollectionBegan {
    uint32_t number;
    CollectionKind kind;
    Cause cause;
    uint32_t threadsToStop; ///< other threads that are still running; 0 if the world is stopped with this step
};

/// A thread has reached a safepoint poll and waits there. The actor is the thread.
struct ThreadArrived {
    uint32_t stillRunning;
};

struct PhaseBegan {
    Phase phase;
    uint32_t count; ///< Roots, Mark: roots that are not null. Cards: dirty cards. Copy: objects copied so far.
                    ///< Plan, Summary, Adjust, Move, Compact: live objects. References: those listed.
                    ///< RememberedSets: queued cards.
    uint32_t total; ///< Cards: cards in the used part of Old. Summary, Compact: regions in use.
};

enum class FullReason : uint8_t {
    Requested,       ///< System.gc()
    GuaranteeFailed, ///< the young collection was refused or skipped
    PromotionFailed,
    RequestTooLarge,  ///< `needed` bytes are asked for, and Eden has only `available` even after the young collection
    Pretenured,       ///< `needed` bytes must go to Old, which has only `available`
    OldNearlyFull,    ///< Old has `available` free, under the limit `needed`
    OldGrew,          ///< Old had to grow from `available` to `needed` in this pause
    YoungStillFull,   ///< the last full collection could not empty Eden, so a young one has no chance
    PromotionOutlook, ///< Parallel: the next promotion is expected to be `needed`, and Old has `available`
    NoFreeRegion,     ///< G1: even after a pause no region, or no run of them, is free for `needed` bytes
    Metadata,         ///< to unload classes
    LastAttempt,      ///< before an OutOfMemoryError: `needed` bytes still fit nowhere, so no garbage is left in place
};

/// Why the whole heap is collected. If the collection began as a young one, it goes on as `kind` from here.
struct FullCollectionChosen {
    CollectionKind kind;
    FullReason reason;
    Bytes needed;
    Bytes available;
};

/// The last step of a collection. Unless another follows at once, the program goes on.
struct CollectionEnded {
    Bytes usedBefore;
    Bytes usedAfter;
    Bytes promoted;
    Duration pause;
};

enum class ResizeReason : uint8_t {
    Demand,         ///< Old grows for a request of `measured` bytes
    TooLittleFree,  ///< `measured` percent of Old is free, under MinHeapFreeRatio (`goal`)
    TooMuchFree,    ///< `measured` percent of Old is free, over MaxHeapFreeRatio (`goal`)
    FollowsOld,     ///< Eden follows Old's size by NewRatio (`goal`)
    PauseGoal,      ///< pauses average `measured` seconds, over the goal of `goal` seconds
    ThroughputGoal, ///< collections take `measured` percent of the time, over the `goal` that GCTimeRatio allows
    Footprint,      ///< they take `measured` percent, within `goal`, so memory is given back
    SurvivorNeed,   ///< a survivor follows the `measured` bytes that are expected to survive
};

struct SpaceResized {
    SpaceId space;
    ResizeReason reason;
    Bytes before;
    Bytes after;
    double measured;
    double goal;
};

// ---- Young collections

/// May the young collection run? It may if Old can take the expected promotion, or all of young.
struct GuaranteeChecked {
    Bytes available; ///< in Old
    Bytes expected;  ///< the padded average of earlier promotions
    Bytes youngUsed;
    bool toSpaceEmpty; ///< if not, it is refused whatever the figures
    bool passed;
};

/// The scan of a dirty card begins.
struct CardScanned {
    CardId card;
    uint32_t objects;         ///< that overlap it
    uint32_t youngReferences; ///< among their slots; with none, the card is simply clean again
};

/// A live young object is copied, and a forwarding pointer is left in its old place. A copy turns grey; it turns black
/// when its own references have been followed.
struct ObjectCopied {
    ObjectId object;
    Ref from;
    Ref to;
    Referrer referrer;
    CopyReason reason;
    uint8_t age; ///< before the copy
    uint8_t threshold;
    uint32_t toSpaceFree; ///< bytes, before the copy
};

/// A second reference to a copied object: the forwarding pointer gives the new address, and nothing is copied.
struct ForwardingFollowed {
    ObjectId object;
    Referrer referrer;
};

/// Neither the to-space nor Old has room. The object is forwarded to itself, and a full collection will follow.
struct PromotionFailed {
    ObjectId object;
    Referrer referrer;
    Bytes oldFree;
    Bytes largestHole; ///< CMS: less than oldFree if Old is fragmented
};

/// An object in Old still points to a young one, so the card stays, or becomes, dirty for the next collection.
struct CardKeptDirty {
    CardId card;
    ObjectId holder;
    ObjectId target;
};

/// Eden and the from-space are emptied by moving their top pointers back. The garbage is never looked at.
struct YoungCleared {
    uint32_t objects; ///< that died
    Bytes freed;
    Bytes survived; ///< in the to-space
    Bytes promoted;
};

struct SurvivorsSwapped {
    SpaceId from; ///< the new from-space, which holds the survivors
    SpaceId to;
};

enum class ThresholdReason : uint8_t {
    AgesFit,       ///< all ages together take `total`, within `desired`, so the threshold is the maximum
    AgesExceed,    ///< ages 1 to `age` together take `total`, more than `desired`
    Overflow,      ///< Parallel lowers it: the to-space overflowed
    SurvivorLimit, ///< Parallel lowers it: the survivors cannot grow further
    YoungCostly,   ///< Parallel lowers it: young collections cost more than full ones
    FullCostly,    ///< Parallel raises it: full collections cost more than young ones
    Unchanged,     ///< Parallel keeps no age table, and has no reason to move it
};

struct ThresholdSet {
    uint8_t before;
    uint8_t after;
    uint8_t age;
    ThresholdReason reason;
    Bytes total;
    Bytes desired;
};

// ---- Parallel workers

/// The worker takes a promotion buffer, so that it can copy with no lock.
struct PlabTaken {
    BufferKind kind;
    Bytes size;
    Bytes wasted; ///< the rest of its previous buffer
};

/// The worker has made a copy, but has not yet installed the forwarding pointer, and another worker gets its turn.
/// Shown only if that worker goes for the same object.
struct CopyContested {
    ObjectId object;
    WorkerId rival; ///< made the first copy, and has not yet tried its compare-and-swap
    Ref rivalCopy;
    Ref copy;
};

/// The compare-and-swap failed, because `winner` got there first. The worker takes back its copy and uses the winner's.
struct RaceLost {
    ObjectId object;
    WorkerId winner;
    Referrer referrer;
};

/// The worker's queue is empty, so it takes the oldest `count` entries of another's.
struct WorkStolen {
    WorkerId victim;
    uint32_t count;
    uint32_t victimKeeps;
};

/// Every queue is empty and no worker is busy.
struct WorkersTerminated {
    uint32_t steals;
};

// ---- Full collections

/// A white object is reached: it turns grey and goes on the mark stack.
struct ObjectMarked {
    ObjectId object;
    Referrer referrer;
};

/// All that a grey object points to is now grey or black, so it turns black.
struct ObjectScanned {
    ObjectId object;
    uint32_t references; ///< not null
    uint32_t newlyGrey;
};

/// Nothing is grey: what is still white is garbage.
struct MarkingEnded {
    uint32_t liveObjects;
    uint32_t deadObjects;
    Bytes live;
    Bytes dead;
};

/// A run of garbage low in Old stays as a filler, since that is cheaper than moving everything above it.
struct DeadSpaceKept {
    Ref at;
    Bytes size;
    Bytes budgetLeft;
};

/// A live object learns its new address, which may be its old one.
struct AddressPlanned {
    ObjectId object;
    Ref to;
};

/// The references of one object, or all roots if it is None, now hold the new addresses.
struct ReferencesAdjusted {
    ObjectId object;
    uint32_t changed;
};

/// An object slides to its new address, over whatever garbage lay there.
struct ObjectSlid {
    ObjectId object;
    Ref from;
    Ref to;
    uint8_t ageBefore;
    uint8_t ageAfter;
};

/// The top pointers are set, and all that lies above them is free.
struct CompactionEnded {
    uint32_t moved;
    Bytes freed;
    Bytes deadKept;
    Bytes leftInYoung; ///< live data that did not fit Old; then all of Old's used cards are dirty, otherwise clean
};

struct RegionSummarised {
    uint32_t index; ///< in Scene::regions
    Ref start;
    Ref end;
    Bytes live;
};

enum class PrefixReason : uint8_t {
    BestRatio, ///< moving the prefix would free little for much copying
    Requested, ///< System.gc() compacts as far as it can, and so do the others below
    LastAttempt,
    HeapTooFull, ///< the live data is more than Old holds
    Periodic,    ///< the third full collection, and then every 20th
};

/// The regions at the bottom of Old that stay where they are, garbage and all.
struct DensePrefixChosen {
    Ref end;
    uint32_t regions;
    PrefixReason reason;
    Bytes deadKept;
    Bytes allowance;
};

/// The worker takes the next region, to adjust its objects' references and slide them.
struct RegionClaimed {
    uint32_t index;
    bool inDensePrefix;
};

} // namespace gclab::event
