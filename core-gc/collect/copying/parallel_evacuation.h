#pragma once

#include "core-gc/collect/copying/evacuator.h"
#include "core-gc/collect/workers/work_queue.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/machine/machine.h"

namespace gclab {

/// What a worker's queue holds, which decides the order of the copies.
enum class Queueing : uint8_t {
    /// ParNew copies all that an object points to, and queues the copies.
    Copies,
    /// Parallel Scavenge and G1 queue an object's slots, so each child's subtree is copied before
    /// the next child.
    Slots,
};

/// A young collection by several workers. They share out the roots and the dirty cards, each follows references from
/// its own queue, and one that runs dry steals from another.
template <Queueing queueing, typename Scope, typename Observer>
class ParallelEvacuation final : ParallelWork, Tracer {
public:
    ParallelEvacuation(Collection& collection, Heap& heap, Workers& gang, const EvacuationPlan& plan, Scope scope)
        : collection_(collection), gang_(gang), plan_(plan), roots_(collection.roots(plan.strength)),
          dirty_(plan.dirty), queues_(plan.workers), isClassroom_(collection.machine().plan().scale.classroom) {
        for (uint32_t i = 0; i < plan.workers; ++i)
            workers_.push_back(std::make_unique<Worker>(collection, heap, plan, scope, WorkerId(i), queues_[i]));
    }

    EvacuationResult run() {
        drain();
        if (plan_.workers > 1) collection_.note(event::WorkersTerminated{steals_});
        plan_.references.process(collection_, *this, plan_.strength);
        EvacuationResult result;
        for (const auto& worker : workers_) worker->finish(result);
        return result;
    }

private:
    /// A slot, or a copy whose references are to do; for a long array, so many of its elements.
    class Task {
    public:
        Task() = default;
        static Task slot(Address slot) { return Task(slot.offset()); }
        static Task object(Ref copy, uint32_t left) { return Task(uint64_t(copy) << 32 | uint64_t(left) << 1 | 1); }

        bool isSlot() const { return queueing == Queueing::Slots && (bits_ & 1) == 0; }
        Address slot() const { return Address(bits_); }
        Ref object() const { return Ref(bits_ >> 32); }
        uint32_t left() const { return uint32_t(bits_) >> 1; }

    private:
        explicit Task(uint64_t bits) : bits_(bits) {}
        uint64_t bits_;
    };

    class alignas(64) Worker : public Evacuator<Scope, Observer> {
        using Base = Evacuator<Scope, Observer>;

    public:
        using Base::memory, Base::observe, Base::scope;

        Worker(Collection& collection, Heap& heap, const EvacuationPlan& plan, Scope scope, WorkerId id,
               WorkQueue<Task>& queue)
            : Base(collection, heap, plan, scope, id), queue_(queue), arraysFromEnd_(plan.arraysFromEnd) {}

        void take(const RootSlot& root) {
            this->evacuateRoot(root, [this](Ref copy, const Layout& layout) { enqueue(copy, layout); });
        }

        /// Dirty runs are claimed a few at a time, so that the workers seldom meet at the list. False if none is left.
        [[gnu::flatten]] bool takeCards(SharedList<DirtyRun>& dirty, bool stacksSlots) {
            if (claimed_.empty()) {
                claimed_ = dirty.claim(Observer::recording ? 1 : 4);
                for (const DirtyRun& run : claimed_)
                    for (Address line = run.cards.start; line < run.cards.end; line += 64_B) memory.prefetch(line);
            }
            if (claimed_.empty()) return false;
            if (stacksSlots) { // the first run ends up on top
                for (; !claimed_.empty(); claimed_ = claimed_.first(claimed_.size() - 1))
                    this->scanCards(claimed_.back(), [this](Address slot) { pushSlot(slot); });
            } else {
                this->scanCards(claimed_.front(), [this](Address slot) { follow(slot); });
                claimed_ = claimed_.subspan(1);
            }
            return true;
        }

        /// False if the queue was empty.
        [[gnu::flatten]] bool drain(uint32_t budget) {
            Task task;
            uint32_t done = 0;
            for (; done < budget && queue_.pop(task); ++done) {
                observe([](WorkerTrace& trace) { trace.popped(), trace.does(Activity::Copying); });
                if (task.isSlot())
                    follow(task.slot());
                else
                    scan(task.object(), task.left());
            }
            return done != 0;
        }

        void follow(Address slot) {
            this->evacuateSlot(slot, [this](Ref copy, const Layout& layout) { enqueue(copy, layout); });
        }

    private:
        static constexpr uint32_t sliceLength = 50;

