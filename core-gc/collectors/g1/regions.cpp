#include "core-gc/collectors/g1/regions.h"

#include "core-gc/machine/machine.h"

namespace gclab {

Regions::Regions(Machine& machine)
    : heap_(machine.heap()), size_(machine.plan().region),
      shift_(unsigned(std::countr_zero(size_.count()))), marks_{LiveMap(heap_.reserved().end, size_),
                                                                LiveMap(heap_.reserved().end, size_)} {
    const HeapPlan& plan = machine.plan();
    for (size_t i = 0; i < plan.maxHeap / size_; ++i)
        all_.push_back(std::make_unique<Region>(SpaceId(i), heapStart + size_ * i, size_));
    resize(uint32_t(plan.initialHeap / size_));
    heap_.prepare({heapStart, heapStart + plan.maxHeap}, plan.initialHeap, machine.options());
}

std::vector<Region*> Regions::where(FunctionRef<bool(const Region&)> wanted) const {
    std::vector<Region*> found;
    for (const auto& region : all_)
        if (wanted(*region)) found.push_back(region.get());
    return found;
}

uint32_t Regions::count(SpaceKind kind) const {
    const auto matches = [&](const auto& region) { return region->kind() == kind && region->capacity() != 0_B; };
    return uint32_t(std::count_if(all_.begin(), all_.end(), matches));
}

void Regions::commit(Region& region, bool committed) {
    if ((region.capacity() != 0_B) == committed) return;
    region.setCapacity(committed ? size_ : 0_B);
    committed ? ++committed_ : --committed_;
}

Region* Regions::take(SpaceKind kind, bool mayGrow) {
    for (size_t i = 0; i < size(); ++i) {
        Region& region = *all_[kind == SpaceKind::Old ? i : size() - 1 - i];
        if (!region.isFree()) continue;
        region.setKind(kind);
        return &region;
    }
    if (!mayGrow || committed_ == size()) return nullptr;
    resize(committed_ + 1);
    return take(kind, false);
}

Address Regions::takeHumongous(Bytes size) {
    if (size > size_ * all_.size()) return {};
    const size_t needed = regionsFor(size);
    for (const bool mayGrow : {false, true}) {
        for (size_t end = 1, run = 0; end <= all_.size(); ++end) {
            const Region& last = *all_[end - 1];
            run = (mayGrow ? last.kind() == SpaceKind::Free : last.isFree()) ? run + 1 : 0;
            if (run < needed) continue;
            const Address start = all_[end - needed]->bottom();
            for (size_t i = end - needed; i < end; ++i) {
                commit(*all_[i], true);
                all_[i]->setKind(all_[i]->bottom() == start ? SpaceKind::Humongous : SpaceKind::HumongousTail);
                all_[i]->setTop(std::min(all_[i]->end(), start + size));
            }
            heap_.objectStarts().record(start, size);
            return start;
        }
    }
    return {};
}

void Regions::release(Region& region) {
    region.setKind(SpaceKind::Free);
    region.clear();
    region.tams = region.markedTop = region.bottom();
    region.markedLive = {};
    region.counted = region.inCollectionSet = false;
}

void Regions::resize(uint32_t regions) {
    for (size_t i = 0; i < size() && committed_ < regions; ++i) commit(*all_[i], true);
    for (size_t i = size(); i > 0 && committed_ > regions; --i)
        if (all_[i - 1]->isFree()) commit(*all_[i - 1], false);
}

DirtyRun Regions::runOf(Range cards) const {
    return {heap_.objectStarts().objectAtStartOfCard(cards.start),
            {cards.start, std::min(cards.end, at(cards.start).top())}};
}

} // namespace gclab
