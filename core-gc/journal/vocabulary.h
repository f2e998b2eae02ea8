#pragma once

// The words that events, scenes and logs share.

#include "core-gc/base/ids.h"
#include "core-gc/heap/address.h"

#include <span>

namespace gclab {

enum class SpaceKind : uint8_t { Eden, Survivor, Old };

/// A space as the collector reports it.
struct SpaceState {
    SpaceKind kind = SpaceKind::Eden;
    uint8_t survivorNumber = 0; ///< S0 or S1
    bool isToSpace = false;     ///< of the two survivors, the one that the next copies go to
    Address bottom;
    Address top; ///< where the next object goes
    Address end; ///< of the committed part
    Bytes maximum;

    Bytes used() const { return top - bottom; }
    Bytes capacity() const { return end - bottom; }
    Range committed() const { return {bottom, end}; }
    bool operator==(const SpaceState&) const = default;
};

enum class CollectionKind : uint8_t {
    DefNew, ///< Serial's young collection
    ParNew,
    ParallelScavenge,
    SerialOld, ///< the whole heap in four passes
    ParallelOld,
};

constexpr bool isYoung(CollectionKind kind) {
    return kind <= CollectionKind::ParallelScavenge;
}

enum class Cause : uint8_t { AllocationFailure, SystemGc, Ergonomics };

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
    Compact, ///< Parallel Old's workers adjust and move, region by region
    Resize,  ///< reset the cards, and grow or shrink the generations
};

/// The phases of a collection, in the ribbon's order.
std::span<const Phase> phasesOf(CollectionKind kind);

/// Who acts in a step, and who has a lane in the timeline. A serial collector has the one worker 0.
struct Actor {
    enum class Kind : uint8_t { Thread, Worker };
    Kind kind = Kind::Thread;
    uint32_t index = 0;

    static constexpr Actor of(ThreadId thread) { return {Kind::Thread, number(thread)}; }
    static constexpr Actor of(WorkerId worker) { return {Kind::Worker, number(worker)}; }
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
    RuntimeArea,    ///< outside the heap; never a step
};

/// Why a live young object went where it went.
enum class CopyReason : uint8_t {
    Survives,     ///< to the to-space: its age is below the threshold, and there is room
    OldEnough,    ///< to Old: its age has reached the threshold
    Overflow,     ///< to Old: it does not fit the to-space
    AlwaysTenure, ///< to Old: -XX:+AlwaysTenure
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
    bool onDirtyCard = false;
};

enum class BufferKind : uint8_t { Tlab, SurvivorPlab, OldPlab };

} // namespace gclab
