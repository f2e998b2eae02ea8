#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/collect/copying/evacuation.h"
#include "core-gc/collect/observer.h"
#include "core-gc/collect/recent_layout.h"
#include "core-gc/heap/heap.h"

namespace gclab {

/// One worker's part of a young collection: it copies an object out of the collected spaces, or finds the copy that
/// has been made. Every copying collector uses it; they differ in the order in which they come to the objects.
///
/// `Scope` says what is being collected:
///     bool holdsOnlyYoung                        a constant
///     bool contains(Ref)                         the object must be evacuated
///     bool isYoung(Ref)                          it lies in Eden or a survivor space
///     bool isKnownDead(Ref)                      an old object whose references must not be followed
///     bool remember(Address slot, Ref target)    keeps the remembered set right; true if that dirtied a card
template <typename Scope, typename Observer>
class Evacuator {
public:
    Evacuator(Collection& collection, Heap& heap, const EvacuationPlan& plan, Scope scope, WorkerId worker)
        : memory(heap.memory()), scope(scope), observe(collection.recorder(), worker), collection_(collection),
          starts_(heap.objectStarts()), padding_(heap.padding()), references_(plan.references),
          survivor_(plan.survivor, plan.survivorBuffers, BufferKind::SurvivorPlab, observe.trace()),
          old_(plan.old.forWorker(worker), plan.oldBuffers, BufferKind::OldPlab, observe.trace()),
          threshold_(plan.alwaysTenure ? 0 : plan.threshold), alwaysTenure_(plan.alwaysTenure),
          shared_(plan.workers > 1) {}

    const ObjectMemory memory;
    Scope scope;
    Observer observe;

    /// Points the root at the copy. `onCopy` is called if this made the copy, whose own references are then to do.
    void evacuateRoot(const RootSlot& root, auto&& onCopy) {
        if (!scope.contains(*root.slot)) return;
        observe([&](WorkerTrace& trace) { trace.follows(root.referrer); });
        *root.slot = evacuate(*root.slot, onCopy);
    }

    /// The same for a slot in the heap.
    void evacuateSlot(Address slot, auto&& onCopy) {
        Ref target = memory.reference(slot);
        if (scope.contains(target)) {
            observe([&](WorkerTrace& trace) { trace.follows(slot); });
            target = evacuate(target, onCopy);
            memory.setReference(slot, target);
        }
        if (scope.remember(slot, target)) observe([&](WorkerTrace& trace) { trace.keptCardDirty(slot, target); });
    }

    /// Calls `visit` with each slot of the run that points into the collected spaces.
    void scanCards(const DirtyRun& run, auto&& visit) {
        found_.clear();
        const auto mayBeLive = [&](Ref object) { return !scope.isKnownDead(object); };
        const uint32_t objects = forEachSlotOn(memory, padding_, run, mayBeLive, [&](Ref, Address slot) {
            if (scope.contains(memory.reference(slot))) found_.push_back(slot);
        });
        observe([&](WorkerTrace& trace) { trace.scansCard(run.cards, objects, uint32_t(found_.size())); });
        visitPrefetching(found_, visit);
        observe([&](WorkerTrace& trace) { trace.cardScanEnded(); });
    }

    /// Copying mostly waits for memory, so the targets of the next few slots are fetched while one is followed.
    void visitPrefetching(std::span<const Address> slots, auto&& visit) const {
        constexpr size_t ahead = 24;
        // What an old object points to lies anywhere, and the objects that were made with it follow it.
        const auto fetch = [&](Address slot) {
            prefetch(memory.reference(slot));
            memory.prefetch(memory.reference(slot) + 128_B);
        };
        for (size_t i = 0; i < std::min(ahead, slots.size()); ++i) fetch(slots[i]);
        for (size_t i = 0; i < slots.size(); ++i) {
            if (i + ahead < slots.size()) fetch(slots[i + ahead]);
            visit(slots[i]);
        }
    }

    /// Most objects reach into a second cache line.
    void prefetch(Ref object) const {
        memory.prefetch(object);
        memory.prefetch(object + 64_B);
    }

    bool isLive(Ref object) { return !scope.contains(object) || memory.mark(object).isForwarded(); }

    /// Whether the copy is a Reference that has been listed, so that its first slot must not be followed. One that has
    /// been promoted counts as strong.
    bool leavesReferent(Ref copy, const Layout& layout) {
        if (layout.referenceKind == 0) [[likely]]
            return false;
        return scope.isYoung(copy) && !scope.contains(copy) && !isLive(memory.reference(copy + referentOffset)) &&
               references_.discover(copy, observe.trace());
    }

    uint32_t objectsCopied() const { return result_.objectsCopied; }

