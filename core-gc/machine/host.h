#pragma once

#include "core-gc/heap/catalog.h"
#include "core-gc/threads/mutator.h"

#include <memory>

namespace gclab {

struct Options;

/// The most program threads that can be alive at once.
inline constexpr size_t maxThreads = 256;

/// What the machine offers to the program that runs on it. Safe to call from any thread; nothing here is a safepoint.
class Host {
public:
    virtual const Options& options() const = 0;
    virtual Catalog& catalog() = 0;
    virtual ObjectMemory memory() const = 0;

    /// Ids are consecutive, and the first is 1.
    virtual TypeId defineType(TypeInfo type) = 0;

    /// A zeroed object in the runtime area (64 MB), which never moves or dies and takes no room in the heap; null if
    /// the area is full. Its references are roots; write them through a Mutator.
    virtual Ref allocateOutsideHeap(TypeId type, uint32_t length = 0) = 0;

    /// Adds roots that are no thread's stack. The group must outlive every thread.
    virtual void addRoots(RootGroup& group) = 0;

    /// Runs `body` on a real thread. Its roots count from now until run() returns. Null if there would be more than
    /// maxThreads or the system has no thread to give. The run ends when no thread but daemons is left.
    virtual Mutator* startThread(std::string_view name, bool daemon, std::unique_ptr<ThreadBody> body) = 0;

    /// Time since the start: real at full speed, modelled from the work done while recording.
    virtual Duration now() const = 0;

    /// The thread to unpark when Mutator::takePendingReference() has something.
    virtual void setReferenceHandler(Mutator& handler) = 0;
    /// What a SoftReference sets its timestamp to, when it is made and at each get().
    virtual int64_t softReferenceClock() const = 0;

    /// Counts a class that is never unloaded, and its metadata.
    virtual void addClass(Bytes metadata) = 0;
    /// For RootGroup::pruned(): gives back what Mutator::allocateMetadata() took.
    virtual void unloadClasses(uint32_t count, Bytes metadata) = 0;

    /// The figures of java.lang.Runtime.
    struct MemoryFigures {
        Bytes used, total, maximum;
    };
    virtual MemoryFigures memoryFigures() const = 0;

    /// The status that the run ends with when its threads end by themselves.
    virtual void setExitStatus(int status) = 0;

protected:
    ~Host() = default;
};

/// A program for the machine: compiled Java, or a test that drives the heap directly.
class Workload {
public:
    virtual ~Workload() = default;
    /// Defines types and roots and starts the main thread. The workload is destroyed after all threads have ended.
    virtual void start(Host& host) = 0;

    /// The types that the user may allocate by hand: zeroed, with no constructor run.
    virtual std::vector<TypeId> handTypes() const { return {}; }
    /// Whether the user may store an object of the type `value`, or null, in that reference slot without endangering
    /// the interpreter.
    virtual bool canHold(TypeId /*holder*/, Bytes /*offset*/, std::optional<TypeId> /*value*/) const { return false; }
};

} // namespace gclab