        void enqueue(Ref copy, const Layout& layout) {
            if (layout.hasReferenceElements) return push(Task::object(copy, memory.lengthOf(copy)), copy);
            if (queueing == Queueing::Copies && layout.hasReferences()) return push(Task::object(copy, 0), copy);
            // Last to first, so that they are followed in field order.
            for (size_t i = layout.referenceFieldCount, first = this->leavesReferent(copy, layout); i > first; --i)
                pushSlot(copy + Bytes(layout.referenceOffsets[i - 1]));
            observe([&](WorkerTrace& trace) { trace.scannedCopy(copy); });
        }

        /// A long array is done a slice at a time, and the rest can be stolen meanwhile.
        void scan(Ref copy, uint32_t left) {
            const uint32_t rest = left > 2 * sliceLength ? left - sliceLength : 0;
            if (rest != 0) push(Task::object(copy, rest), copy);
            const Layout& layout = memory.layoutOf(copy);
            const uint32_t first = arraysFromEnd_ || left == 0 ? rest : memory.lengthOf(copy) - left;
            const Range slots =
                layout.hasReferenceElements
                    ? Range{ObjectMemory::elementSlot(copy, first),
                            ObjectMemory::elementSlot(copy, first + left - rest)}
                    : Range{copy + (this->leavesReferent(copy, layout) ? referentOffset + referenceSize : 0_B),
                            Address(UINT64_MAX)};
            memory.forEachSlot(copy, slots,
                               [this](Address slot) { queueing == Queueing::Slots ? pushSlot(slot) : follow(slot); });
            if (rest == 0) observe([&](WorkerTrace& trace) { trace.scannedCopy(copy); });
        }

        void pushSlot(Address slot) {
            const Ref target = memory.reference(slot);
            if (!scope.contains(target)) return void(scope.remember(slot, target));
            this->prefetch(target);
            push(Task::slot(slot), target);
        }

        void push(Task task, Ref shown) {
            queue_.push(task);
            observe([&](WorkerTrace& trace) { trace.pushed(shown); });
        }

        WorkQueue<Task>& queue_;
        bool arraysFromEnd_;
        std::span<const DirtyRun> claimed_;
    };

    bool isLive(Ref object) override { return workers_[0]->isLive(object); }
    void follow(Address slot) override { workers_[0]->follow(slot); }
    void follow(const RootSlot& root) override { workers_[0]->take(root); }
    void drain() override { gang_.run(*this, plan_.workers); }

    bool advance(WorkerId id, uint32_t budget) override {
        Worker& worker = *workers_[number(id)];
        // ParNew and G1 let a few tasks wait until the roots and the cards are done.
        const bool mayWait =
            !plan_.cardsFirst && !isClassroom_ && queues_[number(id)].own().size() <= 10 * size_t(plan_.workers);
        const bool worked = (mayWait && (takeRoots(worker, budget) || takeCards(worker))) || worker.drain(budget) ||
                            (plan_.cardsFirst ? takeCards(worker) || takeRoots(worker, budget)
                                              : takeRoots(worker, budget) || takeCards(worker));
        if (worked) {
            if (plan_.workers > 1) queues_[number(id)].offerHalf();
            return true;
        }
        enterPhase(Phase::Copy);
        const std::optional<Theft> theft = steal<Task>(queues_, id);
        if (theft) worker.observe([&](WorkerTrace& trace) { ++steals_, trace.stole(theft->victim, theft->count); });
        return theft.has_value();
    }

    bool takeRoots(Worker& worker, uint32_t budget) {
        enterPhase(Phase::Roots);
        const std::span<const RootSlot> roots = roots_.claim((budget + 15) / 16);
        if (!roots.empty()) worker.observe([](WorkerTrace& trace) { trace.does(Activity::Roots); });
        for (const RootSlot& root : roots) worker.take(root);
        return !roots.empty();
    }

    bool takeCards(Worker& worker) {
        enterPhase(Phase::Cards);
        return worker.takeCards(dirty_, plan_.stacksCardSlots);
    }

    /// The ribbon moves on when the first worker does.
    void enterPhase(Phase phase) {
        if (!Observer::recording || (phasesEntered_ >> number(phase) & 1) != 0) return;
        phasesEntered_ |= 1U << number(phase);
        size_t count = phase == Phase::Roots ? roots_.size() : phase == Phase::Cards ? plan_.dirtyCards : 0;
        for (const auto& worker : workers_) count += phase == Phase::Copy ? worker->objectsCopied() : 0;
        collection_.note(
            event::PhaseBegan{phase, uint32_t(count), uint32_t(phase == Phase::Cards ? plan_.cardsInOld : 0)});
    }

    Collection& collection_;
    Workers& gang_;
    const EvacuationPlan& plan_;
    SharedList<RootSlot> roots_;
    SharedList<DirtyRun> dirty_;
    std::vector<WorkQueue<Task>> queues_;
    std::vector<std::unique_ptr<Worker>> workers_;
    bool isClassroom_;
    uint32_t phasesEntered_ = 0;
    uint32_t steals_ = 0;
};

} // namespace gclab
