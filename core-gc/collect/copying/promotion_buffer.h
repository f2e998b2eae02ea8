#pragma once

#include "core-gc/heap/object_memory.h"
#include "core-gc/journal/events/vocabulary.h"

namespace gclab {

class WorkerTrace;

/// Where copies can go: a to-space, or Old. Workers call it at the same time.
class Destination {
public:
    /// `most` bytes if it can, and at least `least`; otherwise nothing.
    virtual Range claim(Bytes least, Bytes most) = 0;
    /// Makes claimed memory that was not used into a filler.
    virtual void waste(Range range) = 0;
    /// Takes back the unused end of the last claim. Only a worker that is alone calls it.
    virtual void giveBack(Range range) = 0;
    /// The face that it shows to one worker, if it keeps something for each.
    virtual Destination& forWorker(WorkerId) { return *this; }

protected:
    ~Destination() = default;
};

struct BufferRules {
    /// A serial collector needs no buffer: it takes all the free space, and gives back the rest.
    bool exclusive = true;
    /// Free lists have a block for each object instead.
    bool oneByOne = false;
    Bytes size;
    Bytes directFrom;            ///< an object this large that misses the buffer is placed by itself
    bool takesRemainder = false; ///< whether less than a whole buffer will do
    bool directIfNoBuffer = false;
    bool givesUp = false; ///< after one object has found no room, no other is tried
};

/// A PLAB: a piece of a destination that one worker fills with no lock.
class PromotionBuffer {
public:
    /// `trace` is null at full speed.
    PromotionBuffer(Destination& destination, const BufferRules& rules, BufferKind kind, WorkerTrace* trace)
        : destination_(destination), rules_(rules), kind_(kind), trace_(trace) {}

    /// Address() if there is no room.
    Address allocate(Bytes size) {
        if (size > limit_ - top_) return allocateSlowly(size);
        const Address at = top_;
        top_ += size;
        return at;
    }

    /// Takes back the latest allocation. False if that had to leave a filler.
    bool undo(Range allocation);
    void close();

    /// All that went into buffers, and the part of it that was still free when the collection ended.
    Bytes claimed() const { return claimed_; }
    Bytes unusedAtEnd() const { return unusedAtEnd_; }

private:
    Address allocateSlowly(Bytes size);

    Address top_;
    Address limit_; // leaves room for the filler that closes the buffer
    Range buffer_;
    Destination& destination_;
    BufferRules rules_;
    BufferKind kind_;
    WorkerTrace* trace_;
    Bytes smallestRefused_{UINT64_MAX};
    Bytes claimed_;
    Bytes unusedAtEnd_;
};

} // namespace gclab
