#pragma once

#include "core-gc/journal/events/event.h"
#include "core-gc/journal/scene/scene.h"
#include "core-gc/threads/mutator.h"

namespace gclab {

/// Counts from 0, the step before the program begins.
using StepNumber = uint64_t;

/// A step, or one part of a folded step that the user has opened.
struct Position {
    static constexpr uint32_t whole = UINT32_MAX;

    StepNumber step = 0;
    uint32_t part = whole; ///< from 0; `whole` shows the same scene as the last part

    auto operator<=>(const Position&) const = default;
};

/// Like happenings in a folded step: "8,000 more byte[1008]".
struct FoldedGroup {
    event::Headline example; ///< the latest of them
    uint32_t count;
    TypeId type; ///< of the objects concerned; fillerType if the event is about none
    uint32_t length;
    bool lengthsVary;
    Bytes bytes; ///< of those objects together
};

/// All that the window shows at one position.
struct Moment {
    Position position;
    Scene scene;                     ///< after the happening
    Happening happening;             ///< for a whole folded step, its last
    uint32_t parts = 1;              ///< of the step; more than 1 if it is folded
    std::vector<FoldedGroup> folded; ///< only for a whole folded step; the largest group first
};

struct CollectionRecord {
    uint32_t number;
    CollectionKind kind; ///< the one it ended as, or has reached
    Cause cause;
    StepNumber firstStep; ///< both are the step that sums up the stretch, for a collection at full speed
    StepNumber lastStep;  ///< so far
    Duration start;
    Duration end;
    bool ended;
};

/// A point of Visual GC's graphs.
struct Sample {
    StepNumber step;
    Duration time;
    HeapUsage usage;
    bool collecting;
    Bytes metaspace;
    uint32_t classesLoaded = 0;
    uint32_t classesUnloaded = 0;
};

/// A stretch of steps in which an actor did one thing.
struct Span {
    StepNumber firstStep;
    StepNumber endStep; ///< one past its last; equal to firstStep if it fell within one folded step
    Activity activity;
};

struct Lane {
    Actor actor;
    Symbol name;             ///< of a thread
    std::vector<Span> spans; ///< in order; idle stretches are left out
};

/// A piece of the program's output or of the GC log, as it was written.
struct TextRecord {
    uint64_t serial; ///< from 1
    StepNumber step; ///< the first step at which it is there
    Stream stream;
    uint32_t collection; ///< that a piece of the log belongs to; 0 if none
    std::string text;
};

enum class Landmark : uint8_t {
    Phase, ///< a step that opens a phase of a collection or a cycle, or the program's first step after a collection
    Collection, ///< the first step of a collection
    HandAction, ///< a step of the thread that acts for the user
};

/// Everything recorded of a run. The machine appends while one reader, on any thread, looks at any step: going back is
/// a keyframe plus replay. When it outgrows its memory cap it drops its oldest steps.
class History {
public:
    virtual ~History() = default;

    /// The steps that can be shown, both included. Step 0 is there from the start.
    virtual StepNumber firstStep() const = 0;
    virtual StepNumber lastStep() const = 0;

    /// The position is clamped to what there is. Costs a few milliseconds at most, and less when stepping forwards.
    virtual Moment at(Position position) const = 0;

    virtual std::optional<StepNumber> next(Landmark landmark, StepNumber after) const = 0;
    virtual std::optional<StepNumber> previous(Landmark landmark, StepNumber before) const = 0;
    /// For breakpoints: the first part of the step, from `from.part` on (from its start if that is `whole`), that
    /// matches.
    virtual std::optional<Position> find(Position from, FunctionRef<bool(const Happening&)> matches) const = 0;

    /// Empty if it has not begun, or is too old to be remembered.
    virtual std::optional<CollectionRecord> collection(uint32_t number) const = 0;
    /// Those that overlap the steps; if there are more than `most`, an even selection.
    virtual std::vector<CollectionRecord> collections(StepNumber first, StepNumber last, size_t most) const = 0;

    /// In order, up to the step. At most a few thousand: older ones are thinned, keeping their peaks and troughs.
    virtual std::vector<Sample> samples(StepNumber last) const = 0;

    /// Threads first, then workers. A lane with more than `most` spans in these steps gives an even selection.
    virtual std::vector<Lane> lanes(StepNumber first, StepNumber last, size_t most) const = 0;

    /// The text after that serial number, of which the latest megabyte or so is kept.
    virtual std::vector<TextRecord> textSince(uint64_t serial) const = 0;

    virtual Bytes memoryUsed() const = 0;
};

} // namespace gclab
