#pragma once

// The words that events, scenes and logs share.

#include "core-gc/base/ids.h"
#include "core-gc/heap/address.h"
#include "core-gc/options/options.h"

#include <optional>
#include <span>

namespace gclab {

/// Under G1 each region is a space, and changes its kind as it is used and freed.
/// A textbook algorithm has the Whole heap as one space, or two of Half.
enum class SpaceKind : uint8_t { Eden, Survivor, Old, Humongous, HumongousTail, Free, Whole, Half };

constexpr bool isOld(SpaceKind kind) {
    return kind == SpaceKind::Old || kind == SpaceKind::Humongous || kind == SpaceKind::HumongousTail;
}

/// A space as the collector reports it.
struct SpaceState {
    SpaceKind kind = SpaceKind::Eden;
    uint8_t survivorNumber = 0; ///< S0 or S1
    bool isToSpace = false;     ///< of the two survivors, the one that the next copies go to
    Address bottom;
    Address top; ///< where the next object goes
    Address end; ///< of the committed part
    Bytes maximum;
    /// Where nothing moves: `top` stays at `end`, and what is free lies in holes.
    bool hasFreeList = false;
    Bytes holes;

    Bytes used() const { return top - bottom - holes; }
    Bytes capacity() const { return end - bottom; }
    Range committed() const { return {bottom, end}; }
    bool operator==(const SpaceState&) const = default;
};

/// What G1 knows about a region beyond its SpaceState. An uncommitted region is Free and has no capacity.
struct RegionFacts {
    Address tams;              ///< while marking: the top when it began. Objects above count as live.
    std::optional<Bytes> live; ///< as the last cleanup counted it, plus all that has been added since
    bool inCollectionSet = false;

    bool operator==(const RegionFacts&) const = default;
};

enum class CollectionKind : uint8_t {
    DefNew, ///< Serial's young collection
    ParNew,
    ParallelScavenge,
    G1Young,
    G1Mixed,
    SerialOld, ///< the whole heap in four passes; also CMS's and G1's last resort
    ParallelOld,
    // Textbook algorithms
    MarkSweep,
    Semispace,
    MarkCompact,
    // The pauses of a concurrent cycle. G1's initial mark rides on a young pause.
    CmsInitialMark,
    CmsRemark,
    G1Remark,
    G1Cleanup,
    Slice, ///< of the incremental algorithm
};

constexpr bool isYoung(CollectionKind kind) {
    return kind <= CollectionKind::G1Mixed;
}
constexpr bool isCyclePause(CollectionKind kind) {
    return kind >= CollectionKind::CmsInitialMark;
}

enum class CycleKind : uint8_t { Cms, G1, Incremental };

enum class Cause : uint8_t {
    AllocationFailure,
    SystemGc,
    Ergonomics,
    CmsInitialMark,
    CmsFinalRemark,
    G1EvacuationPause,
    G1HumongousAllocation,
    G1Marking, ///< remark and cleanup, which the log gives no cause
    MetadataThreshold,
    LastDitch,
    Pacing, ///< enough has been allocated for the next slice
    User,   ///< asked for by hand
};

enum class Phase : uint8_t {
    Safepoint, ///< the threads stop, and the collector decides what to do
    Roots,     ///< copy what the roots point to
    Cards,     ///< copy what Old points to from its dirty cards
    Copy,      ///< copy what the copies point to, until nothing is left
    Swap,      ///< empty Eden and the from-space, swap the survivors, set the threshold
    Mark,
    Plan,    ///< Serial Old gives each live object its new address
    Summary, ///< Parallel Old counts live bytes per region and chooses the dense prefix
    Adjust,  ///< references are pointed at the new addresses
    Move,
    Compact,    ///< Parallel Old's workers adjust and move, region by region
    Resize,     ///< reset the cards, and grow or shrink the generations
    References, ///< decide about soft, weak, final and phantom references; passed over if there are none
    // A G1 pause:
    CollectionSet,  ///< choose the regions
    RememberedSets, ///< refine the queued cards, so that the sets are complete
    FreeRegions,
    Flip,      ///< the halves of a semispace heap swap roles
    MarkSlice, ///< of the incremental algorithm
               // A concurrent cycle:
    InitialMark,
    RootRegions,
    ConcurrentMark,
    Preclean,
    AbortablePreclean,
    Remark,
    Sweep,
    Reset,
    Cleanup,
    Mixed,
};

/// The phases of a collection, in the ribbon's order.
std::span<const Phase> phasesOf(CollectionKind kind);
/// For the pause of a cycle, the function above gives these too, and Scene::cycle has the current one.
std::span<const Phase> phasesOf(CycleKind kind);

/// The concurrent thread of CMS or G1, where it acts as a worker: it has a mark stack.
inline constexpr WorkerId concurrentMarker{maxGcWorkers};
/// G1's refinement thread.
inline constexpr WorkerId refiner{maxGcWorkers + 1};

/// Who acts in a step, and who has a lane in the timeline. A serial collector has the one worker 0.
struct Actor {
    enum class Kind : uint8_t { Thread, Worker, Concurrent };
    Kind kind = Kind::Thread;
    uint32_t index = 0;

