#include "core-gc/collectors/cms/worker_lists.h"

#include "core-gc/machine/machine.h"

#include <algorithm>
#include <utility>

namespace gclab {

FreeListOld::WorkerLists::WorkerLists(FreeListOld& old)
    : old_(old), isParNew_(old.machine_.options().collector == CollectorId::Cms) {}

bool FreeListOld::WorkerLists::batched() const {
    return old_.machine_.recorder() == nullptr && !old_.plan_.scale.classroom;
}

Range FreeListOld::WorkerLists::claim(Bytes size, Bytes) {
    if (old_.refusesPromotions_.load(std::memory_order_relaxed)) return {};
    const size_t words = size / wordSize;
    Range block;
    if (words < FreeLists::smallSizes && batched() && (!blocks_[words].empty() || refill(words))) {
        block = {blocks_[words].back(), blocks_[words].back() + size};
        blocks_[words].pop_back();
    } else {
        block = takeOne(size);
    }
    old_.markIfWatched(block);
    // Marked, but never traced: CMS must yet see what it points to.
    if (old_.watch_ == Watch::Marking) old_.modUnion_.dirty(block);
    return block;
}

Range FreeListOld::WorkerLists::takeOne(Bytes size) {
    const std::scoped_lock lock(old_.mutex_);
    if (!isParNew_ || old_.plan_.scale.classroom) return old_.take(size, Growth::Allowed, Reserve::LastResort);
    // ParNew grows Old only by as much as the whole object, and gives up at its first failure.
    const bool mayGrow = old_.capacity() + size <= old_.space_.maximum();
    const Range block = old_.take(size, mayGrow ? Growth::Allowed : Growth::Forbidden, Reserve::Untouched);
    if (block.empty()) old_.refusesPromotions_ = true;
    return block;
}

bool FreeListOld::WorkerLists::refill(size_t words) {
    const Bytes size = wordSize * words;
    const size_t wanted = old_.batchSizes_.of(words, taken_[words]);
    std::vector<Ref>& blocks = blocks_[words];
    const std::scoped_lock lock(old_.mutex_);
    // While there are holes of just that size, no larger one is split.
    const bool reuses = old_.holes_.bestFit(size).size() == size;
    while (blocks.size() < wanted) {
        const Range hole = old_.holes_.bestFit(size);
        if (hole.empty() || (reuses && hole.size() != size)) break;
        const size_t fitting = hole.size() == size ? 1 : (hole.size() - Padding::smallestBlock) / size;
        const Range taken = old_.split(hole, size * std::min(fitting, wanted - blocks.size()));
        for (Address at = taken.start; at < taken.end; at += size) blocks.push_back(at.ref());
    }
    old_.updateUsed();
    taken_[words] += blocks.size();
    std::reverse(blocks.begin(), blocks.end());
    return !blocks.empty();
}

size_t FreeListOld::WorkerLists::retire(size_t words) {
    for (const Ref block : blocks_[words]) old_.makeHole({block, block + wordSize * words});
    const size_t used = std::exchange(taken_[words], 0) - blocks_[words].size();
    blocks_[words].clear();
    return used;
}

} // namespace gclab
