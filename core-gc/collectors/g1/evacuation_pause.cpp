#include "core-gc/collectors/g1/evacuation_pause.h"

#include "core-gc/collect/copying/parallel_evacuation.h"
#include "core-gc/collect/verifier.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

/// A humongous array with more cards in its remembered set is not worth checking.
constexpr size_t mostCardsForEagerReclaim = 4;

enum class Fate : uint8_t { Stays, Evacuated, FreedUnlessFound };

/// The collection set, as the Evacuator's scope.
class RegionScope {
public:
    static constexpr bool holdsOnlyYoung = false;

    RegionScope(G1Heap& heap, std::span<std::atomic<Fate>> fates)
        : regions_(&heap.regions), remembered_(&heap.remembered), fates_(fates.data()) {}

    /// Every reference that the pause meets comes through here, which is how a humongous array is found to be in use.
    bool contains(Ref object) const {
        if (object < heapStart.ref()) return false;
        std::atomic<Fate>& fate = fates_[regions_->indexOf(object)];
        const Fate seen = fate.load(std::memory_order_relaxed);
        if (seen == Fate::FreedUnlessFound) [[unlikely]]
            fate.store(Fate::Stays, std::memory_order_relaxed);
        return seen == Fate::Evacuated;
    }
    bool isYoung(Ref object) const { return regions_->at(object).isYoung(); }
    bool isKnownDead(Ref object) const { return regions_->isKnownDead(object); }

    bool remember(Address slot, Ref target) const {
        if (const Region& source = regions_->at(slot); source.isOld() && !source.inCollectionSet)
            remembered_->remember(slot, target, true);
        return false;
    }

private:
    Regions* regions_;
    RememberedSets* remembered_;
    std::atomic<Fate>* fates_;
};

/// Survivor or old regions, taken from the free ones as they are needed.
class RegionDestination final : public Destination {
public:
    RegionDestination(G1Heap& heap, SpaceKind kind, uint32_t mostRegions, Region* first)
        : heap_(heap), kind_(kind), regionsLeft_(mostRegions), current_(first) {}

    Range claim(Bytes least, Bytes most) override {
        const std::scoped_lock lock(heap_.regions.mutex());
        Range room = current_ ? current_->claim(least, most) : Range();
        if (room.empty()) {
            fillCurrent(); // even if no other is to be had
            current_ = regionsLeft_ != 0 ? heap_.regions.take(kind_, true) : nullptr;
            if (current_ == nullptr) return {};
            --regionsLeft_;
            heap_.show();
            room = current_->claim(least, most);
        }
        claimed_ += room.size();
        return room;
    }

    void waste(Range range) override {
        heap_.machine.memory().fill(range);
        heap_.machine.heap().objectStarts().record(range.start, range.size());
    }
    void giveBack(Range) override {}

    Region* current() const { return current_; }
    Bytes claimed() const { return claimed_; }

private:
    void fillCurrent() {
        const Range rest = current_ ? current_->claim(minObjectSize, heap_.regions.regionSize()) : Range();
        if (rest.empty()) return;
        waste(rest);
        if (Recorder* recorder = heap_.machine.recorder()) recorder->add(event::FillerPlaced{rest});
    }

    G1Heap& heap_;
    SpaceKind kind_;
    uint32_t regionsLeft_;
    Region* current_;
    Bytes claimed_;
};

class EvacuationPause {
public:
    EvacuationPause(Collection& collection, G1Heap& heap, const EvacuationOrders& orders)
        : collection_(collection), machine_(heap.machine), heap_(heap), orders_(orders), memory_(machine_.memory()),
          fates_(heap.regions.size()) {}

    PauseOutcome run() {
        collection_.beginPhase(Phase::RememberedSets, heap_.barriers.gatherCards());
        heap_.barriers.refineAll();
        chooseFates();
        PauseOutcome outcome = copy();

        const auto staysInPlace = [&](Ref object) { return memory_.mark(object) == MarkWord::forwardingTo(object); };
        checkNothingIsLost(collection_,
                           [&](Ref object) { return fateOf(object) != Fate::Stays && !staysInPlace(object); });
        collection_.beginPhase(Phase::FreeRegions);
        freeCollectionSet(outcome);
        reclaimHumongous();
        return outcome;
    }

private:
    Fate fateOf(Ref object) const { return fates_[heap_.regions.indexOf(object)]; }

    void chooseFates() {
        for (const Region* region : orders_.collectionSet) fates_[number(region->id)] = Fate::Evacuated;
        const auto isCandidate = [&](const Region& region) {
            if (region.kind() != SpaceKind::Humongous) return false;
            // One that the marker covers may be on its stack.
            const Ref object = region.bottom().ref();
            const Layout& layout = memory_.layoutOf(object);
            return layout.elementSize != 0 && !layout.hasReferences() && region.tams == region.bottom() &&
                   heap_.remembered.cardCount(region) <= mostCardsForEagerReclaim;
        };
        for (const Region* region : heap_.regions.where(isCandidate))
            fates_[number(region->id)] = Fate::FreedUnlessFound;
    }

    /// The remembered sets are merged in the card table, which refinement has left clean, so no card is scanned twice.
    void gatherCards(EvacuationPlan& plan) {
        CardTable& cards = machine_.heap().cards();
        std::vector<bool> pointsIn(fates_.size());
        for (size_t i = 0; i < fates_.size(); ++i) {
            if (fates_[i] == Fate::Stays) continue;
            heap_.remembered.forEachCard(heap_.regions[i], [&](Address card) {
                if (heap_.regions.at(card).inCollectionSet) return;
                cards.dirty(card);
                pointsIn[heap_.regions.indexOf(card)] = true;
            });
        }
        for (size_t i = 0; i < pointsIn.size(); ++i)
            if (pointsIn[i] && heap_.regions[i].isOld()) plan.takeDirtyCards(machine_, heap_.regions[i].usedRange());
    }

