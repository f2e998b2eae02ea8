#include "core-gc/collectors/cms/cms_cycle.h"

#include "core-gc/collectors/free_ratios.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {

using namespace std::chrono_literals;
using event::PrecleanEnd;
using Watch = FreeListOld::Watch;

CmsCycle::CmsCycle(ClassicCollector& heap, FreeListOld& old)
    : Cycle(heap.machine(), CycleKind::Cms), heap_(heap), old_(old),
      marking_(machine_, std::max(machine_.plan().scale.compactionRegion, LiveMap::blockSize)), trigger_(heap, old) {}

void CmsCycle::serve() {
    sleep(
        std::max<Duration>(1ms, machine_.clock().goal(std::chrono::milliseconds(machine_.options().cmsWaitDuration))));
    const std::optional<event::CycleTriggered> due = trigger_.check();
    if (!due) return;
    note(*due);

    initialMark();
    concurrently(Phase::ConcurrentMark, Activity::Marking, "mark", [&] { markUntilNothingIsGrey(); });
    concurrently(Phase::Preclean, Activity::Precleaning, "preclean", [&] { preclean(); });
    precleanUntilEdenIsHalfFull();
    remark();
    Bytes freed;
    concurrently(Phase::Sweep, Activity::Sweeping, "sweep", [&] { freed = sweep(); });
    concurrently(Phase::Reset, Activity::Finishing, "reset", [&] { forget(); });
    trigger_.cycleEnded(cycleTime());
    close(freed);
}

void CmsCycle::concurrently(Phase phase, Activity activity, std::string_view name, FunctionRef<void()> work) {
    const Duration start = machine_.now();
    machine_.log().concurrentPhaseBegins(CycleKind::Cms, name);
    const bool rescans = phase == Phase::Preclean || phase == Phase::AbortablePreclean;
    enter(phase, activity, rescans ? cardsToRescan() : marking_.greyObjects());
    poll();
    work();
    machine_.log().concurrentPhaseEnds(CycleKind::Cms, name, start);
}

void CmsCycle::forget() {
    old_.setWatch(Watch::None);
    marking_.abandon();
    old_.live().clear(old_.space().reserved());
    old_.modUnion().clean(old_.space().reserved());
}

// ---- Marking

void CmsCycle::initialMark() {
    pause(CollectionKind::CmsInitialMark, Cause::CmsInitialMark, [&](Collection& collection) {
        open();
        trigger_.cycleBegan();
        marking_.begin(old_.live());
        marking_.setLimit(old_.space().reserved(), old_.space().reserved().end);
        old_.setWatch(Watch::Marking);
        enter(Phase::InitialMark, Activity::Marking, collection.roots(RootStrength::TablesAreWeak).size());
        markFromRootsAndYoung(collection);
        collection.entry().generations = {{"1 CMS-initial-mark", {{}, old_.used(), old_.capacity()}}};
    });
}

/// CMS does not trace the young generation, so every young object counts as a root, dead or alive.
void CmsCycle::markFromRootsAndYoung(Collection& collection) {
    for (const RootSlot& root : collection.roots(RootStrength::TablesAreWeak)) marking_.follow(root);
    for (const Space* space : {&heap_.eden(), &heap_.from(), &heap_.to()}) marking_.followAllIn(space->usedRange());
}

void CmsCycle::markUntilNothingIsGrey() {
    while (marking_.advance(thread())) poll();
}

bool CmsCycle::wasWritten(Address card) const {
    return machine_.options().barrierOff == BarrierOff::None &&
           machine_.heap().cards().state(card) == CardTable::dirtyCard;
}

/// Those that the program has written to, whether or not a young collection has cleaned them since.
void CmsCycle::forEachCardToRescan(auto&& visit) const {
    const Bytes cardSize = machine_.heap().cards().cardSize();
    for (Address card = old_.space().bottom(); card < old_.space().end(); card += cardSize)
        if (wasWritten(card) || old_.modUnion().isDirty(card)) visit(card);
}

size_t CmsCycle::cardsToRescan() const {
    size_t count = 0;
    if (machine_.recorder()) forEachCardToRescan([&](Address) { ++count; });
    return count;
}

/// Incremental update: a marked object that has been written to may now hold the only path to a white one.
void CmsCycle::rescan(Address card) {
    CardTable& cards = machine_.heap().cards();
    const bool written = wasWritten(card);
    const bool saved = old_.modUnion().isDirty(card);
    ++machine_.work().cardsScanned;
    // Before the slots are read, so that a store which comes later dirties the card again.
    if (written) cards.exchange(card, CardTable::precleanedCard);
    if (saved) old_.modUnion().exchange(card, CardTable::cleanCard);

    std::vector<std::pair<Ref, Address>> slots;
    uint32_t objects = 0;
    {
        const std::scoped_lock lock(old_.mutex());
        const DirtyRun run{machine_.heap().objectStarts().objectAtStartOfCard(card),
                           {card, std::min(card + cards.cardSize(), old_.space().end())}};
        objects = forEachSlotOn(
            machine_.memory(), machine_.heap().padding(), run, [&](Ref object) { return old_.live().isLive(object); },
            [&](Ref holder, Address slot) { slots.emplace_back(holder, slot); });
    }
    if (Recorder* recorder = machine_.recorder()) {
        const CardId id = recorder->scene().cardOf(card);
        if (written) recorder->add(event::CardPrecleaned{id});
        if (saved) recorder->add(event::ModUnionChanged{id, false});
        note(event::CardRescanned{id, !written, objects});
    }
    for (const auto& [holder, slot] : slots) marking_.rescan(holder, slot);
}

