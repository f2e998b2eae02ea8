#pragma once

#include "core-gc/base/shared_sorted_list.h"
#include "core-gc/heap/catalog.h"
#include "core-gc/heap/roots.h"
#include "core-gc/heap/usage.h"
#include "core-gc/journal/events/cycle_events.h"
#include "core-gc/journal/events/vocabulary.h"

#include <array>
#include <optional>

namespace gclab {

struct SceneObject {
    ObjectId id;
    TypeId type;
    uint32_t length; ///< of an array
    uint32_t words;
    Ref at;
    Ref previous = Ref::Null; ///< where it lay before its last move
    Ref planned = Ref::Null;  ///< where a compaction under way will put it
    uint32_t line = 0;        ///< that made it; 0 if unknown
    // Its life so far, in collection numbers; 0 is "never".
    uint32_t bornAfter = 0;
    uint32_t movedIn = 0;
    uint32_t promotedIn = 0;
    uint32_t colouredIn = 0; ///< see Scene::colourOf
    uint32_t markedInCycle = 0;
    uint32_t count = 0; ///< of the references to it, under reference counting
    Colour colour = Colour::None;
    Colour cycleColour = Colour::None;
    bool markedAtBirth = false; ///< CMS: it came into Old during the cycle that coloured it
    uint8_t age = 0;
    uint8_t copies = 0; ///< to a survivor space
    WorkerId movedBy{};
    Placement placement = Placement::Eden;
    std::optional<CopyReason> promotedBecause; ///< empty if a full collection took it to Old
    bool selfForwarded = false;                ///< its promotion failed in the collection under way
    bool predatesRecording = false;            ///< found by a heap walk, so its birth and earlier life are unknown

    Bytes size() const { return wordSize * words; }
    uint64_t key() const { return number(id); }
};

/// A stretch of memory that holds something.
struct Block {
    enum class Kind : uint8_t {
        Object,
        Forwarded, ///< the place that `object` was copied from; it holds the forwarding pointer
        Filler,
        Contested, ///< a copy of `object` that two workers are racing to install
        Hole,      ///< on a free list
    };
    Ref at;
    uint32_t words;
    ObjectId object; ///< None for a filler
    TypeId type;
    Kind kind;

    Range range() const { return {at, at + wordSize * words}; }
    uint64_t key() const { return Address(at).offset(); }
};

constexpr uint64_t pairKey(uint32_t high, uint32_t low) {
    return uint64_t(high) << 32 | low;
}

/// A reference that is not null. It names the object, so it stays right while the object moves.
struct Edge {
    ObjectId holder;
    uint32_t offset;
    ObjectId target;

    uint64_t key() const { return pairKey(number(holder), offset); }
};

/// A primitive instance field that has been written; the others are zero.
struct FieldValue {
    ObjectId holder;
    uint32_t offset;
    uint64_t bits; ///< the field's bytes, zero-extended

    uint64_t key() const { return pairKey(number(holder), offset); }
};

struct SceneRoot {
    RootId id;
    RootName name;
    ObjectId target; ///< None if it is null

    uint64_t key() const { return pairKey(number(id.group), id.index); }
};

struct DirtyCard {
    CardId card;
    bool precleaned = false; ///< CMS has rescanned it since the last store, but a young collection still must

    uint64_t key() const { return number(card); }
};

struct Hole {
    uint32_t words;
    Ref at;

    Bytes size() const { return wordSize * words; }
    uint64_t key() const { return pairKey(words, number(at)); }
};

/// A card that may point into the region.
struct RememberedCard {
    SpaceId region;
    CardId card;

    uint64_t key() const { return pairKey(number(region), number(card)); }
};

struct RankedRegion {
    SpaceId region;
    Bytes live;
    Bytes garbage;
    Duration predicted;
    std::optional<event::RegionVerdict> verdict; ///< in the latest mixed pause
};

/// An object in a thread's SATB buffer, or in a full one that waits for the marker.
struct SatbEntry {
    ObjectId object;
    ThreadId thread;

    uint64_t key() const { return number(object); }
};

struct SceneCycle {
    CycleKind kind;
    Phase phase;
    uint32_t number;
    /// From the initial mark to the end of CMS's sweep, or to G1's cleanup.
    bool coloured = true;
    Address sweptTo;
};

/// An entry of a worker's queue, which in marking is its mark stack. Later tickets are newer.
struct WorkEntry {
    WorkerId worker;
    uint32_t ticket;
    ObjectId object;

    uint64_t key() const { return pairKey(number(worker), ticket); }
};

struct SceneThread {
    ThreadId id;
    Symbol name;
    RootGroupId stack;
    bool daemon = false;
    Activity activity = Activity::Running; ///< Idle only in the step in which it ends
    std::optional<ThreadId> awaited;
    uint32_t line = 0;
};

struct SceneWorker {
    Activity activity = Activity::Idle;
    std::optional<CardId> card; ///< that it is scanning
};

/// A TLAB or a promotion buffer.
struct SceneBuffer {
    Actor owner;
    BufferKind kind;
    Range range;
    Address top;
};

/// One of Parallel Old's regions, from its summary to the end of the collection.
struct SceneRegion {
    Range range;
    Bytes live;
    std::optional<WorkerId> claimedBy;
};

struct SceneCollection {
    uint32_t number;
    CollectionKind kind;
    Cause cause;
    Phase phase = Phase::Safepoint;
    uint32_t threadsToStop = 0; ///< the world is stopped once this is 0
    bool ended = false;         ///< in its last step
};

struct Tenuring {
    uint32_t threshold = 0;
    uint32_t maximum = 0;
    Bytes desiredSurvivorSize;
    std::array<Bytes, 16> bytesOfAge; ///< after the last young collection; [0] is unused
    bool hotSpotKeepsAges = true;
};

struct Counters {
    uint32_t collections = 0; ///< begun so far; one that starts young and goes on as a full one counts once here
    uint32_t young = 0;
    uint32_t full = 0;
    Duration youngTime{};
    Duration fullTime{};
    std::optional<Cause> lastCause;
    uint32_t cycles = 0; ///< concurrent ones, begun so far; their pauses are neither young nor full
    uint32_t cyclePauses = 0;
    Duration cyclePauseTime{};

