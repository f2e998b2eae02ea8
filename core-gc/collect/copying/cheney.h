#pragma once

#include "core-gc/collect/copying/evacuator.h"

#include <deque>

namespace gclab {

/// Cheney's algorithm, for one thread: copy what the roots and the dirty cards point to, then scan the copies in the
/// order in which they were made, copying what they point to, until the scan catches up with the copying. The to-space
/// itself is the queue, so objects end up in breadth-first order.
template <typename Scope, typename Observer>
class Cheney final : Tracer {
public:
    Cheney(Collection& collection, Heap& heap, const EvacuationPlan& plan, Scope scope, Range toSpace)
        : collection_(collection), plan_(plan), evacuator_(collection, heap, plan, scope, WorkerId(0)),
          toSpace_(toSpace), scan_(toSpace.start) {}

    EvacuationResult run() {
        const std::span<const RootSlot> roots = collection_.roots(plan_.strength);
        collection_.beginPhase(Phase::Roots, roots.size());
        for (const RootSlot& root : roots) follow(root);

        collection_.beginPhase(Phase::Cards, plan_.dirtyCards, plan_.cardsInOld);
        for (const DirtyRun& run : plan_.dirty) scanCards(run);

        collection_.beginPhase(Phase::Copy, evacuator_.objectsCopied());
        drain();
        plan_.references.process(collection_, *this, plan_.strength);

        EvacuationResult result;
        evacuator_.finish(result);
        return result;
    }

private:
    bool isLive(Ref object) override { return evacuator_.isLive(object); }
    void follow(const RootSlot& root) override {
        evacuator_.evacuateRoot(root, [this](Ref copy, const Layout& layout) { enqueue(copy, layout); });
    }
    void follow(Address slot) override {
        evacuator_.evacuateSlot(slot, [this](Ref copy, const Layout& layout) { enqueue(copy, layout); });
    }

    [[gnu::flatten]] void scanCards(const DirtyRun& run) {
        evacuator_.scanCards(run, [this](Address slot) { follow(slot); });
    }

    void enqueue(Ref copy, const Layout& layout) {
        if (toSpace_.contains(copy))
            lastCopy_ = copy;
        else if (Observer::recording || layout.hasReferences())
            elsewhere_.push_back(copy);
    }

    /// The to-space until it is done, then the promoted objects until they are, and so on.
    [[gnu::flatten]] void drain() override {
        for (bool inToSpace = true; !isDone(true) || !isDone(false);) {
            if (isDone(inToSpace)) inToSpace = !inToSpace;
            // Finding a few slots before following any changes no order, and lets their objects be fetched meanwhile.
            Ref copy;
            do {
                copy = inToSpace ? scan_.ref() : elsewhere_.front();
                if (!inToSpace) elsewhere_.pop_front();
                const Layout& layout = scanned_.of(evacuator_.memory, copy);
                if (inToSpace) scan_ += scanned_.size(evacuator_.memory, copy);
                findSlots(copy, layout);
            } while (!Observer::recording && found_.size() < 64 && !isDone(inToSpace));
            followFound();
            evacuator_.observe([&](WorkerTrace& trace) { trace.scannedCopy(copy); });
        }
    }

    bool isDone(bool inToSpace) const { return inToSpace ? scan_ > lastCopy_ : elsewhere_.empty(); }

    void findSlots(Ref copy, const Layout& layout) {
        const ObjectMemory memory = evacuator_.memory;
        const auto find = [&](Address slot) {
            const Ref target = memory.reference(slot);
            if (!evacuator_.scope.contains(target)) return;
            evacuator_.prefetch(target);
            found_.push_back(slot);
        };

        for (const uint32_t offset : layout.referenceFields().subspan(evacuator_.leavesReferent(copy, layout)))
            find(copy + Bytes(offset));
        if (!layout.hasReferenceElements) return;
        memory.forEachSlotIn(memory.elements(copy), [&](Address slot) {
            find(slot);
            if (found_.size() >= 256) followFound();
        });
    }

    void followFound() {
        for (const Address slot : found_) follow(slot);
        found_.clear();
    }

    Collection& collection_;
    const EvacuationPlan& plan_;
    Evacuator<Scope, Observer> evacuator_;
    Range toSpace_;
    Address scan_;
    Address lastCopy_; // in the to-space
    RecentLayout scanned_;
    std::deque<Ref> elsewhere_; // promoted objects, which need not lie side by side, and any that could not be moved
    std::vector<Address> found_;
};

} // namespace gclab
