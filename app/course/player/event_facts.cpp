#include "app/course/player/event_facts.h"

#include "app/course/player/heap_facts.h"

#include <array>

namespace gclab::course {
namespace {

using namespace event;

template <typename Event>
constexpr const char* nameOf = "";
// clang-format off
#define GCLAB_NAME(Event, name) template <> constexpr const char* nameOf<Event> = name;
GCLAB_NAME(Allocated, "allocated") GCLAB_NAME(ReferenceStored, "stored") GCLAB_NAME(RootAssigned, "assigned")
GCLAB_NAME(Printed, "printed") GCLAB_NAME(Thrown, "thrown") GCLAB_NAME(Uncaught, "uncaught")
GCLAB_NAME(TlabTaken, "tlab-taken") GCLAB_NAME(AllocationFailed, "allocation-failed")
GCLAB_NAME(HeapExhausted, "out-of-memory") GCLAB_NAME(CollectionRequested, "requested")
GCLAB_NAME(ThreadStarted, "thread-started") GCLAB_NAME(ThreadParked, "parked") GCLAB_NAME(RunFinished, "end")
GCLAB_NAME(CollectionBegan, "collection") GCLAB_NAME(ThreadArrived, "safepoint") GCLAB_NAME(PhaseBegan, "phase")
GCLAB_NAME(FullCollectionChosen, "full") GCLAB_NAME(CollectionEnded, "collected") GCLAB_NAME(SpaceResized, "resized")
GCLAB_NAME(GuaranteeChecked, "guarantee") GCLAB_NAME(CardScanned, "card-scanned") GCLAB_NAME(ObjectCopied, "copied")
GCLAB_NAME(ForwardingFollowed, "forwarded") GCLAB_NAME(PromotionFailed, "promotion-failed")
GCLAB_NAME(CardKeptDirty, "card-kept") GCLAB_NAME(YoungCleared, "young-cleared") GCLAB_NAME(SurvivorsSwapped, "swapped")
GCLAB_NAME(ThresholdSet, "threshold-set") GCLAB_NAME(PlabTaken, "plab-taken") GCLAB_NAME(RaceLost, "race-lost")
GCLAB_NAME(WorkStolen, "stolen") GCLAB_NAME(WorkersTerminated, "workers-done") GCLAB_NAME(ObjectMarked, "marked")
GCLAB_NAME(ObjectScanned, "scanned") GCLAB_NAME(MarkingEnded, "marking-ended") GCLAB_NAME(DeadSpaceKept, "dead-kept")
GCLAB_NAME(AddressPlanned, "planned") GCLAB_NAME(ReferencesAdjusted, "adjusted") GCLAB_NAME(ObjectSlid, "slid")
GCLAB_NAME(CompactionEnded, "compacted") GCLAB_NAME(RegionSummarised, "summarised")
GCLAB_NAME(DensePrefixChosen, "dense-prefix") GCLAB_NAME(RegionClaimed, "region-claimed")
GCLAB_NAME(CycleTriggered, "cycle") GCLAB_NAME(CyclePhaseBegan, "phase") GCLAB_NAME(CardRescanned, "card-rescanned")
GCLAB_NAME(SatbDrained, "satb-drained") GCLAB_NAME(CycleMarkingEnded, "marking-ended") GCLAB_NAME(RunSwept, "swept")
GCLAB_NAME(CycleEnded, "cycle-ended") GCLAB_NAME(CycleAbandoned, "cycle-abandoned")
GCLAB_NAME(EdenRegionTaken, "region-taken") GCLAB_NAME(CardRefined, "card-refined")
GCLAB_NAME(RegionConsidered, "region-considered") GCLAB_NAME(CollectionSetChosen, "collection-set")
GCLAB_NAME(CollectionSetFreed, "regions-freed") GCLAB_NAME(HumongousReclaimed, "humongous-freed")
GCLAB_NAME(EmptyRegionFreed, "empty-region-freed") GCLAB_NAME(RegionsRanked, "ranked")
GCLAB_NAME(YoungTargetSet, "young-target") GCLAB_NAME(ReferenceDiscovered, "reference-listed")
GCLAB_NAME(SoftReferenceKept, "soft-kept") GCLAB_NAME(ReferenceProcessed, "reference-decided")
GCLAB_NAME(MilestoneReached, "milestone") GCLAB_NAME(StringTablePruned, "strings-pruned")
GCLAB_NAME(ClassLoaded, "class-loaded") GCLAB_NAME(ClassesUnloaded, "classes-unloaded")
GCLAB_NAME(MetadataLimitReached, "metadata-limit") GCLAB_NAME(ObjectLost, "lost") GCLAB_NAME(ObjectFreed, "freed")
#undef GCLAB_NAME
    // clang-format on

