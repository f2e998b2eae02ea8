#include "core-gc/collectors/textbook/non_moving_collector.h"

#include "core-gc/machine/machine.h"

namespace gclab {

NonMovingCollector::NonMovingCollector(Machine& machine)
    : PlainCollector(machine), space_(heapStart, machine.plan().maxHeap, machine.plan().maxHeap),
      holes_(machine.heap()), holeStarts_(Bytes(sizeof(Ref)) * (space_.capacity() / minObjectSize + 1)) {
    machine.heap().setPadding({whole()});
    space_.setTop(space_.end());
    addHole(whole());
}

void NonMovingCollector::addHole(Range hole) {
    holes_.add(hole);
    holeEndingAt(hole.end) = hole.start.ref();
}

void NonMovingCollector::removeHole(Range hole) {
    holes_.remove(hole);
    holeEndingAt(hole.end) = Ref::Null;
}

Bytes NonMovingCollector::blockSizeOf(Ref block) const {
    return std::max(machine_.memory().sizeOf(block), Padding::smallestBlock);
}

Allocation NonMovingCollector::allocate(Bytes size) {
    size = std::max(size, Padding::smallestBlock);
    const std::scoped_lock lock(mutex_);
    const Range hole = holes_.bestFit(size);
    if (hole.empty()) return {};
    removeHole(hole);
    if (hole.size() != size) addHole({hole.start + size, hole.end});
    used_.store(used() + size, std::memory_order_relaxed);
    return {hole.start, Placement::Hole, hole.size()};
}

event::RunSwept NonMovingCollector::release(Range blocks) {
    event::RunSwept run{.freed = blocks.size()};
    Range hole = blocks;
    const auto merge = [&](Range neighbour) {
        removeHole(neighbour);
        hole = {std::min(hole.start, neighbour.start), std::max(hole.end, neighbour.end)};
        ++run.holesMerged;
    };
    if (const Ref below = holeEndingAt(blocks.start); below != Ref::Null) merge({below, blocks.start});
    if (const Ref above = blocks.end.ref(); blocks.end < space_.end() && holes_.isHole(above))
        merge({above, above + blockSizeOf(above)});
    addHole(hole);
    used_.store(used() - blocks.size(), std::memory_order_relaxed);
    run.start = hole.start.ref();
    run.end = hole.end.ref();
    return run;
}

Address NonMovingCollector::sweep(Collection& collection, const LiveMap& live, Range part) {
    const auto isGarbage = [&](Address at) { return !live.isLive(at) && !holes_.isHole(at.ref()); };
    WorkCounts& work = machine_.work();
    Address at = part.start;
    while (at < part.end) {
        const Address start = at;
        uint32_t dead = 0;
        for (; at < part.end && isGarbage(at); ++dead) at += blockSizeOf(at.ref());
        if (dead == 0) {
            at += blockSizeOf(at.ref());
            ++work.blocksSwept;
            continue;
        }
        event::RunSwept run = release({start, at});
        run.objects = dead;
        work.blocksSwept += dead;
        at = run.end;
        collection.note(run);
    }
    work.bytesSwept += at - part.start;
    return at;
}

std::vector<SpaceState> NonMovingCollector::spaces() const {
    SpaceState state = stateOf(SpaceKind::Whole, space_);
    state.hasFreeList = true;
    state.holes = capacity() - used();
    return {state};
}

void NonMovingCollector::forEachObject(FunctionRef<void(Ref, Bytes)> visit) const {
    machine_.memory().forEachObject(whole(), visit, machine_.heap().padding());
}

} // namespace gclab
