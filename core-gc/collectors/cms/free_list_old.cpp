#include "core-gc/collectors/cms/free_list_old.h"

#include "core-gc/collectors/cms/worker_lists.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {
namespace {

/// CMS keeps one hole aside for tiny objects. It counts as free, though ParNew never promotes into it.
constexpr Bytes reserveSize = 128_KB, tinyObject = 128_B;

} // namespace

FreeListOld::FreeListOld(Machine& machine, Address bottom)
    : OldGeneration(machine, bottom, machine.plan().scale.page), holes_(heap_), live_(heap_.reserved().end, 64_KB),
      modUnion_(heap_.reserved().end, heap_.cards().cardSize()), batchSizes_(machine.options()) {
    heap_.setPadding({space_.reserved()});
    for (uint32_t i = 0; i < plan_.workers; ++i) workers_.push_back(std::make_unique<WorkerLists>(*this));
    afterCompaction();
}

FreeListOld::~FreeListOld() = default;

// ---- Allocation

Address FreeListOld::allocate(Bytes size, Growth growth) {
    const std::scoped_lock lock(mutex_);
    const Bytes before = capacity();
    const Range block = take(std::max(size, Padding::smallestBlock), growth, Reserve::LastResort);
    if (capacity() != before) grewForAllocation_ = true;
    if (!block.empty()) waste(block); // a filler until it is formatted
    markIfWatched(block);
    return block.start;
}

Range FreeListOld::take(Bytes size, Growth growth, Reserve reserve) {
    Range hole = findHole(size, reserve);
    while (hole.empty() && growth == Growth::Allowed) {
        const Bytes before = capacity();
        resize(grownFor(size));
        if (capacity() == before) break;
        hole = holes_.bestFit(size);
    }
    if (hole.empty()) return {};
    const Range block = split(hole, size);
    updateUsed();
    return block;
}

Range FreeListOld::findHole(Bytes size, Reserve reserve) const {
    const Range hole = holes_.bestFit(size);
    if (!hole.empty() || reserve == Reserve::Untouched) return hole;
    // A large object may have the reserve too, as the alternative is a full collection.
    const bool isEntitled = size < tinyObject || size / wordSize >= FreeLists::smallSizes;
    return isEntitled && size + Padding::smallestBlock <= holes_.reserve().size() ? holes_.reserve() : Range();
}

Range FreeListOld::split(Range hole, Bytes size) {
    const bool isReserve = hole == holes_.reserve();
    holes_.remove(hole);
    const Range block{hole.start, hole.start + size}, rest{block.end, hole.end};
    if (!rest.empty()) isReserve ? holes_.addAsReserve(rest) : holes_.add(rest);
    if (hole == lastHole_) lastHole_ = rest;
    return block;
}

void FreeListOld::setReserveAside() {
    if (plan_.scale.classroom || !holes_.reserve().empty()) return;
    const Range hole = holes_.bestFit(reserveSize);
    if (hole.empty()) return;
    holes_.addAsReserve(split(hole, reserveSize));
    if (Recorder* recorder = machine_.recorder()) recorder->add(event::HoleMade{holes_.reserve()});
}

void FreeListOld::markIfWatched(Range block) {
    if (watch_ != Watch::None && !block.empty()) live_.cover(block, true);
}

void FreeListOld::makeHole(Range hole) {
    holes_.add(hole);
    if (hole.end == space_.end()) lastHole_ = hole;
    updateUsed();
    // A dirty card inside a hole would be scanned from an object that is no longer there.
    CardTable& cards = heap_.cards();
    const Address first = cards.cardStart(hole.start + cards.cardSize() - 1_B);
    cards.clean({first, hole.end == space_.end() ? hole.end : cards.cardStart(hole.end)});
}

// ---- Size

void FreeListOld::setCapacity(Bytes capacity) {
    const std::scoped_lock lock(mutex_);
    resize(capacity);
    setReserveAside();
}

void FreeListOld::resize(Bytes capacity) {
    // Only the last hole can grow or shrink.
    const Address start = lastHole_.empty() ? space_.end() : lastHole_.start;
    const Range before{start, space_.end()};
    const Range hole{start, std::max(space_.bottom() + withinLimits(capacity), start + Padding::smallestBlock)};
    if (hole.end > space_.reserved().end || hole == before || (before.empty() && capacity <= this->capacity())) return;
    if (!before.empty()) holes_.remove(before);
    space_.setCapacity(hole.end - space_.bottom());
    space_.setTop(hole.end);
    makeHole(hole);
    if (Recorder* recorder = machine_.recorder()) {
        // Blocks that have been taken and are not yet in the scene must stay in its hole.
        const Block* shown = recorder->scene().blockAt(before.end - 1_B);
        const Address shownStart = shown && shown->kind == Block::Kind::Hole ? Address(shown->at) : start;
        recorder->add(event::RangeFreed{{shownStart, before.end}});
        recorder->add(event::HoleMade{{shownStart, hole.end}});
    }
}

