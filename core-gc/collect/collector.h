#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/events/collector_events.h"
#include "core-gc/journal/events/program_events.h"
#include "core-gc/journal/scene/scene.h"

#include <string>

namespace gclab {

struct Request {
    TypeId type;
    uint32_t length;
    Bytes size;
};

/// Room for one object, not yet formatted; or none.
struct Allocation {
    Address at;
    Placement placement = Placement::Eden;
    Bytes limit;                ///< that the placement was decided by
    bool overheadLimit = false; ///< why there is none

    explicit operator bool() const { return at != Address(); }
};

struct BufferPolicy {
    Bytes size;
    Bytes wasteLimit; ///< a buffer with more than this left is kept when an object misses it
};

struct BarrierReport {
    event::CardEffect card = event::CardEffect::OutsideOld;
    event::MarkingEffect marking = event::MarkingEffect::None;
};

class Machine;
struct Strand;

/// HotSpot aims at 50 buffers for each thread between two collections, so that about 1% of Eden is wasted.
BufferPolicy bufferPolicyFor(const Machine& machine, Bytes eden, size_t threads);

/// Why a collection with that cause takes the whole heap.
event::FullReason reasonFor(Cause cause);

/// A way to manage the heap. It knows layouts and roots, and nothing of Java.
class Collector {
public:
    virtual ~Collector() = default;

    /// Starts any threads of its own.
    virtual void start() {}

    // From any thread, at any time:

    /// Finds room with no collection.
    virtual Allocation allocate(Bytes size) = 0;
    virtual void format(ObjectMemory memory, Address at, const Request& request) {
        memory.format(at, request.size, request.type, request.length);
    }
    /// A thread-local allocation buffer; empty if there is no room for `least`.
    virtual Range allocateBuffer(Bytes least, Bytes most) = 0;
    virtual BufferPolicy bufferPolicy(size_t threads) const = 0;
    /// Whether an object of this size is meant to skip Eden.
    virtual bool wantsOld(Bytes size) const = 0;
    virtual std::vector<SpaceState> spaces() const = 0;
    HeapUsage usage() const { return usageOf(spaces(), edenTarget()); }
    /// See Scene.
    virtual Bytes edenTarget() const { return {}; }
    virtual Bytes cycleThreshold() const { return {}; }
    /// As java.lang.Runtime counts them: one survivor is always empty, and left out.
    virtual Bytes capacity() const = 0;
    virtual Bytes maxCapacity() const = 0;

    /// Whether the barrier is just the card mark, which a thread at full speed then makes by itself.
    virtual bool hasPlainBarrier() const = 0;
    /// A reference store with its barriers. `marked` is the header of an instance, or the element of an array.
    virtual BarrierReport store(Strand& thread, Address slot, Address marked, Ref value) = 0;
    virtual void keepAlive(Strand&, Ref) {}
    /// Takes over what the thread's barriers have buffered.
    virtual void takeBuffersOf(Strand&) {}

    /// SAFEPOINT. Where an algorithm that works a little at a time does so.
    virtual void beforeAllocation(Strand&, Bytes) {}
    /// While recording, around each step of the program. The second is a SAFEPOINT.
    virtual void beforeStep() {}
    virtual void afterStep(Strand&) {}

    /// Concurrent ones.
    virtual bool hasCycles() const { return false; }
    virtual bool canStartCycle() const { return false; }

    // For the thread that has claimed the safepoint:

    /// Collects, harder and harder, until there is room or nothing is left to try.
    virtual Allocation collectAndAllocate(Bytes size) = 0;
    /// For System.gc(), Metaspace or the user.
    virtual void collectFully(Cause cause) = 0;
    /// For the user.
    virtual void collectYoung() = 0;
    /// Does nothing if one is running.
    virtual void startCycle(Cause) {}

    /// Of a collector with free lists.
    virtual Bytes largestHole() const { return {}; }
    virtual Tenuring tenuring() const = 0;
    virtual std::vector<RegionFacts> regionFacts() const { return {}; }
    /// Adds what only the collector knows to a scene from a heap walk: the cycle, its colours, remembered sets.
    virtual void describe(Scene&) const {}
    /// Visits every object and filler in address order. The threads' buffers must have been closed.
    virtual void forEachObject(FunctionRef<void(Ref, Bytes size)> visit) const = 0;
    /// False between a promotion failure and the full collection that repairs it.
    virtual bool heapIsSound() const = 0;
    /// For the verifier: could a collection that looks at only part of the heap find this reference?
    virtual bool remembers(Ref holder, Address slot, Ref target) const = 0;
    /// The log's closing account of the heap, Metaspace apart.
    virtual std::string summary() const = 0;
};

} // namespace gclab