    PauseOutcome copy() {
        if (heap_.promotionRegion && heap_.promotionRegion->inCollectionSet) heap_.promotionRegion = nullptr;
        RegionDestination survivor(heap_, SpaceKind::Survivor, orders_.maxSurvivorRegions, nullptr);
        RegionDestination old(heap_, SpaceKind::Old, UINT32_MAX, heap_.promotionRegion);
        const Scale& scale = machine_.plan().scale;
        const auto buffers = [&](Bytes wanted, bool givesUp) {
            const Bytes size = std::min(wanted, heap_.regions.regionSize() / 2);
            // A classroom's region holds too few objects to be cut into buffers.
            return BufferRules{.exclusive = false,
                               .size = size,
                               .directFrom = scale.classroom ? 0_B : size / scale.plabWasteDivisor,
                               .takesRemainder = true,
                               .givesUp = givesUp};
        };
        ReferenceProcessor references(machine_, false);
        EvacuationPlan plan{survivor,
                            old,
                            references,
                            RootStrength::AllStrong,
                            buffers(scale.youngPlab, true),
                            buffers(scale.oldPlab, false),
                            orders_.threshold,
                            false,
                            machine_.workers().count()};
        const Duration start = machine_.now();
        gatherCards(plan);

        const RegionScope scope(heap_, fates_);
        PauseOutcome outcome{withObserver(collection_.recorder(), [&]<typename Observer>() {
            return ParallelEvacuation<Queueing::Slots, RegionScope, Observer>(collection_, machine_.heap(),
                                                                              machine_.workers(), plan, scope)
                .run();
        })};
        heap_.promotionRegion = old.current();
        outcome.copied = survivor.claimed() + old.claimed();
        outcome.promoted = old.claimed();
        outcome.cardsScanned = plan.dirtyCards;
        outcome.copyTime = machine_.now() - start;
        return outcome;
    }

    void freeCollectionSet(PauseOutcome& outcome) {
        event::CollectionSetFreed freed{.copied = outcome.copied};
        Recorder* recorder = collection_.recorder();
        std::sort(outcome.failed.begin(), outcome.failed.end(),
                  [](const auto& a, const auto& b) { return a.first < b.first; });
        for (Region* region : orders_.collectionSet) {
            if (recorder) {
                const Scene& scene = recorder->scene();
                scene.blocks.forEach(region->bottom().offset(), region->top().offset(), [&](const Block& block) {
                    if (block.kind != Block::Kind::Object || scene.object(block.object)->selfForwarded) return;
                    ++freed.objects;
                    freed.freed += block.range().size();
                });
            }
            const auto firstFrom = [&](Address address) {
                return std::partition_point(outcome.failed.begin(), outcome.failed.end(),
                                            [&](const auto& each) { return each.first < address; });
            };
            const std::span failed(firstFrom(region->bottom()), firstFrom(region->end()));
            ++(failed.empty() ? freed.regions : freed.failedRegions);
            failed.empty() ? void(heap_.free(*region)) : keepAsOld(*region, failed);
        }
        heap_.show();
        for (const auto& [object, mark] : outcome.failed) heap_.remembered.rememberAllOf(object);
        collection_.note(freed);
    }

    /// Evacuation failure: the objects that found no room stay where they are, with fillers between them.
    void keepAsOld(Region& region, std::span<const std::pair<Ref, MarkWord>> failed) {
        ObjectStarts& starts = machine_.heap().objectStarts();
        Address end = region.bottom();
        const auto fillUpTo = [&](Address next) {
            if (end == next) return;
            memory_.fill({end, next});
            starts.record(end, next - end);
            if (Recorder* recorder = collection_.recorder()) recorder->add(event::FillerPlaced{{end, next}});
        };
        for (const auto& [object, mark] : failed) {
            fillUpTo(object);
            memory_.setMark(object, mark);
            starts.record(object, memory_.sizeOf(object));
            end = object + memory_.sizeOf(object);
        }
        fillUpTo(region.top());
        region.setKind(SpaceKind::Old);
        region.markedTop = region.bottom();
        region.markedLive = {};
        region.counted = region.inCollectionSet = false;
    }

    void reclaimHumongous() {
        for (size_t i = 0; i < fates_.size(); ++i) {
            if (fates_[i] != Fate::FreedUnlessFound) continue;
            const Ref array = heap_.regions[i].bottom().ref();
            event::HumongousReclaimed reclaimed{SpaceId(i), 0, memory_.typeOf(array), memory_.lengthOf(array),
                                                memory_.sizeOf(array)};
            reclaimed.regions = heap_.free(heap_.regions[i]);
            heap_.show();
            collection_.note(reclaimed);
        }
    }

    Collection& collection_;
    Machine& machine_;
    G1Heap& heap_;
    const EvacuationOrders& orders_;
    ObjectMemory memory_;
    std::vector<std::atomic<Fate>> fates_;
};

} // namespace

PauseOutcome evacuateRegions(Collection& collection, G1Heap& heap, const EvacuationOrders& orders) {
    return EvacuationPause(collection, heap, orders).run();
}

} // namespace gclab
