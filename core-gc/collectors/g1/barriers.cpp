#include "core-gc/collectors/g1/barriers.h"

#include "core-gc/collect/concurrent/service_thread.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

#include <utility>

namespace gclab {

using event::CardEffect;
using event::MarkingEffect;

Barriers::Barriers(Machine& machine, Regions& regions, RememberedSets& remembered, ConcurrentMarking& marking)
    : machine_(machine), regions_(regions), remembered_(remembered), marking_(marking), memory_(machine.memory()),
      cards_(machine.heap().cards()), off_(machine.options().barrierOff) {}

// ---- On the program's threads

BarrierReport Barriers::store(Strand& thread, Address slot, Ref value) {
    const MarkingEffect marking = saving_ ? save(thread, memory_.reference(slot)) : MarkingEffect::None;
    memory_.setReference(slot, value);

    if (slot < heapStart || regions_.at(slot).isYoung()) return {CardEffect::OutsideOld, marking};
    if (value < heapStart.ref() || regions_.indexOf(slot) == regions_.indexOf(value))
        return {CardEffect::SameRegion, marking};
    if (off_ == BarrierOff::Card) return {CardEffect::BarrierOff, marking};
    if (cards_.exchange(slot, CardTable::dirtyCard) == CardTable::dirtyCard) return {CardEffect::AlreadyDirty, marking};
    thread.cardBuffer.push_back(cards_.cardStart(slot));
    if (thread.cardBuffer.size() == machine_.plan().scale.cardBuffer) {
        handOver(thread.cardBuffer);
        refiner_->unpark();
    }
    return {CardEffect::Dirtied, marking};
}

MarkingEffect Barriers::save(Strand& thread, Ref overwritten) {
    if (!saving_) return MarkingEffect::None;
    if (!marking_.covers(overwritten)) return MarkingEffect::NothingToSave;
    if (off_ == BarrierOff::Marking) return MarkingEffect::BarrierOff;
    thread.satbBuffer.push_back(overwritten);
    if (Recorder* recorder = machine_.recorder())
        recorder->add(event::SatbSaved{thread.mutator.id(), recorder->idOf(overwritten)});
    if (thread.satbBuffer.size() == machine_.plan().scale.satbBuffer) handOver(thread.satbBuffer);
    return MarkingEffect::SavedOldValue;
}

void Barriers::handOver(std::vector<Ref>& values) {
    const std::scoped_lock lock(mutex_);
    if (!values.empty()) savedValues_.push_back(std::exchange(values, {}));
}

void Barriers::handOver(std::vector<Address>& cards) {
    const std::scoped_lock lock(mutex_);
    queuedCards_.insert(queuedCards_.end(), cards.begin(), cards.end());
    cards.clear();
}

void Barriers::takeBuffersOf(Strand& thread) {
    handOver(thread.satbBuffer);
    handOver(thread.cardBuffer);
}

// ---- Saved values

std::vector<Ref> Barriers::takeSavedValues() {
    const std::scoped_lock lock(mutex_);
    if (savedValues_.empty()) return {};
    std::vector<Ref> values = std::move(savedValues_.back());
    savedValues_.pop_back();
    return values;
}

size_t Barriers::gatherSavedValues() {
    for (Strand* thread : machine_.world().threads()) handOver(thread->satbBuffer);
    size_t count = 0;
    for (const std::vector<Ref>& values : savedValues_) count += values.size();
    return count;
}

// ---- Refinement

void Barriers::startRefinementThread() {
    refiner_ = &startServiceThread(machine_, "G1 refinement", refiner, [this](Mutator& self) {
        const auto show = [&](Activity activity) {
            if (Recorder* recorder = machine_.recorder()) recorder->setActivity(Actor::of(refiner), activity);
        };
        self.rest();
        // A card that is refined at once is soon dirty again, so a large heap lets some pile up for the next pause.
        const size_t leftForPause = machine_.plan().scale.classroom ? 0 : 16 * machine_.plan().scale.cardBuffer;
        const auto queued = [&] {
            const std::scoped_lock lock(mutex_);
            return queuedCards_.size();
        };
        for (; queued() > leftForPause; self.poll()) {
            show(Activity::Refining);
            refineNext(refiner);
        }
        show(Activity::Idle);
    });
}

[[gnu::flatten]] bool Barriers::refineNext(WorkerId worker) {
    Address card;
    {
        const std::scoped_lock lock(mutex_);
        if (queuedCards_.empty()) return false;
        card = queuedCards_.front();
        queuedCards_.pop_front();
    }
    cards_.exchange(card, CardTable::cleanCard); // first, so that a store which comes later queues it again

    ++machine_.work().cardsExamined;
    ++machine_.work().cardsScanned;
    Recorder* recorder = machine_.recorder();
    std::vector<SpaceId> targets;
    const auto mayBeLive = [&](Ref object) { return !regions_.isKnownDead(object); };
    forEachSlotOn(memory_, {}, regions_.runOf({card, card + cards_.cardSize()}), mayBeLive, [&](Ref, Address slot) {
        const Ref target = memory_.reference(slot);
        if (remembered_.remember(slot, target, false) && recorder &&
            std::count(targets.begin(), targets.end(), regions_.at(target).id) == 0)
            targets.push_back(regions_.at(target).id);
    });
    if (recorder)
        recorder->step(Actor::of(worker),
                       event::CardRefined{recorder->scene().cardOf(card),
                                          targets.empty() ? SpaceId::None : targets.front(), uint32_t(targets.size())});
    return true;
}

size_t Barriers::gatherCards() {
    for (Strand* thread : machine_.world().threads()) handOver(thread->cardBuffer);
    return queuedCards_.size();
}

void Barriers::refineAll() {
    gatherCards();
    while (refineNext(WorkerId(0))) {
    }
}

void Barriers::discardAll() {
    gatherCards();
    gatherSavedValues();
    savedValues_.clear();
    for (const Address card : std::exchange(queuedCards_, {})) {
        cards_.exchange(card, CardTable::cleanCard);
        if (Recorder* recorder = machine_.recorder()) recorder->syncCards({card, card + 1_B});
    }
}

void Barriers::describe(Scene& scene) const {
    const auto add = [&](const std::vector<Ref>& values, ThreadId thread) {
        for (const Ref value : values) scene.satb.put({scene.blockAt(value)->object, thread});
    };
    for (const std::vector<Ref>& values : savedValues_) add(values, {});
    for (const Strand* thread : machine_.world().threads()) add(thread->satbBuffer, thread->mutator.id());
}

} // namespace gclab