    void finish(EvacuationResult& total) {
        survivor_.close();
        old_.close();
        collection_.addCopies(copies_);
        total.ages.add(result_.ages);
        total.objectsCopied += result_.objectsCopied;
        total.overflowed |= result_.overflowed;
        total.failed.insert(total.failed.end(), result_.failed.begin(), result_.failed.end());
        total.inSurvivorBuffers += survivor_.claimed();
        total.unusedInSurvivorBuffers += survivor_.unusedAtEnd();
    }

private:
    Ref evacuate(Ref object, auto&& onCopy) {
        const MarkWord mark = memory.mark(object);
        if (mark.isForwarded()) {
            if (mark.forwardee() != object) observe([&](WorkerTrace& trace) { trace.followedForwarding(object); });
            return mark.forwardee();
        }

        const Layout& layout = recent_.of(memory, object);
        const Bytes size = recent_.size(memory, object);
        const uint32_t age = mark.age();
        const bool isYoung = Scope::holdsOnlyYoung || scope.isYoung(object);
        const bool mayStay = isYoung && age < threshold_;
        Address to = mayStay ? survivor_.allocate(size) : Address();
        const bool survives = to != Address();
        const MarkWord newMark = survives ? mark.older() : mark;
        if (!survives) {
            result_.overflowed |= mayStay;
            to = old_.allocate(std::max(size, smallestInOld_));
            if (to == Address()) [[unlikely]] {
                if (const Ref winner = forwardToItself(object, mark); winner != Ref::Null) return winner;
                onCopy(object, layout);
                return object;
            }
        }

        // The copy is complete before the forwarding pointer tells anyone where it is.
        const Ref copy = to.ref();
        memory.prefetch(to + 384_B); // or the compare-and-swap would wait for these stores
        memory.copyBody(object, to, size);
        memory.setMark(copy, newMark);
        if (const Ref winner = forward(object, mark, copy); winner != Ref::Null) [[unlikely]] {
            takeBack(object, {to, to + padding_.blockSize(to, size)}, survives ? survivor_ : old_);
            return winner;
        }

        if (survives) {
            result_.ages.bytes[newMark.age()] += size;
        } else {
            starts_.record(to, std::max(size, smallestInOld_));
            if (isYoung) (mayStay || age < 2 ? copies_.promotedEarly : copies_.promotedAged) += size;
        }
        copies_.all += size;
        ++result_.objectsCopied;
        observe(
            [&](WorkerTrace& trace) { trace.copied(object, copy, reasonFor(object, survives, age), age, threshold_); });
        onCopy(copy, layout);
        return copy;
    }

    /// Two workers may have copied the same object. One compare-and-swap decides: the loser gets the winner's copy, and
    /// the winner null. A worker that is alone needs none.
    Ref forward(Ref object, MarkWord mark, Ref copy) {
        if (!shared_) return memory.setMark(object, MarkWord::forwardingTo(copy)), Ref::Null;
        if (copy != object) observe([&](WorkerTrace& trace) { trace.aboutToForward(object, copy); });
        return memory.replaceMark(object, mark, MarkWord::forwardingTo(copy)) ? Ref::Null : mark.forwardee();
    }

    [[gnu::noinline]] void takeBack(Ref object, Range copy, PromotionBuffer& buffer) {
        const bool undone = buffer.undo(copy);
        observe([&](WorkerTrace& trace) { trace.lostRace(object, copy, !undone); });
    }

    /// Promotion failure: the object stays where it is, and the collection goes on so that every reference is right.
    [[gnu::noinline]] Ref forwardToItself(Ref object, MarkWord mark) {
        if (const Ref winner = forward(object, mark, object); winner != Ref::Null) return winner;
        result_.failed.emplace_back(object, mark);
        observe([&](WorkerTrace& trace) { trace.failedToPromote(object); });
        return Ref::Null;
    }

    CopyReason reasonFor(Ref object, bool survives, uint32_t age) const {
        if (!scope.isYoung(object)) return CopyReason::AlreadyOld;
        if (survives) return CopyReason::Survives;
        if (alwaysTenure_) return CopyReason::AlwaysTenure;
        return age < threshold_ ? CopyReason::Overflow : CopyReason::OldEnough;
    }

    Collection& collection_;
    ObjectStarts& starts_;
    Padding padding_;
    Bytes smallestInOld_ = padding_.space.empty() ? 0_B : Padding::smallestBlock;
    ReferenceProcessor& references_;
    PromotionBuffer survivor_;
    PromotionBuffer old_;
    uint32_t threshold_;
    bool alwaysTenure_;
    bool shared_;
    RecentLayout recent_;
    std::vector<Address> found_;
    EvacuationResult result_;
    Collection::Copies copies_;
};

} // namespace gclab