    void addPause(CollectionKind kind, Duration pause);
};

/// The heap at one step: a value, made by folding events, and cheap to copy. Views draw it and never see the live heap.
struct Scene {
    std::shared_ptr<const Catalog> catalog;
    CollectorId collector = CollectorId::Serial;
    Bytes cardSize;
    Duration time{};
    /// False in a stretch at full speed: then only spaces, threads, tenuring and counters are known, and time is real.
    bool detailed = true;

    std::vector<SpaceState> spaces; ///< by SpaceId, in address order: Eden, S0, S1, Old; G1's regions; or a textbook's
    SharedSortedList<SceneObject> objects; ///< those of the runtime area too
    SharedSortedList<Block> blocks;
    SharedSortedList<Edge> edges;
    SharedSortedList<FieldValue> fields;
    SharedSortedList<SceneRoot> roots;
    SharedSortedList<DirtyCard> dirtyCards;
    SharedSortedList<WorkEntry> work;
    std::vector<SceneThread> threads;
    std::vector<SceneWorker> workers;
    std::vector<SceneBuffer> buffers;
    std::vector<SceneRegion> regions;
    std::optional<Address> densePrefixEnd;
    std::optional<Address> cursor; ///< a textbook algorithm's scan pointer, or how far it has swept

    std::optional<SceneCycle> cycle;
    Bytes cycleThreshold; ///< the use of Old at which a cycle starts; zero if the collector has none
    std::array<Activity, 2> concurrentActivity{}; ///< of concurrentMarker and refiner
    // CMS
    SharedSortedList<Hole> holes; ///< by size, the smallest first
    SharedSortedList<DirtyCard> modUnion;
    // G1
    Bytes edenTarget;                     ///< zero under any other collector
    std::vector<RegionFacts> regionFacts; ///< by SpaceId
    SharedSortedList<RememberedCard> remembered;
    std::vector<RankedRegion> ranking; ///< the candidates for mixed collections, the best first
    SharedSortedList<SatbEntry> satb;

    MetaspaceState metaspace;
    BarrierOff barrierOff = BarrierOff::None;
    std::optional<ThreadId> handThread; ///< that acts for the user

    std::optional<SceneCollection> collection;
    bool marking = false;   ///< a full collection's colours are valid
    uint32_t colouring = 1; ///< goes up to wipe all colours at once
    Tenuring tenuring;
    Counters counters;

    /// Changes whenever objects, edges or roots do; two scenes of one run with the same value have the same garbage.
    uint64_t graphVersion = 0;

    const SceneObject* object(ObjectId id) const { return objects.find(number(id)); }
    const SceneRoot* root(RootId id) const { return roots.find(pairKey(number(id.group), id.index)); }
    const SceneThread* thread(ThreadId id) const;
    /// The thread whose stack the group is, or null.
    const SceneThread* ownerOf(RootGroupId group) const;
    /// The block that covers the address, or null.
    const Block* blockAt(Address address) const;
    /// None for the runtime area.
    SpaceId spaceOf(Address address) const;
    const SpaceState& space(SpaceId id) const { return spaces[number(id)]; }

    ObjectId target(ObjectId holder, uint32_t offset) const;
    template <typename Visit>
    void forEachEdgeFrom(ObjectId holder, Visit visit) const {
        edges.forEach(pairKey(number(holder), 0), pairKey(number(holder) + 1, 0), visit);
    }
    size_t queueLength(WorkerId worker) const;

    /// While marking, every object in the heap has a colour. In a young collection the copies have one. In a cycle,
    /// those that it marks have one: CMS's Old, and what lies below G1's TAMS.
    Colour colourOf(const SceneObject& object) const;
    /// Whether the cycle under way will spare the object: it is grey or black, or under G1 lies above TAMS in Old. If
    /// it is also unreachable, it is floating garbage.
    bool sparedByCycle(const SceneObject& object) const;

    bool hasRegions() const { return edenTarget != 0_B; }
    bool hasGenerations() const { return !isTextbook(collector); }
    bool countsReferences() const { return collector == CollectorId::ReferenceCounting; }
    /// Whether a cycle would mark what lies there.
    bool inCycleScope(Address address) const { return hasGenerations() ? hasCards(address) : address >= heapStart; }
    Bytes largestHole() const;

    /// Whether the card of this address is ever scanned.
    bool hasCards(Address address) const;
    CardId cardOf(Address inOld) const;
    Range rangeOf(CardId card) const;
    bool isDirty(CardId card) const { return dirtyCards.find(number(card)) != nullptr; }

    bool worldStopped() const { return collection && collection->threadsToStop == 0; }
    HeapUsage usage() const;

private:
    Address firstCard() const { return hasRegions() ? heapStart : spaces.back().bottom; }
    Colour cycleColourOf(const SceneObject& object) const;
};

/// With an Eden target the spaces are G1's regions. Then all survivors count as S1, and Old has what young leaves.
HeapUsage usageOf(std::span<const SpaceState> spaces, Bytes edenTarget);

} // namespace gclab
