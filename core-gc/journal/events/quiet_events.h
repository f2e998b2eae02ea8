#pragma once

// Changes that the scene needs but that are not worth a sentence. They ride along with the next step.

#include "core-gc/heap/roots.h"
#include "core-gc/journal/events/vocabulary.h"

namespace gclab::event {

struct SpaceChanged {
    SpaceId space;
    SpaceState state;
};

/// Whatever starts in the range is gone.
struct RangeFreed {
    Range range;
};

struct FillerPlaced {
    Range range;
};

struct SlotChanged {
    ObjectId holder;
    uint32_t offset;
    ObjectId target;
};

struct FieldWritten {
    ObjectId holder;
    uint32_t offset;
    uint64_t bits;
};

/// A full collection has reset the age of an object that it did not move.
struct AgeReset {
    ObjectId object;
};

struct CardsChanged {
    CardId first;
    uint32_t count;
    bool dirty;
};

/// A group of roots keeps only its first `count`.
struct RootsTruncated {
    RootGroupId group;
    uint32_t count;
};

/// Replaces a root, or adds it at the end of its group.
struct RootChanged {
    RootId root;
    RootName name;
    ObjectId target;
};

struct ThreadAdded {
    ThreadId thread;
    Symbol name;
    RootGroupId stack;
    bool daemon;
    bool actsForUser;
};

struct ActivityChanged {
    Actor actor;
    Activity activity;
};

/// An empty range closes the buffer.
struct BufferChanged {
    Actor owner;
    BufferKind kind;
    Range range;
};

struct WorkPushed {
    WorkerId worker;
    ObjectId object;
};

/// The worker takes its newest entry.
struct WorkPopped {
    WorkerId worker;
};

/// The references of a copy have all been followed.
struct CopyScanned {
    ObjectId object;
};

struct AgeCounted {
    uint8_t age;
    Bytes bytes;
};

struct TenuringChanged {
    uint8_t threshold;
    uint8_t maximum;
    bool hotSpotKeepsAges; ///< false under Parallel, where gclab counts them only to show them
    Bytes desiredSurvivorSize;
};

/// A hole in CMS's Old, in place of whatever was there.
struct HoleMade {
    Range range;
};

/// CMS has dealt with the card, or now needs it in the mod-union table.
struct CardPrecleaned {
    CardId card;
};
struct ModUnionChanged {
    CardId card;
    bool set;
};

struct RegionChanged {
    SpaceId region;
    RegionFacts facts;
};

struct Remembered {
    SpaceId region;
    CardId card;
};
struct RememberedSetCleared {
    SpaceId region;
    bool wasOld; ///< then its own cards leave the other regions' sets too
};

/// Appends to the ranking; a region of None empties it.
struct RegionListed {
    SpaceId region;
    Bytes live;
    Bytes garbage;
    Duration predicted;
};

struct SatbSaved {
    ThreadId thread;
    ObjectId object;
};
struct SatbTaken {
    ObjectId object;
};

struct TargetsChanged {
    Bytes edenTarget;
    Bytes cycleThreshold;
};

struct MetaspaceChanged {
    MetaspaceState state;
};

struct CountChanged {
    ObjectId object;
    uint32_t count;
};

/// A barrier has turned it grey, and pushed it on the mark stack.
struct ObjectShaded {
    ObjectId object;
};

struct CursorMoved {
    Address to;
};

/// After CMS's last step, or after G1's last mixed collection.
struct CycleClosed {};

struct WorldResumed {};

} // namespace gclab::event
