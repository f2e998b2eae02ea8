#include "core-gc/collect/compacting/slider.h"

#include "core-gc/collect/observer.h"
#include "core-gc/collect/workers/work_queue.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/machine/machine.h"

namespace gclab {

/// What one worker does with a piece.
template <typename Observer>
class Slider::Hand {
public:
    Hand(Slider& slider, WorkerId worker)
        : observe(slider.collection_.recorder(), worker), slider_(slider), plan_(slider.plan_), live_(plan_.live()),
          memory_(slider.collection_.machine().memory()), starts_(slider.collection_.machine().heap().objectStarts()),
          padding_(slider.collection_.machine().heap().padding()) {}

    Observer observe;

    void showAddresses(const SlidePiece& piece) {
        forEachLiveObject(piece, [&](Ref object, Address to, Bytes) {
            observe([&](WorkerTrace& trace) { trace.planned(object, to.ref()); });
        });
    }

    /// Makes each object what it must be at its new address, without moving it yet.
    [[gnu::flatten]] void adjust(const SlidePiece& piece) {
        const bool resetsAges = slider_.ages_ == Ages::Reset;
        const ObjectMemory memory = memory_;
        forEachLiveObject(piece, [&](Ref object, Address to, Bytes size) {
            uint32_t changed = 0;
            memory.forEachSlot(object, [&](Address slot) {
                const Ref target = memory.reference(slot);
                if (target < heapStart.ref()) return;
                const Ref moved = plan_.forward(target);
                memory.setReference(slot, moved);
                changed += moved != target;
            });
            if (resetsAges) memory.setMark(object, memory.mark(object).afterSliding());
            starts_.record(to, padding_.blockSize(to, size));
            observe([&](WorkerTrace& trace) { trace.adjusted(object, changed); });
        });
    }

    void move(const SlidePiece& piece) {
        if constexpr (Observer::recording) {
            forEachLiveObject(piece, [&](Ref object, Address to, Bytes size) {
                moveBytes({object, object + size}, to);
                slider_.objectsMoved_ += to != object;
                observe([&](WorkerTrace& trace) { trace.slid(object, to.ref(), memory_.mark(to.ref()).age()); });
            });
        } else {
            forEachLiveRun(piece, [&](Range run, Address to) { moveBytes(run, to); });
        }
    }

private:
    void moveBytes(Range from, Address to) const {
        if (to != from.start) std::memmove(memory_.bytes(to), memory_.bytes(from.start), from.size().count());
    }

    void forEachLiveRun(const SlidePiece& piece, auto&& visit) const {
        const Address end = piece.source.end;
        Address to = piece.destination;
        for (Address at = live_.nextLive(piece.source); at < end;) {
            const Range run{at, live_.nextDead({at, end})};
            visit(run, to);
            to += run.size();
            at = live_.nextLive({run.end, end});
        }
    }

    void forEachLiveObject(const SlidePiece& piece, auto&& visit) const {
        forEachLiveRun(piece, [&](Range run, Address to) {
            memory_.forEachObject(
                run, [&](Ref object, Bytes size) { visit(object, to + (object - run.start), size); }, padding_);
        });
    }

    Slider& slider_;
    const SlidePlan& plan_;
    const LiveMap& live_;
    ObjectMemory memory_;
    ObjectStarts& starts_;
    Padding padding_;
};

/// Workers claim pieces in the order of the slides. Adjusting needs nothing of any other piece. Moving must wait until
/// the pieces whose place it takes have left, which are always earlier ones.
template <typename Observer>
class Slider::ParallelSlide final : ParallelWork {
public:
    ParallelSlide(Slider& slider, std::span<const SlidePiece> pieces, std::span<const Range> regions, Range densePrefix)
        : pieces_(pieces), unclaimed_(pieces), moved_(pieces.size()), regions_(regions), densePrefix_(densePrefix) {
        for (uint32_t i = 0; i < slider.collection_.machine().workers().count(); ++i)
            workers_.push_back({{slider, WorkerId(i)}});
    }

    void run(Workers& workers) { workers.run(*this, workers.count()); }

private:
    struct alignas(64) Worker {
        Hand<Observer> hand;
        std::vector<const SlidePiece*> adjusted; // and not yet moved, oldest first
        size_t firstUnmoved = 0;
    };

    bool advance(WorkerId id, uint32_t) override {
        Worker& worker = workers_[number(id)];
        if (!worker.adjusted.empty() && destinationIsFree(worker, *worker.adjusted.front())) {
            worker.hand.move(*worker.adjusted.front());
            moved_[indexOf(*worker.adjusted.front())].store(true, std::memory_order_release);
            worker.adjusted.erase(worker.adjusted.begin());
        } else if (const auto claimed = unclaimed_.claim(1); !claimed.empty()) {
            const SlidePiece& piece = claimed.front();
            worker.hand.observe([&](WorkerTrace& trace) {
                trace.claimedRegion(regionOf(piece), densePrefix_.contains(piece.source.start));
            });
            worker.hand.adjust(piece);
            worker.adjusted.push_back(&piece);
        } else if (worker.adjusted.empty()) {
            return false;
        } else if (!Observer::recording) {
            std::this_thread::yield();
        }
        return true;
    }

