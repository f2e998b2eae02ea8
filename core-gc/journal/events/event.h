#pragma once

#include "core-gc/journal/events/collector_events.h"
#include "core-gc/journal/events/cycle_events.h"
#include "core-gc/journal/events/lifetime_events.h"
#include "core-gc/journal/events/program_events.h"
#include "core-gc/journal/events/quiet_events.h"

#include <variant>

namespace gclab {
namespace event {

/// The one thing in a step that is worth a sentence. Events carry reasons and numbers, never text.
using Headline =
    std::variant<RunBegan, Allocated, ReferenceStored, ElementsCopied, RootAssigned, Printed, Thrown, Uncaught,
                 Computed, TlabTaken, AllocationFailed, HeapExhausted, CollectionRequested, ThreadStarted, ThreadEnded,
                 ThreadParked, RanAtFullSpeed, RecordingResumed, RunFinished, CollectionBegan, ThreadArrived,
                 PhaseBegan, FullCollectionChosen, CollectionEnded, SpaceResized, GuaranteeChecked, CardScanned,
                 ObjectCopied, ForwardingFollowed, PromotionFailed, CardKeptDirty, YoungCleared, SurvivorsSwapped,
                 ThresholdSet, PlabTaken, CopyContested, RaceLost, WorkStolen, WorkersTerminated, ObjectMarked,
                 ObjectScanned, MarkingEnded, DeadSpaceKept, AddressPlanned, ReferencesAdjusted, ObjectSlid,
                 CompactionEnded, RegionSummarised, DensePrefixChosen, RegionClaimed, CycleTriggered, CyclePhaseBegan,
                 CardRescanned, ModUnionSaved, AbortablePrecleanEnded, SatbDrained, CycleMarkingEnded, RunSwept,
                 CycleEnded, CycleAbandoned, EdenRegionTaken, CardRefined, RegionConsidered, CollectionSetChosen,
                 CollectionSetFreed, HumongousReclaimed, EmptyRegionFreed, RegionsRanked, YoungTargetSet, HeapResized,
                 ReferenceDiscovered, SoftReferenceKept, ReferenceProcessed, MilestoneReached, StringTablePruned,
                 ClassLoaded, ClassesUnloaded, MetadataLimitReached, ObjectLost, ActionRefused, Idled, ObjectFreed>;

using Quiet =
    std::variant<Allocated, SpaceChanged, RangeFreed, FillerPlaced, SlotChanged, FieldWritten, AgeReset, CardsChanged,
                 RootsTruncated, RootChanged, ThreadAdded, ActivityChanged, BufferChanged, WorkPushed, WorkPopped,
                 CopyScanned, AgeCounted, TenuringChanged, WorldResumed, HoleMade, CardPrecleaned, ModUnionChanged,
                 RegionChanged, Remembered, RememberedSetCleared, RegionListed, SatbSaved, SatbTaken, TargetsChanged,
                 MetaspaceChanged, CycleClosed, CountChanged, ObjectShaded, CursorMoved>;

} // namespace event

/// A headline with its circumstances.
struct Happening {
    event::Headline headline;
    Actor actor;
    uint32_t line = 0; ///< of the user's source: the actor's, or that of the thread which caused the collection
    Duration time{};
};

} // namespace gclab