    template <typename... Events>
    constexpr std::array<const char*, sizeof...(Events)> namesOf(std::type_identity<std::variant<Events...>>) {
    return {nameOf<Events>...};
}
constexpr auto names = namesOf(std::type_identity<Headline>());

template <typename Enum>
using Words = std::initializer_list<std::pair<Enum, const char*>>;

template <typename Enum>
QString wordAmong(Enum value, Words<Enum> words) {
    for (const auto& [each, word] : words)
        if (each == value) return word;
    return "other";
}

// clang-format off
QString wordOf(Placement value) {
    using enum Placement;
    return wordAmong(value, {{Eden, "eden"}, {Tlab, "tlab"}, {OutsideTlab, "outside-tlab"}, {FromSpace, "from-space"},
        {Pretenured, "pretenured"}, {LargerThanEden, "larger-than-eden"}, {HalfOfEden, "half-of-eden"},
        {YoungIsFull, "young-is-full"}, {Humongous, "humongous"}, {Top, "top"}, {Hole, "hole"}});
}
QString wordOf(CopyReason value) {
    using enum CopyReason;
    return wordAmong(value, {{Survives, "survives"}, {OldEnough, "old-enough"}, {Overflow, "overflow"},
        {AlwaysTenure, "always-tenure"}, {AlreadyOld, "already-old"}});
}
QString wordOf(FullReason value) {
    using enum FullReason;
    return wordAmong(value, {{Requested, "requested"}, {GuaranteeFailed, "guarantee"},
        {FullReason::PromotionFailed, "promotion-failed"}, {RequestTooLarge, "request-too-large"},
        {Pretenured, "pretenured"}, {OldNearlyFull, "old-nearly-full"}, {OldGrew, "old-grew"},
        {YoungStillFull, "young-still-full"}, {PromotionOutlook, "promotion-outlook"}, {NoFreeRegion, "no-free-region"},
        {Metadata, "metadata"}, {LastAttempt, "last-attempt"}});
}
QString wordOf(ResizeReason value) {
    using enum ResizeReason;
    return wordAmong(value, {{Demand, "demand"}, {PauseGoal, "pause-goal"}, {ThroughputGoal, "throughput-goal"},
        {Footprint, "footprint"}});
}
QString wordOf(CycleTrigger value) {
    using enum CycleTrigger;
    return wordAmong(value, {{Occupancy, "occupancy"}, {Bootstrap, "bootstrap"}, {Prediction, "prediction"},
        {Guarantee, "guarantee"}, {Requested, "requested"}, {Metadata, "metadata"}});
}
QString wordOf(RegionVerdict value) {
    using enum RegionVerdict;
    return wordAmong(value, {{TakenForMinimum, "taken-for-minimum"}, {TakenInTime, "taken-in-time"},
        {LeftNoTime, "left-no-time"}, {LeftAtLimit, "left-at-limit"}, {LeftNotWorthIt, "left-not-worth-it"}});
}
QString wordOf(ReferenceFate value) {
    using enum ReferenceFate;
    return wordAmong(value, {{ReferentIsLive, "live"}, {Cleared, "cleared"}, {ClearedForRoom, "cleared-for-room"},
        {Revived, "revived"}});
}
QString wordOf(Milestone value) {
    using enum Milestone;
    return wordAmong(value, {{FinalizerRegistered, "finalizer-registered"}, {Enqueued, "enqueued"},
        {FinalizeBegins, "finalize-begins"}, {FinalizeEnded, "finalize-ended"}, {Interned, "interned"}});
}
QString wordOf(CardEffect value) {
    using enum CardEffect;
    return wordAmong(value, {{OutsideOld, "outside-old"}, {Dirtied, "dirtied"}, {AlreadyDirty, "already-dirty"},
        {SameRegion, "same-region"}, {CardEffect::BarrierOff, "barrier-off"}});
}
QString wordOf(MarkingEffect value) {
    using enum MarkingEffect;
    return wordAmong(value, {{None, "none"}, {SavedOldValue, "saved-old-value"}, {NothingToSave, "nothing-to-save"},
        {WillRescan, "will-rescan"}, {Shaded, "shaded"}, {MarkingEffect::BarrierOff, "barrier-off"}});
}
// clang-format on
using course::wordOf;

/// Turns a field of an event into a fact, if it is of a type that lessons know.
class FactWriter {
public:
    FactWriter(Facts& facts, const HeapFacts& heap) : facts_(facts), heap_(heap) {}

