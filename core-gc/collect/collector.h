#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/journal/scene.h"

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

class Machine;

/// HotSpot aims at 50 buffers for each thread between two collections, so that about 1% of Eden is wasted.
BufferPolicy bufferPolicyFor(const Machine& machine, Bytes eden, size_t threads);

/// A way to manage the heap. It knows layouts and roots, and nothing of Java.
class Collector {
public:
    virtual ~Collector() = default;

    // From any thread, at any time:

    /// Finds room with no collection.
    virtual Allocation allocate(Bytes size) = 0;
    /// A thread-local allocation buffer; empty if there is no room for `least`.
    virtual Range allocateBuffer(Bytes least, Bytes most) = 0;
    virtual BufferPolicy bufferPolicy(size_t threads) const = 0;
    /// Whether an object of this size is meant to skip Eden.
    virtual bool wantsOld(Bytes size) const = 0;
    virtual std::vector<SpaceState> spaces() const = 0;
    /// As java.lang.Runtime counts them: one survivor is always empty, and left out.
    virtual Bytes capacity() const = 0;
    virtual Bytes maxCapacity() const = 0;

    // For the thread that has claimed the safepoint:

    /// Collects, harder and harder, until there is room or nothing is left to try.
    virtual Allocation collectAndAllocate(Bytes size) = 0;
    /// System.gc().
    virtual void collectExplicitly() = 0;

    virtual Tenuring tenuring() const = 0;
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
