#pragma once

#include "core-gc/collect/compacting/live_map.h"
#include "core-gc/collect/observer.h"
#include "core-gc/collect/references/reference_processor.h"
#include "core-gc/collect/waiting_line.h"
#include "core-gc/collect/workers/work_queue.h"
#include "core-gc/heap/heap.h"

namespace gclab {

/// A grey object; for a long array, the elements from an index on.
struct MarkTask {
    Ref object;
    uint32_t firstIndex;
};

/// One worker's part of tri-colour marking.
///
///     white   its bit is clear
///     grey    its bit is set, and it is on a mark stack
///     black   its bit is set, and all that it points to is grey or black
///
/// `Scope::contains(Ref)` says which objects are being marked.
template <typename Scope, typename Observer>
class alignas(64) Marker {
public:
    Marker(Heap& heap, LiveMap& live, Scope scope, WorkQueue<MarkTask>& stack, ReferenceProcessor& references,
           bool shared, Observer observer)
        : observe(observer), memory_(heap.memory()), padding_(heap.padding()), live_(live), scope_(scope),
          stack_(stack), references_(references), shared_(shared) {}

    Observer observe;

    /// Turns a white object grey.
    void reach(Ref object) {
        if (!scope_.contains(object) || !live_.claim(object, shared_)) return;
        push({object, 0});
        observe([&](WorkerTrace& trace) { trace.marked(object); });
    }

    void follow(Address slot) {
        const Ref target = memory_.reference(slot);
        observe([&](WorkerTrace& trace) { trace.follows(slot); });
        reach(target);
    }

    /// Whether the object is a Reference that has been listed, so that its first slot must not be followed.
    bool leavesReferent(Ref object, const Layout& layout) {
        if (layout.referenceKind == 0) [[likely]]
            return false;
        const Ref referent = memory_.reference(object + referentOffset);
        return scope_.contains(referent) && !live_.isLive(referent) && references_.discover(object, observe.trace());
    }

    /// Turns up to `budget` grey objects black. False if there was none.
    [[gnu::flatten]] bool drain(uint32_t budget) {
        uint32_t done = 0;
        for (MarkTask task; done < budget && next(task); ++done) scan(task);
        reachAllFound();
        return done != 0;
    }

    /// Returns to the stack what has been taken off it for prefetching.
    void putBack() {
        while (!ahead_.empty()) push(ahead_.takeOldest());
    }

    size_t objectsMarked() const { return objectsMarked_; }

private:
    static constexpr uint32_t sliceLength = 256;
    /// Marking mostly waits for memory. So at full speed an object is prefetched when it leaves the stack, and scanned
    /// only after this many others. The bit of an object that a scan finds is prefetched and set late in the same way.
    static constexpr uint32_t lookAhead = Observer::recording ? 1 : 32;

    bool next(MarkTask& task) {
        if (ahead_.empty() && stack_.own().empty()) reachAllFound();
        while (!ahead_.full() && stack_.pop(task)) {
            observe([](WorkerTrace& trace) { trace.popped(), trace.does(Activity::Marking); });
            memory_.prefetch(task.object + typeOffset);
            memory_.prefetch(task.object + minObjectSize + referenceSize);
            if (shared_) live_.prefetch(task.object); // another worker may have taken the line since
            ahead_.add(task);
        }
        if (ahead_.empty()) return false;
        task = ahead_.takeOldest();
        return true;
    }

    void followSoon(Address slot) {
        if constexpr (Observer::recording) return follow(slot);
        const Ref target = memory_.reference(slot);
        if (!scope_.contains(target)) return;
        live_.prefetch(target);
        if (found_.full()) reach(found_.takeOldest());
        found_.add(target);
    }

    void reachAllFound() {
        while (!found_.empty()) reach(found_.takeOldest());
    }

    void scan(MarkTask task) {
        const Ref object = task.object;
        const Layout& layout = memory_.layoutOf(object);
        const uint32_t length = layout.elementSize != 0 ? memory_.lengthOf(object) : 0;
        if (task.firstIndex == 0) {
            live_.cover({object, object + padding_.blockSize(object, layout.sizeWith(length))}, shared_);
            ++objectsMarked_;
        }
        for (const uint32_t offset : layout.referenceFields().subspan(leavesReferent(object, layout)))
            followSoon(object + Bytes(offset));
        if (layout.hasReferenceElements) {
            const uint32_t end = std::min(length, task.firstIndex + sliceLength);
            if (end < length) push({object, end});
            for (uint32_t i = task.firstIndex; i < end; ++i) followSoon(ObjectMemory::elementSlot(object, i));
            if (end < length) return;
        }
        observe([&](WorkerTrace& trace) { trace.scanned(object); });
    }

    void push(MarkTask task) {
        stack_.push(task);
        observe([&](WorkerTrace& trace) { trace.pushed(task.object); });
    }

    ObjectMemory memory_;
    Padding padding_;
    LiveMap& live_;
    Scope scope_;
    WorkQueue<MarkTask>& stack_;
    ReferenceProcessor& references_;
    bool shared_;
    WaitingLine<MarkTask, lookAhead> ahead_;
    WaitingLine<Ref, lookAhead> found_; // empty outside drain()
    size_t objectsMarked_ = 0;
};

} // namespace gclab