    static constexpr Actor of(ThreadId thread) { return {Kind::Thread, number(thread)}; }
    static constexpr Actor of(WorkerId worker) {
        return {worker < concurrentMarker ? Kind::Worker : Kind::Concurrent, number(worker)};
    }
    constexpr auto operator<=>(const Actor&) const = default;
};

enum class Activity : uint8_t {
    Idle, ///< a worker between collections, or out of work; a thread that has ended
    // Program threads:
    Running,
    Stopped, ///< at a safepoint
    Sleeping,
    Joining,
    Blocked, ///< waits to enter a monitor
    Waiting, ///< in Object.wait()
    // Workers:
    Roots,
    Cards,
    Copying,
    Stealing,
    Marking,
    Planning,
    Adjusting,
    Moving,
    Finishing,
    // Concurrent threads also mark, and:
    Precleaning,
    Sweeping,
    Refining,
};

enum class Colour : uint8_t { None, White, Grey, Black };

/// Why a new object went where it went.
enum class Placement : uint8_t {
    Eden,
    Tlab,           ///< in the thread's own buffer in Eden
    OutsideTlab,    ///< in Eden; it missed the buffer, whose rest is too much to waste, or is larger than a buffer
    FromSpace,      ///< Eden is still full after a full collection, so allocation spills into the from-space
    Pretenured,     ///< in Old: at least PretenureSizeThreshold (`limit`)
    LargerThanEden, ///< in Old: larger than Eden (`limit`)
    HalfOfEden,     ///< in Old under Parallel: it did not fit, and is at least half of Eden (`limit`)
    YoungIsFull,    ///< in Old: collecting did not, or would not, make room in Eden
    Humongous,      ///< G1: over half a region (`limit`), so it gets regions of its own
    Top,            ///< a textbook algorithm moves its top pointer
    Hole,           ///< or takes a hole, of `limit`
    RuntimeArea,    ///< outside the heap; never a step
};

/// Why a live young object went where it went.
enum class CopyReason : uint8_t {
    Survives,     ///< to the to-space: its age is below the threshold, and there is room
    OldEnough,    ///< to Old: its age has reached the threshold
    Overflow,     ///< to Old: it does not fit the to-space
    AlwaysTenure, ///< to Old: -XX:+AlwaysTenure
    AlreadyOld,   ///< G1: from one old region to another, in a mixed collection
};

struct RootId {
    RootGroupId group{};
    uint32_t index = 0;

    bool operator==(const RootId&) const = default;
};

/// The reference through which the collector came to an object: a root if there is no holder.
struct Referrer {
    ObjectId holder = ObjectId::None;
    uint32_t offset = 0; ///< of the slot in the holder
    RootId root;
    bool onDirtyCard = false;    ///< under G1, on a card of a remembered set
    bool fromSatbBuffer = false; ///< then neither holder nor root means anything
};

/// The method area: Metaspace, or JDK 7's permanent generation.
struct MetaspaceState {
    Bytes used;
    Bytes threshold; ///< reaching it causes a collection
    Bytes maximum;   ///< zero if there is none
    uint32_t loaded = 0;
    uint32_t unloaded = 0;
    bool permGen = false;

    bool operator==(const MetaspaceState&) const = default;
};

enum class BufferKind : uint8_t { Tlab, SurvivorPlab, OldPlab };

} // namespace gclab
