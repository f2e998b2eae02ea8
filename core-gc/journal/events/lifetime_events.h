#pragma once

// How objects and classes die, and what the user does by hand. Each of these can be the headline of a step.

#include "core-gc/heap/catalog.h"
#include "core-gc/journal/events/vocabulary.h"

namespace gclab::event {

/// The collector meets a Reference whose referent is not yet known to be live. It does not follow it, but lists it.
struct ReferenceDiscovered {
    ObjectId object;
    ObjectId referent;
    ReferenceKind kind;
};

/// A soft reference is followed like a strong one, since it has been `idle` for no longer than `allowed`.
struct SoftReferenceKept {
    ObjectId object;
    ObjectId referent;
    Duration idle;
    Duration allowed;
};

enum class ReferenceFate : uint8_t {
    ReferentIsLive, ///< something else reaches it, so nothing happens
    Cleared,        ///< and handed to the Reference Handler thread
    ClearedForRoom, ///< the same, for a soft one in the last collection before an OutOfMemoryError
    Revived,        ///< a Finalizer's referent is kept, with all it reaches, so that finalize() can run
};

struct ReferenceProcessed {
    ObjectId object;
    ObjectId referent;
    ReferenceKind kind;
    ReferenceFate reason;
};

/// Reference counting frees an object whose count is zero. The actor is the thread.
struct ObjectFreed {
    ObjectId object; ///< no longer in the scene
    TypeId type;
    uint32_t length;
    Ref holeStart; ///< of the hole that it is now part of
    Ref holeEnd;
    Bytes size;
    uint32_t references; ///< that it held, whose targets' counts have dropped
    bool cascaded;       ///< its last reference was in an object that has just been freed
};

/// Something the runtime does for the Reference machinery. The actor is the thread that does it.
enum class Milestone : uint8_t {
    FinalizerRegistered, ///< `object` has a finalize(), so a Finalizer now points to it
    Enqueued,            ///< the Reference `object` has been put on its queue
    FinalizeBegins,      ///< on `object`, for the only time
    FinalizeEnded,       ///< the Finalizer lets go of `object`, which lives on only if finalize() stored it somewhere
    Interned,            ///< the String `object` has entered the string table
};

struct MilestoneReached {
    ObjectId object;
    Milestone reason;
};

/// Interned strings that nothing else reaches leave the string table.
struct StringTablePruned {
    uint32_t removed;
    uint32_t kept;
};

/// The actor is the thread that defines the class.
struct ClassLoaded {
    ObjectId object; ///< its Class object
    Symbol name;
    Bytes size;
};

/// No instance, Class object or loader of these classes is reachable.
struct ClassesUnloaded {
    uint32_t classes;
    Bytes freed;
};

/// The metadata of a new class would pass the threshold or the maximum (`limit`), so a collection follows.
struct MetadataLimitReached {
    Bytes used;
    Bytes limit;
    bool isMaximum;
};

// ---- Hands on

/// With a barrier off, a reachable object is about to be freed. The run ends here.
struct ObjectLost {
    ObjectId object;
    ObjectId holder; ///< points to it, unseen by the collector; None for a root
    BarrierOff barrier;
    /// The store that put it in the holder, and the one that took away the path the collector would have followed.
    /// A step is 0 if there was no such store since recording began.
    uint32_t storeLine;
    uint32_t eraseLine;
    ObjectId erasedFrom; ///< None if that was a root
    uint64_t storeStep;
    uint64_t eraseStep;
};

enum class Refusal : uint8_t {
    Gone,        ///< the object or root no longer exists
    Unreachable, ///< no program could touch garbage
    WrongType,   ///< the field cannot hold an object of that type
    NotTheUsers, ///< it belongs to a library class or to the runtime
    NoCycle,     ///< this collector has no concurrent cycle, or one is running
};

struct ActionRefused {
    Refusal reason;
    ObjectId object;
};

/// The empty heap has no program, so nothing happens until the user acts.
struct Idled {};

} // namespace gclab::event