void FreeListOld::afterCompaction() {
    holes_.clear();
    lastHole_ = {};
    const Range rest{space_.top(), space_.end()};
    space_.setTop(rest.end);
    if (rest.empty()) return updateUsed();
    makeHole(rest);
    if (Recorder* recorder = machine_.recorder()) recorder->add(event::HoleMade{rest});
    setReserveAside();
}

// ---- Young collections

void FreeListOld::takeDirtyCards(EvacuationPlan& plan) {
    setReserveAside();
    if (watch_ == Watch::Marking && machine_.options().barrierOff == BarrierOff::None) {
        const CardTable& cards = heap_.cards();
        uint32_t saved = 0;
        cards.forEachDirtyRun(space_.usedRange(), [&](Range run) {
            for (Address card = run.start; card < run.end; card += cards.cardSize()) {
                if (cards.state(card) != CardTable::dirtyCard) continue;
                modUnion_.dirty(card);
                ++saved;
            }
        });
        showModUnion();
        if (Recorder* recorder = machine_.recorder(); recorder && saved != 0)
            recorder->step(Actor::of(WorkerId(0)), event::ModUnionSaved{saved});
    }

    OldGeneration::takeDirtyCards(plan);
    for (const DirtyRun& run : std::exchange(plan.dirty, {})) addRunsBetweenHoles(plan, run);
}

/// Promotion will be splitting the holes while the cards are scanned, so no scan may step through one.
void FreeListOld::addRunsBetweenHoles(EvacuationPlan& plan, const DirtyRun& run) const {
    const size_t runsBefore = plan.dirty.size();
    bool open = false;
    const auto visit = [&](Ref block, Bytes size) {
        const bool isHole = holes_.isHole(block);
        if (!isHole && !open) plan.dirty.push_back({block, {std::max<Address>(block, run.cards.start), {}}});
        if (!isHole) plan.dirty.back().cards.end = std::min(block + size, run.cards.end);
        open = !isHole;
    };
    heap_.memory().forEachObject({run.firstObject, run.cards.end}, visit, heap_.padding());
    if (Recorder* recorder = machine_.recorder(); recorder && plan.dirty.size() == runsBefore)
        recorder->syncCards(run.cards);
}

Destination& FreeListOld::forWorker(WorkerId worker) {
    return *workers_[number(worker)];
}

void FreeListOld::afterEvacuation() {
    refusesPromotions_ = false;
    for (size_t words = 0; words < FreeLists::smallSizes; ++words) {
        size_t used = 0, users = 0;
        for (const auto& worker : workers_) {
            const size_t own = worker->retire(words);
            used += own;
            users += own != 0;
        }
        if (users != 0) batchSizes_.learn(words, used / users);
    }
    if (watch_ == Watch::Marking) showModUnion();
}

void FreeListOld::showModUnion() {
    Recorder* recorder = machine_.recorder();
    if (recorder == nullptr) return;
    modUnion_.forEachDirtyRun(space_.usedRange(), [&](Range run) {
        for (Address at = run.start; at < run.end; at += modUnion_.cardSize())
            if (const CardId card = recorder->scene().cardOf(at); !recorder->scene().modUnion.find(number(card)))
                recorder->add(event::ModUnionChanged{card, true});
    });
}

// ---- The cycle

void FreeListOld::setWatch(Watch watch) {
    const std::scoped_lock lock(mutex_);
    watch_ = watch;
}

event::RunSwept FreeListOld::sweepNextRun(Address from) {
    const std::scoped_lock lock(mutex_);
    const Address start = live_.nextDead({from, space_.end()});
    const Range run{start, live_.nextLive({start, space_.end()})};
    event::RunSwept swept{run.start.ref(), run.end.ref()};
    WorkCounts& work = machine_.work();
    work.bytesSwept += run.end - from;
    const auto visit = [&](Ref block, Bytes size) {
        ++work.blocksSwept;
        if (holes_.isHole(block)) {
            holes_.remove({block, block + size});
            ++swept.holesMerged;
        } else {
            swept.objects += heap_.memory().typeOf(block) != fillerType;
            swept.freed += size;
        }
    };
    heap_.memory().forEachObject(run, visit, heap_.padding());
    if (!run.empty()) makeHole(run);
    return swept;
}

} // namespace gclab
