#include "core-gc/collectors/g1/remembered_sets.h"

#include "core-gc/collect/workers/work_queue.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/journal/recording/recorder.h"

namespace gclab {

RememberedSets::RememberedSets(Machine& machine, Regions& regions)
    : machine_(machine), regions_(regions), cardShift_(machine.heap().cards().shift()),
      cardsPerRegion_(regions.regionSize().count() >> cardShift_),
      tables_(Bytes(sizeof(uint64_t*)) * regions.size() * regions.size()), hasTables_(regions.size()) {}

RememberedSets::~RememberedSets() {
    for (size_t target = 0; target < regions_.size(); ++target)
        for (size_t source = 0; source < regions_.size() && hasTables_[target]; ++source) drop(target, source);
}

[[gnu::noinline]] void RememberedSets::add(Address slot, Ref target, size_t card) {
    uint64_t** const entry = &table(regions_.indexOf(target), regions_.indexOf(slot));
    uint64_t* bits = __atomic_load_n(entry, __ATOMIC_ACQUIRE);
    if (bits == nullptr) {
        auto fresh = std::make_unique<uint64_t[]>(wordsPerTable());
        if (__atomic_compare_exchange_n(entry, &bits, fresh.get(), false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
            bits = fresh.release();
        hasTables_[regions_.indexOf(target)].store(true, std::memory_order_relaxed);
    }
    __atomic_fetch_or(bits + card / 64, uint64_t(1) << card % 64, __ATOMIC_RELAXED);
    if (Recorder* recorder = machine_.recorder())
        recorder->add(event::Remembered{regions_.at(target).id, recorder->scene().cardOf(slot)});
}

void RememberedSets::rememberAllOf(Ref object) {
    const ObjectMemory memory = machine_.memory();
    memory.forEachSlot(object, [&](Address slot) { remember(slot, memory.reference(slot), false); });
}

void RememberedSets::rebuild() {
    struct Rebuilding final : ParallelWork {
        Rebuilding(RememberedSets& sets, std::span<Region* const> regions) : sets(sets), regions(regions) {}

        [[gnu::flatten]] bool advance(WorkerId, uint32_t) override {
            const std::span<Region* const> claimed = regions.claim(1);
            for (const Region* region : claimed)
                sets.machine_.memory().forEachObject(region->usedRange(),
                                                     [&](Ref object, Bytes) { sets.rememberAllOf(object); });
            return !claimed.empty();
        }

        RememberedSets& sets;
        SharedList<Region*> regions;
    };
    const std::vector<Region*> old =
        regions_.where([](const Region& each) { return each.isOld() && each.kind() != SpaceKind::HumongousTail; });
    Rebuilding work(*this, old);
    if (machine_.recorder() == nullptr) return machine_.workers().run(work, machine_.workers().count());
    while (work.advance({}, 1)) {
    }
}

void RememberedSets::forEachCard(const Region& region, FunctionRef<void(Address)> visit) const {
    for (size_t source = 0; source < regions_.size() && hasTables_[number(region.id)]; ++source) {
        const uint64_t* bits = table(number(region.id), source);
        for (size_t word = 0; bits && word < wordsPerTable(); ++word)
            for (uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
                visit(regions_[source].bottom() + Bytes((word * 64 + size_t(std::countr_zero(rest))) << cardShift_));
    }
}

size_t RememberedSets::cardCount(const Region& region) const {
    size_t cards = 0;
    for (size_t source = 0; source < regions_.size() && hasTables_[number(region.id)]; ++source) {
        const uint64_t* bits = table(number(region.id), source);
        for (size_t word = 0; bits && word < wordsPerTable(); ++word) cards += size_t(std::popcount(bits[word]));
    }
    return cards;
}

bool RememberedSets::contains(const Region& region, Address slot) const {
    const size_t card = (slot.offset() >> cardShift_) & (cardsPerRegion_ - 1);
    const uint64_t* bits = table(number(region.id), regions_.indexOf(slot));
    return bits && (bits[card / 64] >> card % 64 & 1) != 0;
}

void RememberedSets::drop(size_t target, size_t source) {
    if (uint64_t*& bits = table(target, source)) {
        delete[] bits;
        bits = nullptr;
    }
}

void RememberedSets::forget(const Region& region) {
    const size_t index = number(region.id);
    if (hasTables_[index].exchange(false))
        for (size_t source = 0; source < regions_.size(); ++source) drop(index, source);
    for (size_t target = 0; target < regions_.size() && region.isOld(); ++target)
        if (hasTables_[target]) drop(target, index);
    if (Recorder* recorder = machine_.recorder()) recorder->add(event::RememberedSetCleared{region.id, region.isOld()});
}

void RememberedSets::describe(Scene& scene) const {
    for (size_t i = 0; i < regions_.size(); ++i)
        forEachCard(regions_[i], [&](Address card) { scene.remembered.put({SpaceId(i), scene.cardOf(card)}); });
}

} // namespace gclab
