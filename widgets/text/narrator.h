#pragma once

#include "widgets/text/names.h"
#include "widgets/text/narration.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

namespace gclab {

/// The words for each headline. The scene is the one after the event. A reason is made of whole sentences, so that each
/// can be translated alone; arguments are filled in one pass, so that a "%1" in the user's text stays as it is.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)
public:
    explicit Narrator(const Moment& moment) : moment_(moment), scene_(moment.scene) {}

    Narration single() const;
    Narration folded() const;

    Narration operator()(const event::RunBegan& e) const;
    Narration operator()(const event::Allocated& e) const;
    Narration operator()(const event::ReferenceStored& e) const;
    Narration operator()(const event::ElementsCopied& e) const;
    Narration operator()(const event::RootAssigned& e) const;
    Narration operator()(const event::Printed& e) const;
    Narration operator()(const event::Thrown& e) const;
    Narration operator()(const event::Uncaught& e) const;
    Narration operator()(const event::Computed& e) const;
    Narration operator()(const event::TlabTaken& e) const;
    Narration operator()(const event::AllocationFailed& e) const;
    Narration operator()(const event::HeapExhausted& e) const;
    Narration operator()(const event::CollectionRequested& e) const;
    Narration operator()(const event::ThreadStarted& e) const;
    Narration operator()(const event::ThreadEnded& e) const;
    Narration operator()(const event::ThreadParked& e) const;
    Narration operator()(const event::RanAtFullSpeed& e) const;
    Narration operator()(const event::RecordingResumed& e) const;
    Narration operator()(const event::RunFinished& e) const;
    Narration operator()(const event::CollectionBegan& e) const;
    Narration operator()(const event::ThreadArrived& e) const;
    Narration operator()(const event::PhaseBegan& e) const;
    Narration operator()(const event::FullCollectionChosen& e) const;
    Narration operator()(const event::CollectionEnded& e) const;
    Narration operator()(const event::SpaceResized& e) const;
    Narration operator()(const event::GuaranteeChecked& e) const;
    Narration operator()(const event::CardScanned& e) const;
    Narration operator()(const event::ObjectCopied& e) const;
    Narration operator()(const event::ForwardingFollowed& e) const;
    Narration operator()(const event::PromotionFailed& e) const;
    Narration operator()(const event::CardKeptDirty& e) const;
    Narration operator()(const event::YoungCleared& e) const;
    Narration operator()(const event::SurvivorsSwapped& e) const;
    Narration operator()(const event::ThresholdSet& e) const;
    Narration operator()(const event::PlabTaken& e) const;
    Narration operator()(const event::CopyContested& e) const;
    Narration operator()(const event::RaceLost& e) const;
    Narration operator()(const event::WorkStolen& e) const;
    Narration operator()(const event::WorkersTerminated& e) const;
    Narration operator()(const event::ObjectMarked& e) const;
    Narration operator()(const event::ObjectScanned& e) const;
    Narration operator()(const event::MarkingEnded& e) const;
    Narration operator()(const event::DeadSpaceKept& e) const;
    Narration operator()(const event::AddressPlanned& e) const;
    Narration operator()(const event::ReferencesAdjusted& e) const;
    Narration operator()(const event::ObjectSlid& e) const;
    Narration operator()(const event::CompactionEnded& e) const;
    Narration operator()(const event::RegionSummarised& e) const;
    Narration operator()(const event::DensePrefixChosen& e) const;
    Narration operator()(const event::RegionClaimed& e) const;
    Narration operator()(const event::CycleTriggered& e) const;
    Narration operator()(const event::CyclePhaseBegan& e) const;
    Narration operator()(const event::CardRescanned& e) const;
    Narration operator()(const event::ModUnionSaved& e) const;
    Narration operator()(const event::AbortablePrecleanEnded& e) const;
    Narration operator()(const event::SatbDrained& e) const;
    Narration operator()(const event::CycleMarkingEnded& e) const;
    Narration operator()(const event::RunSwept& e) const;
    Narration operator()(const event::CycleEnded& e) const;
    Narration operator()(const event::CycleAbandoned& e) const;
    Narration operator()(const event::EdenRegionTaken& e) const;
    Narration operator()(const event::CardRefined& e) const;
    Narration operator()(const event::RegionConsidered& e) const;
    Narration operator()(const event::CollectionSetChosen& e) const;
    Narration operator()(const event::CollectionSetFreed& e) const;
    Narration operator()(const event::HumongousReclaimed& e) const;
    Narration operator()(const event::EmptyRegionFreed& e) const;
    Narration operator()(const event::RegionsRanked& e) const;
    Narration operator()(const event::YoungTargetSet& e) const;
    Narration operator()(const event::HeapResized& e) const;
    Narration operator()(const event::ReferenceDiscovered& e) const;
    Narration operator()(const event::SoftReferenceKept& e) const;
    Narration operator()(const event::ReferenceProcessed& e) const;
    Narration operator()(const event::MilestoneReached& e) const;
    Narration operator()(const event::StringTablePruned& e) const;
    Narration operator()(const event::ClassLoaded& e) const;
    Narration operator()(const event::ClassesUnloaded& e) const;
    Narration operator()(const event::MetadataLimitReached& e) const;
    Narration operator()(const event::ObjectLost& e) const;
    Narration operator()(const event::ActionRefused& e) const;
    Narration operator()(const event::Idled& e) const;
    Narration operator()(const event::ObjectFreed& e) const;

private:
    class Textbook;

    /// Empty unless a textbook algorithm needs other words than HotSpot's collectors.
    std::optional<Narration> underTextbook() const;
    /// The space of a textbook heap that the program allocates in.
    const SpaceState& inUse() const;
    QString holeReason(const event::Allocated& e) const;

    static QString sentences(const QString& first, const QString& second);

    QString who() const { return actorName(scene_, moment_.happening.actor); }
    QString worker(WorkerId id) const { return actorName(scene_, Actor::of(id)); }
    QString name(ObjectId object) const { return objectName(scene_, object); }
    QString text(Symbol symbol) const { return QString::fromStdString(scene_.catalog->text(symbol)); }
    QString spaceAt(Address address) const { return spaceNameAt(scene_, address); }
    Colour colourOf(ObjectId object) const;
    bool isIn(ObjectId object, SpaceKind kind) const;
    bool isYoungObject(ObjectId object) const;
    bool collectorIs(CollectionKind kind) const { return scene_.collection && scene_.collection->kind == kind; }
    const SpaceState& firstSpace(SpaceKind kind) const;
    QString survivorName(bool toSpace) const;

    QString placementReason(const event::Allocated& e) const;
    QString barrierReason(const event::ReferenceStored& e) const;
    /// Empty unless the store matters to a marking cycle.
    QString markingReason(const event::ReferenceStored& e) const;
    QString causeSentence(Cause cause) const;
    bool isG1() const { return scene_.hasRegions(); }
    /// Whether a marking step belongs to a concurrent cycle rather than to a full collection.
    bool inCycle() const { return scene_.cycle && !scene_.marking; }
    /// How the collector came to the object that the headline names.
    QString pointedToBy(const Referrer& referrer) const;
    /// "static Shop.recent", "Order #3.cart"
    QString slot(const Referrer& referrer) const;
    QString describe(const FoldedGroup& group) const;
    /// `objects` is "8,000 more byte[1008]".
    Narration summarise(const FoldedGroup& group, const QString& objects) const;

    const Moment& moment_;
    const Scene& scene_;
};

} // namespace gclab