void CmsCycle::rescanCards(FunctionRef<void()> afterEach) {
    machine_.work().cardsExamined += old_.capacity() / machine_.heap().cards().cardSize();
    forEachCardToRescan([&](Address card) {
        rescan(card);
        afterEach();
    });
}

void CmsCycle::preclean() {
    rescanCards([&] {
        poll();
        if (marking_.greyObjects() != 0) markUntilNothingIsGrey();
    });
}

/// Remark scans all of young, so it should not come straight after a young collection's pause, nor just before the
/// next.
void CmsCycle::precleanUntilEdenIsHalfFull() {
    const Space& eden = heap_.eden();
    const auto ended = [&](PrecleanEnd reason) {
        note(event::AbortablePrecleanEnded{reason, eden.used(), eden.capacity()});
    };
    const Scale& scale = machine_.plan().scale;
    if (eden.used() <= (scale.classroom ? eden.capacity() / 8 : scale.edenWorthWaitingFor))
        return ended(PrecleanEnd::EdenNearlyEmpty);

    concurrently(Phase::AbortablePreclean, Activity::Precleaning, "abortable-preclean", [&] {
        const Duration giveUp = machine_.now() + machine_.clock().goal(5s);
        const uint32_t youngCollectionsBefore = youngCollections_;
        const bool wasNearlyEmpty = eden.used() < eden.capacity() / 10;
        for (;;) {
            const bool watchesEden = wasNearlyEmpty || youngCollections_ != youngCollectionsBefore;
            if (watchesEden && eden.used() > eden.capacity() / 2) return ended(PrecleanEnd::EdenHalfFull);
            if (!heap_.guarantee().passed) return ended(PrecleanEnd::GuaranteeFails);
            if (machine_.now() >= giveUp) return ended(PrecleanEnd::TimedOut);
            preclean();
            sleep(machine_.clock().goal(2ms));
        }
    });
}

void CmsCycle::remark() {
    if (machine_.options().cmsScavengeBeforeRemark) {
        machine_.atSafepoint(thread().strand(), [&] { heap_.collectYoungFor(Cause::CmsFinalRemark); });
        poll();
    }
    pause(CollectionKind::CmsRemark, Cause::CmsFinalRemark, [&](Collection& collection) {
        enter(Phase::Remark, Activity::Marking, cardsToRescan());
        markFromRootsAndYoung(collection);
        rescanCards([] {});
        marking_.finish(collection);
        old_.setWatch(Watch::Sweeping);
        sweptTo_ = old_.space().bottom();
        collection.entry().generations = {{"YG occupancy", {{}, heap_.youngUsed(), heap_.youngCapacity()}},
                                          {"1 CMS-remark", {{}, old_.used(), old_.capacity()}}};
    });
}

// ---- Sweeping

Bytes CmsCycle::sweep() {
    Bytes freed;
    for (;;) {
        const event::RunSwept run = old_.sweepNextRun(sweptTo_);
        if (run.start == run.end) break;
        sweptTo_ = run.end;
        freed += run.freed;
        if (Recorder* recorder = machine_.recorder(); recorder && (run.freed != 0_B || run.holesMerged > 1)) {
            recorder->syncCards({run.start, run.end});
            note(run);
        }
        poll();
    }
    heap_.giveYoungAnotherChance();

    const Bytes capacity = old_.capacity();
    const uint32_t leastFree = FreeRatios(machine_.options()).least;
    const double percentFree = 100 * old_.free().real() / capacity.real();
    old_.setCapacity(std::max(capacity, capacityLeavingFree(old_.used(), leastFree)));
    if (Recorder* recorder = machine_.recorder(); recorder && old_.capacity() != capacity) {
        recorder->syncSpaces();
        note(event::SpaceResized{oldId, event::ResizeReason::TooLittleFree, capacity, old_.capacity(), percentFree,
                                 double(leastFree)});
    }
    return freed;
}

void CmsCycle::describe(Scene& scene) const {
    Cycle::describe(scene);
    if (!running() || phase() == Phase::Reset) return;
    if (phase() == Phase::Sweep) scene.cycle->sweptTo = sweptTo_;
    marking_.describe(scene);
    old_.modUnion().forEachDirtyRun(old_.space().usedRange(), [&](Range run) {
        for (Address card = run.start; card < run.end; card += scene.cardSize) scene.modUnion.put({scene.cardOf(card)});
    });
}

} // namespace gclab
