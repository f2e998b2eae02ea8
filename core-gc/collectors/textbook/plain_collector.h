#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/collect/collector.h"
#include "core-gc/heap/space.h"

namespace gclab {

/// What the textbook algorithms share: when there is no room, collect everything and try again.
class PlainCollector : public Collector {
public:
    Range allocateBuffer(Bytes, Bytes) override { return {}; }
    BufferPolicy bufferPolicy(size_t) const override { return {}; }
    bool wantsOld(Bytes) const override { return false; }
    Bytes maxCapacity() const override { return capacity(); }

    bool hasPlainBarrier() const override { return false; }
    BarrierReport store(Strand& thread, Address slot, Address marked, Ref value) override;

    Allocation collectAndAllocate(Bytes size) override;
    void collectFully(Cause cause) override;
    void collectYoung() override { collectFully(Cause::User); }

    Tenuring tenuring() const override { return {}; }
    bool heapIsSound() const override { return true; }
    bool remembers(Ref, Address, Ref) const override { return true; }
    std::string summary() const override;

protected:
    explicit PlainCollector(Machine& machine);

    /// One whole collection, which begins with pause().
    virtual void collect(Cause cause) = 0;
    /// Stops the world for `work`, and logs it.
    void pause(CollectionKind kind, Cause cause, FunctionRef<void(Collection&)> work);

    static SpaceState stateOf(SpaceKind kind, const Space& space);

    Machine& machine_;

private:
    bool hasSoftReferences() const;

    Bytes lastAttemptFor_; // the request for which soft references must go too; zero in any other collection
};

} // namespace gclab
