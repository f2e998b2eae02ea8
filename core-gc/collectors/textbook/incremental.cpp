// Incremental mark-sweep (after Dijkstra and others, 1978). One cycle is cut into short pauses, which the program's own
// thread makes as it allocates. Nothing runs at the same time as anything else.
//
//   1. Initial mark   Turn grey what the roots point to.
//   2. Mark           In each slice, turn a few grey objects black.
//   3. Remark         Roots have no barrier, so look at them again, and mark until nothing is grey.
//   4. Sweep          In each slice, free the white objects of a part of the heap.
//
// Between slices the program could hide a white object in a black one, which is never scanned again. So the barrier
// turns grey every white object whose reference is stored. New objects are black, and are not swept.

#include "core-gc/collect/concurrent/concurrent_marking.h"
#include "core-gc/collectors/textbook/mark_sweep.h"
#include "core-gc/collectors/textbook/textbook.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"

namespace gclab {
namespace {

class Incremental final : public MarkSweep {
public:
    explicit Incremental(Machine& machine)
        : MarkSweep(machine), marking_(machine, LiveMap::blockSize, WorkerId(0)),
          interval_(std::clamp(capacity() / 32, 48_B, 256_KB)) {
        marking_.setLimit(whole(), whole().end);
    }

    void beforeAllocation(Strand& thread, Bytes size) override {
        if (!running_ && used() + size <= cycleThreshold()) return;
        const Bytes allocated(allocatedSinceSlice_ += size.count());
        if (running_ && allocated < interval_) return;
        machine_.atSafepoint(thread, [&] { slice(Cause::Pacing, allocated.scaled(pace_)); });
    }

    Allocation allocate(Bytes size) override {
        const Allocation found = MarkSweep::allocate(size);
        if (found && running_) live_.claim(found.at.ref(), true);
        return found;
    }

    BarrierReport store(Strand& thread, Address slot, Address marked, Ref value) override {
        using event::MarkingEffect;
        MarkSweep::store(thread, slot, marked, value);
        if (!running_ || phase_ == Phase::Sweep) return {};
        if (machine_.options().barrierOff == BarrierOff::Marking) return {.marking = MarkingEffect::BarrierOff};
        if (marking_.isLive(value)) return {.marking = MarkingEffect::NothingToShade};
        const std::scoped_lock lock(shading_);
        marking_.shade(value);
        return {.marking = MarkingEffect::Shaded};
    }

    /// The slices have not kept up. The rest of the cycle is done in one pause, and may be enough.
    Allocation collectAndAllocate(Bytes size) override {
        if (running_) {
            finishCycle(Cause::AllocationFailure);
            if (const Allocation found = allocate(size)) return found;
        }
        return MarkSweep::collectAndAllocate(size);
    }

    void collectYoung() override { slice(Cause::User, interval_); }
    Bytes cycleThreshold() const override { return capacity() / 2; }

    void describe(Scene& scene) const override {
        if (!running_) return;
        scene.cycle = SceneCycle{CycleKind::Incremental, phase_, scene.counters.cycles};
        if (phase_ == Phase::Sweep) scene.cursor = sweptTo_;
        marking_.describe(scene);
    }

private:
    void collect(Cause cause) override {
        if (running_) finishCycle(cause);
        MarkSweep::collect(cause);
    }

    /// The work of a slice follows what has been `allocated` since the last, so that a cycle ends before the room does.
    void slice(Cause cause, Bytes allocated) {
        allocatedSinceSlice_ = 0;
        pause(CollectionKind::Slice, cause, [&](Collection& collection) {
            if (!running_) return initialMark(collection);
            if (phase_ == Phase::Sweep) return sweepOn(collection, allocated * 8);
            if (marking_.greyObjects() == 0) return remark(collection);
            enter(collection, Phase::MarkSlice, marking_.greyObjects());
            marking_.markSome(uint32_t(std::min<uint64_t>(allocated / minObjectSize, UINT32_MAX)));
        });
    }

    void finishCycle(Cause cause) {
        pause(CollectionKind::Slice, cause, [&](Collection& collection) {
            if (phase_ != Phase::Sweep) remark(collection);
            sweepOn(collection, capacity());
        });
    }

    void initialMark(Collection& collection) {
        running_ = true;
        ++machine_.counters().cycles;
        pace_ = std::max(1.0, used().real() / (capacity() - used() + wordSize).real());
        marking_.begin(live_);
        markRoots(collection, Phase::InitialMark);
    }

    void remark(Collection& collection) {
        markRoots(collection, Phase::Remark);
        marking_.finish(collection);
        sweptTo_ = whole().start;
        enter(collection, Phase::Sweep);
    }

    void markRoots(Collection& collection, Phase phase) {
        const std::span<const RootSlot> roots = collection.roots(RootStrength::TablesAreWeak);
        enter(collection, phase, roots.size());
        for (const RootSlot& root : roots) marking_.follow(root);
    }

    void sweepOn(Collection& collection, Bytes length) {
        Recorder* recorder = collection.recorder();
        if (recorder) recorder->setActivity(Actor::of(WorkerId(0)), Activity::Sweeping);
        sweptTo_ = sweep(collection, live_, {sweptTo_, std::min(sweptTo_ + length, whole().end)});
        if (recorder) recorder->add(event::CursorMoved{sweptTo_});
        if (sweptTo_ < whole().end) return;
        running_ = false;
        live_.clear(whole());

        if (recorder) recorder->add(event::CycleClosed{});
    }

    void enter(const Collection& collection, Phase phase, size_t count = 0) {
        phase_ = phase;
        if (Recorder* recorder = collection.recorder())
            recorder->setActivity(Actor::of(WorkerId(0)), Activity::Marking);
        collection.note(event::CyclePhaseBegan{CycleKind::Incremental, phase, uint32_t(count)});
    }

    ConcurrentMarking marking_;
    std::mutex shading_; // for the mark stack, which the barriers of all threads push on
    // These change only with the world stopped.
    bool running_ = false;
    Phase phase_ = Phase::InitialMark;
    Address sweptTo_;

    double pace_ = 1; // the less room there is as a cycle begins, the more each slice must do

    const Bytes interval_; // of allocation between two slices
    std::atomic<uint64_t> allocatedSinceSlice_ = 0;
};

} // namespace

std::unique_ptr<Collector> makeIncremental(Machine& machine) {
    return std::make_unique<Incremental>(machine);
}

} // namespace gclab