    template <typename Field>
    void add(const char* name, const Field& field) {
        if constexpr (std::is_same_v<Field, bool>)
            facts_[name] = {field};
        else if constexpr (std::is_arithmetic_v<Field>)
            facts_[name] = {Quantity{double(field)}};
        else if constexpr (requires { wordOf(field); })
            facts_[name] = {wordOf(field)};
        else
            static_assert(std::is_enum_v<Field>, "Lessons may rely on this field, so its new type needs an add().");
    }
    template <size_t Size>
    void add(const char* name, const std::array<char, Size>& text) {
        facts_[name] = {QString::fromUtf8(text.data())};
    }
    void add(const char* name, Bytes size) { facts_[name] = sizeValue(size); }
    void add(const char* name, Duration duration) { facts_[name] = timeValue(duration); }
    void add(const char* name, Ref address) { facts_[name] = addressValue(address); }
    void add(const char* name, CardId card) { facts_[name] = countValue(number(card)); }
    void add(const char* name, WorkerId worker) { facts_[name] = countValue(number(worker)); }
    void add(const char* name, ObjectId object) { facts_[name] = heap_.object(object); }
    void add(const char* name, SpaceId space) { facts_[name] = heap_.space(space); }
    void add(const char* name, Symbol text) { facts_[name] = {QString::fromStdString(heap_.catalog().text(text))}; }
    void add(const char* name, TypeId type) {
        facts_[name] = {QString::fromStdString(heap_.catalog().type(type).name)};
    }
    void add(const char*, const Referrer& referrer) {
        add("holder", referrer.holder);
        add("viaCard", referrer.onDirtyCard);
        add("viaSatb", referrer.fromSatbBuffer);
    }

private:
    Facts& facts_;
    const HeapFacts& heap_;
};

template <typename Event>
void addFields(const Event& e, FactWriter& writer) {
    // clang-format off
#define F(field) if constexpr (requires { e.field; }) writer.add(#field, e.field);
    F(object) F(holder) F(referent) F(referrer) F(type) F(length) F(size) F(limit) F(placement) F(before) F(after)
    F(effect) F(marking) F(card) F(text) F(exception) F(message) F(edenFree) F(oldFree) F(status) F(kind) F(phase)
    F(count) F(total) F(reason) F(needed) F(available) F(usedBefore) F(usedAfter) F(promoted) F(pause) F(space)
    F(measured) F(goal) F(expected) F(youngUsed) F(passed) F(objects) F(youngReferences) F(from) F(to) F(age)
    F(threshold) F(largestHole) F(freed) F(survived) F(desired) F(victim) F(steals) F(references) F(liveObjects)
    F(deadObjects) F(floatingObjects) F(live) F(dead) F(floating) F(changed) F(moved) F(deadKept) F(regions)
    F(inDensePrefix) F(trigger) F(used) F(entries) F(duration) F(programSpeed) F(cores) F(concurrentThreads) F(region)
    F(firstTarget) F(verdict) F(garbage) F(predicted) F(timeLeft) F(edenRegions) F(survivorRegions) F(oldRegions)
    F(failedRegions) F(copied) F(candidates) F(tooLive) F(reclaimable) F(removed) F(kept) F(classes) F(isMaximum)
#undef F
    // clang-format on
}

} // namespace

const QStringList& eventNames() {
    static const QStringList all = [] {
        QStringList list(names.begin(), names.end());
        list.removeAll("");
        list.removeDuplicates();
        return list;
    }();
    return all;
}

QLatin1String eventName(const event::Headline& headline) {
    return QLatin1String(names[headline.index()]);
}

Facts factsOf(const Happening& happening, uint32_t collection, const HeapFacts& heap) {
    Facts facts{{"line", countValue(happening.line)},
                {"time", timeValue(happening.time)},
                {"collection", countValue(collection)}};
    if (happening.actor.kind == Actor::Kind::Worker) facts["worker"] = countValue(happening.actor.index);
    FactWriter writer(facts, heap);
    std::visit([&](const auto& each) { addFields(each, writer); }, happening.headline);
    for (const char* name : {"object", "holder", "phase", "text", "region", "space", "card", "collection"})
        if (facts.contains(name)) facts.try_emplace("subject", facts[name]);
    return facts;
}

// clang-format off
QString wordOf(Phase phase) {
    using enum Phase;
    return wordAmong(phase, {{Safepoint, "safepoint"}, {Roots, "roots"}, {Cards, "cards"}, {Copy, "copy"},
        {Swap, "swap"}, {Mark, "mark"}, {Plan, "plan"}, {Summary, "summary"}, {Adjust, "adjust"}, {Move, "move"},
        {Compact, "compact"}, {Resize, "resize"}, {References, "references"}, {CollectionSet, "collection-set"},
        {RememberedSets, "remembered-sets"}, {FreeRegions, "free-regions"}, {InitialMark, "initial-mark"},
        {RootRegions, "root-regions"}, {ConcurrentMark, "concurrent-mark"}, {Preclean, "preclean"},
        {AbortablePreclean, "abortable-preclean"}, {Remark, "remark"}, {Sweep, "sweep"}, {Reset, "reset"},
        {Cleanup, "cleanup"}, {Mixed, "mixed"}, {Flip, "flip"}, {MarkSlice, "slice"}});
}
QString wordOf(SpaceKind kind) {
    using enum SpaceKind;
    return wordAmong(kind, {{Eden, "eden"}, {Survivor, "survivor"}, {Old, "old"}, {Humongous, "humongous"},
        {HumongousTail, "humongous"}, {Free, "free"}, {Whole, "heap"}, {Half, "half"}});
}
QString wordOf(CollectionKind kind) {
    using enum CollectionKind;
    return wordAmong(kind, {{DefNew, "young"}, {ParNew, "young"}, {ParallelScavenge, "young"}, {G1Young, "young"},
        {G1Mixed, "mixed"}, {SerialOld, "full"}, {ParallelOld, "full"}, {CmsInitialMark, "initial-mark"},
        {CmsRemark, "remark"}, {G1Remark, "remark"}, {G1Cleanup, "cleanup"}, {MarkSweep, "full"},
        {Semispace, "full"}, {MarkCompact, "full"}, {Slice, "slice"}});
}
QString wordOf(Colour colour) {
    using enum Colour;
    return wordAmong(colour, {{None, "none"}, {White, "white"}, {Grey, "grey"}, {Black, "black"}});
}
QString wordOf(ReferenceKind kind) {
    using enum ReferenceKind;
    return wordAmong(kind, {{None, "none"}, {Soft, "soft"}, {Weak, "weak"}, {Final, "final"}, {Phantom, "phantom"}});
}
// clang-format on

} // namespace gclab::course
