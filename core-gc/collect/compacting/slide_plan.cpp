#include "core-gc/collect/compacting/slide_plan.h"

namespace gclab {
namespace {

auto firstAbove(const std::vector<Slide>& slides, Address address) {
    return std::partition_point(slides.begin(), slides.end(),
                                [&](const Slide& slide) { return slide.source.start <= address; });
}

} // namespace

SlidePlan::SlidePlan(Heap& heap, LiveMap& live)
    : heap_(heap), memory_(heap.memory()), live_(live),
      tableMemory_(Bytes(sizeof(uint32_t)) * (LiveMap::blockOf(heap.reserved().end) + 1)),
      table_(tableMemory_.data<uint32_t>()) {}

void SlidePlan::clear() {
    slides_.clear();
    byAddress_.clear();
}

Address SlidePlan::add(const Slide& slide) {
    const Range source = slide.source;
    if (source.empty()) return slide.destination;
    slides_.push_back(slide);
    byAddress_.insert(firstAbove(byAddress_, source.start), slide);

    Address to = slide.destination;
    for (Address at = source.start; at < source.end;) {
        const size_t block = LiveMap::blockOf(at);
        const Address next = std::min(source.end, Address() + LiveMap::blockSize * (block + 1));
        table_[block] = at.offset() % LiveMap::blockSize.count() == 0 ? number(to.ref()) : table_[block] | sharedBlock;
        to += live_.liveIn({at, next});
        at = next;
    }
    return to;
}

Ref SlidePlan::forwardInSharedBlock(Ref object) const {
    const Slide& slide = firstAbove(byAddress_, object)[-1];
    const size_t block = LiveMap::blockOf(object);
    if (LiveMap::blockOf(slide.source.start) == block)
        return (slide.destination + live_.liveIn({slide.source.start, object})).ref();
    return (Ref(table_[block] & ~sharedBlock) + live_.liveInBlockBelow(object)).ref();
}

Address SlidePlan::firstThatDoesNotFit(Range source, Bytes room) const {
    // Whole stripes by counting bits, then the last one object by object.
    Address at = source.start;
    for (;;) {
        const Address nextStripe = Address() + (at - Address() + 1_B).roundedUp(live_.stripe());
        const Address next = nextStripe < source.end ? live_.boundaryFrom(nextStripe) : source.end;
        const Bytes live = live_.liveIn({at, next});
        if (live > room) break;
        if (next == source.end) return source.end;
        room -= live;
        at = next;
    }
    for (;;) {
        at = live_.nextLive({at, source.end});
        const Bytes size = heap_.padding().blockSize(at, memory_.sizeOf(at.ref()));
        if (size > room) return at;
        room -= size;
        at += size;
    }
}

void SlidePlan::keepDead(Range run) {
    memory_.fill(run);
    live_.cover(run, false);
}

} // namespace gclab