    bool destinationIsFree(Worker& worker, const SlidePiece& piece) const {
        const auto hasMoved = [&](size_t index) { return moved_[index].load(std::memory_order_acquire); };
        while (hasMoved(worker.firstUnmoved)) ++worker.firstUnmoved;
        for (size_t i = worker.firstUnmoved; i < indexOf(piece); ++i)
            if (pieces_[i].source.start < piece.destinationEnd && piece.destination < pieces_[i].source.end &&
                !hasMoved(i))
                return false;
        return true;
    }

    size_t indexOf(const SlidePiece& piece) const { return size_t(&piece - pieces_.data()); }
    size_t regionOf(const SlidePiece& piece) const {
        const auto holdsIt = [&](Range region) { return region.contains(piece.source.start); };
        return size_t(std::find_if(regions_.begin(), regions_.end(), holdsIt) - regions_.begin());
    }

    std::span<const SlidePiece> pieces_;
    SharedList<SlidePiece> unclaimed_;
    std::vector<std::atomic<bool>> moved_;
    std::span<const Range> regions_;
    Range densePrefix_;
    std::vector<Worker> workers_;
};

Slider::Slider(Collection& collection, const SlidePlan& plan, Ages ages)
    : collection_(collection), plan_(plan), ages_(ages) {}

std::vector<SlidePiece> Slider::cut(Bytes pieceSize) const {
    const LiveMap& live = plan_.live();
    std::vector<SlidePiece> pieces;
    for (const Slide& slide : plan_.slides()) {
        Address to = slide.destination;
        for (Address at = slide.source.start; at < slide.source.end;) {
            const Address cutAt = Address() + (at - Address() + 1_B).roundedUp(pieceSize);
            const Range source{at, cutAt < slide.source.end ? live.boundaryFrom(cutAt) : slide.source.end};
            const Bytes size = live.liveIn(source);
            if (size != 0_B) pieces.push_back({{source, to}, to + size});
            to += size;
            at = source.end;
        }
    }
    return pieces;
}

void Slider::adjustRoots(size_t liveObjects) {
    collection_.beginPhase(Phase::Adjust, liveObjects);
    uint32_t changed = 0;
    for (const RootSlot& root : collection_.roots(RootStrength::AllStrong)) {
        if (*root.slot == Ref::Null) continue; // a pruned weak one
        const Ref moved = plan_.forward(*root.slot);
        changed += moved != *root.slot;
        *root.slot = moved;
    }
    collection_.note(event::ReferencesAdjusted{ObjectId::None, changed});
}

void Slider::countMoves(std::span<const SlidePiece> pieces) const {
    for (const SlidePiece& piece : pieces) {
        const bool startsInPlace = piece.destination == piece.source.start;
        const Address firstMoved = startsInPlace ? plan_.live().nextDead(piece.source) : piece.destination;
        collection_.machine().work().bytesCopied += piece.destinationEnd - firstMoved;
    }
}

void Slider::slideAlone(size_t liveObjects) {
    const std::vector<SlidePiece> pieces = cut(plan_.live().stripe());
    if (collection_.recorder() == nullptr) {
        adjustRoots(liveObjects);
        Hand<Unobserved> hand(*this, WorkerId(0));
        for (const SlidePiece& piece : pieces) {
            if (collection_.machine().world().ending()) throw RunEnded();
            hand.adjust(piece);
            hand.move(piece);
        }
        return countMoves(pieces);
    }
    Hand<Observed> hand(*this, WorkerId(0));
    for (const SlidePiece& piece : pieces) hand.showAddresses(piece);
    adjustRoots(liveObjects);
    for (const SlidePiece& piece : pieces) hand.adjust(piece);
    collection_.beginPhase(Phase::Move, liveObjects);
    for (const SlidePiece& piece : pieces) hand.move(piece);
    countMoves(pieces);
}

void Slider::slideInParallel(size_t liveObjects, std::span<const Range> regions, Range densePrefix) {
    Machine& machine = collection_.machine();
    const std::vector<SlidePiece> pieces =
        cut(collection_.recorder() ? machine.plan().scale.compactionRegion : plan_.live().stripe());
    adjustRoots(liveObjects);
    collection_.beginPhase(Phase::Compact, liveObjects, regions.size());
    withObserver(collection_.recorder(), [&]<typename Observer>() {
        ParallelSlide<Observer>(*this, pieces, regions, densePrefix).run(machine.workers());
    });
    countMoves(pieces);
}

} // namespace gclab
