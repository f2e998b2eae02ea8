#pragma once

#include "core-gc/collect/collection.h"
#include "core-gc/heap/object_memory.h"

#include <mutex>

namespace gclab {

class WorkerTrace;

/// A trace that has run out of strong references, and can be asked to go on.
class Tracer {
public:
    /// Also true for an object that this trace does not collect.
    virtual bool isLive(Ref object) = 0;
    /// Treats the slot as a strong reference.
    virtual void follow(Address slot) = 0;
    virtual void follow(const RootSlot& root) = 0;
    /// Traces all that those lead to.
    virtual void drain() = 0;

protected:
    ~Tracer() = default;
};

/// Soft, weak, final and phantom references, for every collector. While tracing, a Reference whose referent is not yet
/// known to be live is listed instead of followed. Afterwards each kind is dealt with in turn, strongest first.
class ReferenceProcessor {
public:
    ReferenceProcessor(Machine& machine, bool clearAllSoft);

    /// Whether the tracer must leave the referent alone. Workers call it at the same time; `trace` may be null.
    bool discover(Ref reference, WorkerTrace* trace);

    /// Then also prunes the roots that `strength` treats as weak.
    void process(Collection& collection, Tracer& tracer, RootStrength strength);

private:
    void processKind(Collection& collection, Tracer& tracer, ReferenceKind kind);
    void handOver(Collection& collection, Ref reference);
    void pruneWeakRoots(Collection& collection, Tracer& tracer, RootStrength strength);
    ReferenceKind kindOf(Ref reference) const { return ReferenceKind(memory_.layoutOf(reference).referenceKind); }
    bool isActive(Ref reference) const;

    Machine& machine_;
    ObjectMemory memory_;
    bool clearAllSoft_;
    bool discovering_ = true;
    std::mutex mutex_;
    std::vector<Ref> discovered_;
};

} // namespace gclab
