#pragma once

// What the program's threads do. Each of these can be the headline of a step; its actor is the thread.

#include "core-gc/journal/events/vocabulary.h"

#include <array>

namespace gclab::event {

/// Step 0: the heap is empty and the program has not begun.
struct RunBegan {};

struct Allocated {
    ObjectId object;
    TypeId type;
    uint32_t length; ///< of an array
    Ref at;
    Bytes size;
    Bytes limit; ///< the figure that the placement was decided by, where it names one
    Placement placement;
    uint32_t line;
};

enum class CardEffect : uint8_t {
    OutsideOld, ///< only Old's cards are ever scanned. G1's barrier stops here; the others mark a card all the same.
    Dirtied,    ///< the card was clean. G1 also queues it for refinement.
    AlreadyDirty,
    SameRegion, ///< G1's barrier stops: holder and target share a region, or the target is null or outside the heap
    BarrierOff,
};

/// What the store means to a marking cycle that is under way.
enum class MarkingEffect : uint8_t {
    None,
    SavedOldValue, ///< G1's pre-barrier puts `before` in the thread's SATB buffer
    NothingToSave, ///< G1: `before` is null, or counts as live anyway
    WillRescan,    ///< CMS: the dirty card makes it scan the holder again
    Shaded,        ///< incremental: `after` was white, and the barrier turns it grey
    NothingToShade,
    BarrierOff,
};

struct ReferenceStored {
    ObjectId holder;
    uint32_t offset;
    ObjectId before;
    ObjectId after;
    CardEffect effect;
    CardId card;
    MarkingEffect marking = MarkingEffect::None;
};

/// System.arraycopy on references.
struct ElementsCopied {
    ObjectId from;
    ObjectId to;
    uint32_t count;
    uint32_t cardsDirtied;
};

/// A static has changed, or a local variable has let go of an object. Roots have no barrier.
struct RootAssigned {
    RootId root;
    ObjectId before;
    ObjectId after;
};

/// A line of output, cut to a length that suits a sentence. The whole text is in History::textSince.
struct Printed {
    std::array<char, 104> text; ///< UTF-8, padded with zeros. A Symbol would outlive the history that holds it.
    bool isError;
};

struct Thrown {
    ObjectId exception;
};

struct Uncaught {
    TypeId exception;
    Symbol message;
};

/// The program has run for a long time without touching a reference.
struct Computed {
    uint64_t loopsAndCalls;
};

/// The thread takes a piece of Eden for itself, so that it can allocate with no lock.
struct TlabTaken {
    Bytes size;
    Bytes wasted; ///< the rest of its previous buffer
};

/// A request cannot be met, so a collection follows.
struct AllocationFailed {
    TypeId type;
    uint32_t length;
    Bytes size;
    Bytes edenFree;
    Bytes oldFree;
    bool wantsOld; ///< it is pretenured, or humongous
};

/// Every collection has been tried, and an OutOfMemoryError follows.
struct HeapExhausted {
    Bytes size;
    Bytes edenFree;
    Bytes oldFree;
    bool overheadLimit; ///< Parallel gives up early: nearly all time goes to collections that free nearly nothing
};

/// System.gc().
struct CollectionRequested {
    bool ignored; ///< -XX:+DisableExplicitGC
};

/// A new thread takes its first turn, and is the actor.
struct ThreadStarted {
    ThreadId thread;
};

struct ThreadEnded {};

/// The thread sleeps, joins, blocks or waits.
struct ThreadParked {
    Activity activity;
    bool hasAwaited;
    ThreadId awaited; ///< the thread it joins, or the monitor's owner
    Duration timeout; ///< zero if there is none
};

/// A stretch at full speed, of which only the totals are known.
struct RanAtFullSpeed {
    uint32_t collections;
    Duration duration;
};

/// Recording starts again, from a walk of the heap. Objects have new ids and no history.
struct RecordingResumed {
    uint32_t objects;
};

enum class Ending : uint8_t {
    Finished,   ///< with `status`: 1 after an uncaught exception in main
    Exited,     ///< by System.exit(status)
    Deadlock,   ///< every thread waits for another; Scene::threads says for what
    Fault,      ///< the verifier found the heap damaged, or the machine ran out of memory; `detail` says how
    LostObject, ///< after the step ObjectLost
};

struct RunFinished {
    Ending ending;
    int32_t status;
    Symbol detail;
};

} // namespace gclab::event
