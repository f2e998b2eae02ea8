#pragma once

#include "core-gc/collect/references/pending_references.h"
#include "core-gc/heap/heap.h"
#include "core-gc/heap/metaspace.h"
#include "core-gc/machine/experiment.h"
#include "core-gc/machine/hands.h"
#include "core-gc/machine/jvm_startup.h"
#include "core-gc/statistics/work_counts.h"
#include "core-gc/threads/world.h"

namespace gclab {

class Collector;
class Gate;
class GcLog;
class Journal;
class Ledger;
class Recorder;
class Workers;

/// One run: a heap, its collector, the threads and, if it has a history, the recorder. It holds no logic of its own
/// beyond starting, ending and changing between recording and full speed.
class Machine final : public Host {
public:
    /// With a history cap the run starts recorded, and waits at step 0. Without, it runs at full speed. Its text goes
    /// to `sink` if there is one, and else to the history. It is stopped once it has allocated `allocationLimit`.
    Machine(const Options& options, std::unique_ptr<Workload> workload, std::optional<Bytes> historyCap, TextSink sink,
            Bytes allocationLimit = Bytes(UINT64_MAX));
    ~Machine();

    const Options& options() const override { return options_; }
    Catalog& catalog() override { return *catalog_; }
    ObjectMemory memory() const override { return heap_.memory(); }
    TypeId defineType(TypeInfo type) override { return heap_.defineType(std::move(type)); }
    Ref allocateOutsideHeap(TypeId type, uint32_t length) override;
    void addRoots(RootGroup& group) override;
    Mutator* startThread(std::string_view name, bool daemon, std::unique_ptr<ThreadBody> body) override;
    Duration now() const override { return clock_.now(); }
    MemoryFigures memoryFigures() const override;
    void setExitStatus(int status) override { exitStatus_ = status; }
    void setReferenceHandler(Mutator& handler) override { pending_.handler = &handler; }
    int64_t softReferenceClock() const override { return pending_.softClock; }
    void addClass(Bytes metadata) override;
    void unloadClasses(uint32_t count, Bytes metadata) override { metaspace_.unload(count, metadata); }

    /// `actsAs` is only for a service.
    Mutator* startThread(std::string_view name, Role role, std::unique_ptr<ThreadBody> body, WorkerId actsAs = {});

    const HeapPlan& plan() const { return plan_; }
    std::shared_ptr<const Catalog> sharedCatalog() const { return catalog_; }
    Heap& heap() { return heap_; }
    Clock& clock() { return clock_; }
    Metaspace& metaspace() { return metaspace_; }
    PendingReferences& pendingReferences() { return pending_; }
    Hands& hands() { return hands_; }
    const Workload& workload() const { return *workload_; }
    World& world() { return world_; }
    Workers& workers() { return *workers_; }
    Collector& collector() const { return *collector_; }
    GcLog& log() { return *log_; }
    Counters& counters() { return counters_; }
    WorkCounts& work() { return work_; }
    Ledger& ledger() const { return *ledger_; }
    /// Null at full speed.
    Recorder* recorder() const { return recording_ ? recorder_.get() : nullptr; }
    /// Null if the run has no history.
    Journal* journal() const { return journal_.get(); }
    Gate& gate() const { return *gate_; }

    /// The threads' stacks first, then the other groups.
    void forEachRootGroup(FunctionRef<void(RootGroupId, RootGroup&)> visit);
    RootGroupId idOf(const RootGroup& group);

    /// Runs `work` as the one thread that may stop the world. False, with nothing done, if another thread did so first.
    bool atSafepoint(Strand& self, FunctionRef<void()> work);
    void untilAtSafepoint(Strand& self, FunctionRef<void()> work) {
        while (!atSafepoint(self, work)) {
        }
    }
    /// The thread that is in atSafepoint().
    Strand& requester() const { return *requester_; }
    /// When the threads were asked to stop, the first time that it is called in a safepoint; then the present.
    Duration takePauseStart();

    // For the statistics:
    /// An object outside any buffer, or the used part of a buffer that is given up. From any thread.
    void countAllocation(Bytes size);
    /// A request that no collection could make room for. From any thread.
    void countExhaustion(Bytes request);
    /// Just before the history gets it.
    void observe(const Happening& happening);

    void write(Stream stream, std::string_view text);
    /// Changes between recording and full speed as the gate's goal asks, or sums up the stretch at full speed.
    void runErrand(Strand& self);

    [[noreturn]] void finish(Strand& self, Outcome outcome);
    [[noreturn]] void finishInDeadlock(Strand& self);
    std::optional<Outcome> outcome() const;
    Outcome awaitOutcome();
    std::optional<Outcome> awaitOutcome(Duration patience);
    /// Ends the run at its next poll, as if by System.exit(0). From any thread.
    void stop();
    /// Whether that is what has ended it. Once there is an outcome.
    bool wasStopped() const { return wasStopped_; }

private:
    void runThread(Strand& self);
    void endThread(Strand& self);
    void sumUpStretch(Strand& self);
    void setRecording(bool recording);
    RootGroupId newGroupId() { return RootGroupId(groupCount_++); }

    Options options_;
    HeapPlan plan_;
    std::shared_ptr<Catalog> catalog_;
    Heap heap_;
    Clock clock_;
    Counters counters_;
    WorkCounts work_;
    Metaspace metaspace_;
    PendingReferences pending_;
    JvmStartup jvmStartup_;
    Hands hands_{*this};
    TextSink sink_;
    std::unique_ptr<Ledger> ledger_;
    Bytes allocationLimit_;
    std::unique_ptr<GcLog> log_;
    std::unique_ptr<Workers> workers_;
    std::unique_ptr<Collector> collector_;
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<Gate> gate_;
    std::unique_ptr<Recorder> recorder_;
    bool recording_ = false;
    bool begun_ = false;
    uint32_t collectionsSummedUp_ = 0;
    Duration timeSummedUp_{};
    Strand* requester_ = nullptr;
    std::optional<Duration> pauseStart_;
    std::atomic<uint32_t> groupCount_ = 0;
    std::atomic<int> exitStatus_ = 0;
    std::atomic<bool> stopWanted_ = false;
    bool wasStopped_ = false;

    mutable std::mutex mutex_; // guards the three below, and the sink
    std::vector<std::pair<RootGroupId, RootGroup*>> rootGroups_;
    std::optional<Outcome> outcome_;
    std::condition_variable finished_;

    std::unique_ptr<Workload> workload_;
    World world_; // last, so that its threads have ended before anything else goes
};

} // namespace gclab
