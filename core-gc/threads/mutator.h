#pragma once

#include "core-gc/heap/object_memory.h"
#include "core-gc/heap/roots.h"

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

namespace gclab {

class Machine;
class Mutator;
struct Strand;

namespace event {
enum class Milestone : uint8_t;
}

/// Thrown through a thread's stack when the run is over or cancelled. Never catch it.
struct RunEnded {};

/// What a thread runs. It is also the thread's stack, as the collector sees it.
class ThreadBody : public RootGroup {
public:
    virtual void run(Mutator& self) = 0;
    /// The line of the user's source that the thread has reached (the caller's, inside library code); 0 if none.
    virtual uint32_t line() const { return 0; }
    /// For a conservative collector: the variables that are no roots, because they hold numbers or nothing yet.
    virtual void forEachOtherWord(FunctionRef<void(uint32_t word, Symbol method)>) const {}
};

enum class OutOfMemory : uint8_t { JavaHeapSpace, GcOverheadLimit };
enum class Stream : uint8_t { Out, Err, GcLog };
enum class Wait : uint8_t { Sleep, Join, Monitor, Notification };

/// A program thread's only door to the heap. Each function but unpark() is called by the thread itself.
///
/// A function marked SAFEPOINT may let a collection run, which moves objects: every reference that the thread needs
/// afterwards must be in a root. It may also throw RunEnded, and recording() may change across it.
/// A function marked STEP moves nothing, but while recording it reads the thread's roots and line, which must be
/// current, and it may wait for the user or throw RunEnded. Follow it with poll() soon: threads change turns there.
class Mutator {
public:
    Mutator(Machine& machine, Strand& strand, ThreadId id);

    ThreadId id() const { return id_; }
    const ObjectMemory& memory() const { return memory_; }
    bool recording() const { return recording_; }

    /// The fast path: room in the thread's own buffer, or null. No safepoint. Always null while recording.
    Ref tryAllocate(TypeId type, Bytes size, uint32_t length = 0) {
        if (size > fastEnd_ - bufferTop_) return Ref::Null;
        const Address at = bufferTop_;
        bufferTop_ += size;
        memory_.format(at, size, type, length);
        return at.ref();
    }
    /// SAFEPOINT, STEP. A zeroed object; or null, and then outOfMemory() says why.
    Ref allocate(TypeId type, uint32_t length = 0);
    OutOfMemory outOfMemory() const { return outOfMemory_; }

    /// STEP. A reference store with its write barrier. `holder` may lie in the runtime area.
    void storeField(Ref holder, Bytes offset, Ref value) { store(holder, holder + offset, holder, value); }
    void storeElement(Ref array, uint32_t index, Ref value) {
        const Address slot = ObjectMemory::elementSlot(array, index);
        store(array, slot, slot, value);
    }
    /// STEP. Copies references between or within arrays, as if through a buffer. The caller has checked the bounds.
    void copyElements(Ref from, uint32_t fromIndex, Ref to, uint32_t toIndex, uint32_t count);

    /// Call with what Reference.get() or a lookup in a weak table is about to give the program, which makes it strongly
    /// reachable again behind the back of G1's marker.
    void keepAlive(Ref object);
    /// A Reference that a collection has cleared (or, for a Finalizer, found due), with `next` set to itself; or null.
    Ref takePendingReference();

    /// SAFEPOINT. Metadata for a class that can be unloaded. False means an OutOfMemoryError: Metaspace, or PermGen
    /// space.
    bool allocateMetadata(Bytes size);

    /// Call at least at every loop back edge and method entry. Always true while recording, which is how the modelled
    /// clock counts the program's work.
    bool pollRequested() const { return attention_.load(std::memory_order_relaxed); }
    /// SAFEPOINT.
    void poll() {
        if (pollRequested()) pollSlowly();
    }

    /// SAFEPOINT. System.gc().
    void requestCollection();

    /// SAFEPOINT. Waits until unpark() or the deadline (on Host::now()'s clock). An unpark() that came first is not
    /// lost, so check the condition in a loop. Hold no mutex across this call or any other SAFEPOINT or STEP.
    /// If every thread waits with no deadline, the run ends as a deadlock; `awaited` names the thread in the way.
    void park(Wait reason, std::optional<Duration> deadline = {}, std::optional<ThreadId> awaited = {});
    /// SAFEPOINT. The same with no step in the story, for threads of the runtime that wait for work.
    void rest(std::optional<Duration> deadline = {});
    /// From any thread, for as long as the machine lives.
    void unpark();

    /// STEP (one per line).
    void print(Stream stream, std::string_view utf8);
    /// SAFEPOINT. System.exit(): ends every thread.
    [[noreturn]] void exit(int status);

    // Only while recording(), to tell the learner what the heap cannot see by itself:

    /// STEP. A static, or a local variable of the user's, has just been assigned. `group` is null for a local.
    void noteRootAssigned(RootGroup* group, const RootName& name, Ref before, Ref after);
    /// A primitive instance field has just been written.
    void noteFieldWritten(Ref holder, Bytes offset);
    /// STEP. An exception has been thrown, and is in a root.
    void noteThrown(Ref exception);
    /// STEP. Nothing caught it; call this before printing its trace, while the stack still gives the line.
    void noteUncaught(TypeId exception, std::string_view message);

    /// STEP. See journal/events/lifetime_events.h.
    void noteMilestone(event::Milestone milestone, Ref object);
    /// STEP. After allocateMetadata(), once the Class object is in the class table.
    void noteClassLoaded(Ref classObject, std::string_view name, Bytes size);
    /// STEP. There is no program, and nothing to do.
    void noteIdle();

    // For the machine and the collectors:

    Strand& strand() const { return strand_; }
    /// Gives up the unused rest of the thread's allocation buffer. Call at a safepoint.
    void retireBuffer();
    /// The allocation buffer, and the start of its unused rest.
    Range buffer() const { return {bufferStart_, bufferEnd_}; }
    Address bufferTop() const { return bufferTop_; }
    /// Takes up the machine's current mode and barrier. Call at a safepoint.
    void refresh();
    void setAttention(bool wanted) { attention_.store(wanted, std::memory_order_relaxed); }

private:
    void store(Ref holder, Address slot, Address marked, Ref value) {
        if (plainCards_ == nullptr) return storeSlowly(holder, slot, marked, value);
        memory_.setReference(slot, value);
        __atomic_store_n(plainCards_ + (marked.offset() >> cardShift_), 0, __ATOMIC_RELEASE); // the whole write barrier
    }
    void storeSlowly(Ref holder, Address slot, Address marked, Ref value);
    void pollSlowly();
    void wait(Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited);
    Address allocateInBuffer(Bytes size);

    ObjectMemory memory_;
    Address bufferTop_;
    Address fastEnd_;               // bufferTop_ while recording, so that no allocation goes unseen
    uint8_t* plainCards_ = nullptr; // null if a store takes more than a card mark
    unsigned cardShift_ = 0;
    std::atomic<bool> attention_ = false;
    bool recording_ = false;
    OutOfMemory outOfMemory_ = OutOfMemory::JavaHeapSpace;
    Address bufferStart_;
    Address bufferEnd_;
    Bytes wasteLimit_;
    Machine& machine_;
    Strand& strand_;
    ThreadId id_;
};

} // namespace gclab
