#include "core-gc/machine/machine.h"

#include "core-gc/collect/collector.h"
#include "core-gc/collect/workers/workers.h"
#include "core-gc/collectors/registry.h"
#include "core-gc/journal/history/journal.h"
#include "core-gc/journal/recording/gate.h"
#include "core-gc/journal/recording/heap_walk.h"
#include "core-gc/journal/recording/program_trace.h"
#include "core-gc/log/formats.h"
#include "core-gc/statistics/ledger.h"

#include <utility>

namespace gclab {
namespace {

/// In a heap this small every object can be seen, so steps fold late and threads change turns often.
bool isWatchable(const HeapPlan& plan) {
    return plan.maxHeap <= 64_KB;
}

/// Each space has room to grow to its own maximum, and starts on a boundary that suits the side tables.
Bytes addressSpaceFor(const HeapPlan& plan) {
    return plan.maxHeap + plan.maxYoung + std::max(plan.scale.compactionRegion, 1_KB) * 8;
}

} // namespace

Machine::Machine(const Options& options, std::unique_ptr<Workload> workload, std::optional<Bytes> historyCap,
                 TextSink sink, Bytes allocationLimit)
    : options_(options), plan_(planHeap(options)), catalog_(std::make_shared<Catalog>()),
      heap_(addressSpaceFor(plan_), plan_.scale.card, *catalog_), clock_(historyCap.has_value(), plan_.scale.slowdown),
      metaspace_(options), sink_(std::move(sink)), ledger_(std::make_unique<Ledger>(*this)),
      allocationLimit_(allocationLimit), workload_(std::move(workload)),
      world_(clock_, historyCap.has_value(), options.seed,
             ProgramTrace::effortOfStep * (isWatchable(plan_) ? 3 : 200)) {
    const CollectorEntry* entry = findCollector(options.collector);
    if (entry == nullptr) throw UserError(Message(GCLAB_TEXT("gclab does not have this collector.")));
    log_ = std::make_unique<GcLog>(*this);
    workers_ = std::make_unique<Workers>(*this);
    collector_ = entry->create(*this);

    if (historyCap) {
        Scene start;
        ObjectNumbering noObjectsYet;
        describeTotals(*this, start);
        describeObjects(*this, start, noObjectsYet);
        journal_ = std::make_unique<Journal>(std::move(start), *historyCap, isWatchable(plan_) ? 40 : 4);
        gate_ = std::make_unique<Gate>(*journal_);
        recorder_ = std::make_unique<Recorder>(*this, *journal_, *gate_);
        recording_ = true;
        for (uint32_t i = 0; i < plan_.workers; ++i)
            recorder_->add(event::ActivityChanged{Actor::of(WorkerId(i)), Activity::Idle});
    }
    addRoots(pending_);
    if (options.jvmStartup) addRoots(jvmStartup_);
    workload_->start(*this);
    collector_->start();
    if (recording_) recorder_->stepAndGoOn({}, event::RunBegan{});
    if (options.unifiedLog) write(Stream::GcLog, unified::opening(*log_));
    world_.open();
}

Machine::~Machine() {
    world_.end();
    if (gate_) gate_->close();
    world_.joinAll();
}

Ref Machine::allocateOutsideHeap(TypeId type, uint32_t length) {
    const Ref object = heap_.allocateOutside(type, length);
    if (recording_ && object != Ref::Null) recorder_->add(recorder_->describeNew(object, Placement::RuntimeArea));
    return object;
}

void Machine::addRoots(RootGroup& group) {
    const std::scoped_lock lock(mutex_);
    rootGroups_.emplace_back(newGroupId(), &group);
}

void Machine::forEachRootGroup(FunctionRef<void(RootGroupId, RootGroup&)> visit) {
    for (Strand* strand : world_.threads()) visit(strand->stack, *strand->body);
    for (const auto& [id, group] : rootGroups_) visit(id, *group);
}

RootGroupId Machine::idOf(const RootGroup& group) {
    return std::find_if(rootGroups_.begin(), rootGroups_.end(),
                        [&](const auto& entry) { return entry.second == &group; })
        ->first;
}

Host::MemoryFigures Machine::memoryFigures() const {
    return {collector_->usage().used(), collector_->capacity(), collector_->maxCapacity()};
}

void Machine::addClass(Bytes metadata) {
    metaspace_.add(metadata);
    if (recording_) recorder_->add(event::MetaspaceChanged{metaspace_.state()});
}

Mutator* Machine::startThread(std::string_view name, bool daemon, std::unique_ptr<ThreadBody> body) {
    return startThread(name, daemon ? Role::Daemon : Role::Program, std::move(body));
}

Mutator* Machine::startThread(std::string_view name, Role role, std::unique_ptr<ThreadBody> body, WorkerId actsAs) {
    const auto prepare = [&](Strand& strand) {
        strand.name = name;
        strand.role = role;
        strand.actor = role == Role::Service ? Actor::of(actsAs) : Actor::of(strand.mutator.id());
        strand.stack = newGroupId();
        strand.body = std::move(body);
    };
    Strand* strand = world_.spawn(*this, prepare, [this](Strand& self) { runThread(self); });
    if (strand == nullptr) return nullptr;
    if (recording_) {
        recorder_->threadAdded(*strand);
        recorder_->syncRoots(strand->stack, *strand->body);
    }
    return &strand->mutator;
}

void Machine::runThread(Strand& self) {
    const auto fault = [&](Message detail) { finish(self, {event::Ending::Fault, 1, std::move(detail)}); };
    try {
        try {
            world_.enter(self);
            if (recording_ && !std::exchange(begun_, true)) recorder_->passGate();
            const bool isMain = self.mutator.id() == ThreadId(0);
            if (recording_ && !isMain && self.role <= Role::Daemon)
                ProgramTrace(*recorder_, self).step(event::ThreadStarted{self.mutator.id()});
            if (isMain && options_.jvmStartup) jvmStartup_.allocate(*this, self.mutator);
            self.body->run(self.mutator);
            endThread(self);
        } catch (const UserError& error) {
            fault(error.message());
        } catch (const std::bad_alloc&) {
            fault(Message(GCLAB_TEXT("This machine has no memory left for gclab's own tables. Try a smaller -Xmx.")));
        }
    } catch (const RunEnded&) {
        // The stack has unwound, which is all that ending takes.
    }
}

void Machine::endThread(Strand& self) {
    self.mutator.retireBuffer();
    collector_->takeBuffersOf(self);
    if (recording_) {
        const Actor actor = Actor::of(self.mutator.id());
        recorder_->dropRoots(self.stack);
        recorder_->setActivity(actor, Activity::Idle);
        recorder_->setLine(0);
        if (world_.threadCount() > 1) recorder_->step(actor, event::ThreadEnded{});
    }
    if (!world_.leave(self)) finish(self, {event::Ending::Finished, exitStatus_});
}

bool Machine::atSafepoint(Strand& self, FunctionRef<void()> work) {
    const Duration asked = now();
    if (!world_.claimSafepoint(self)) return false;
    requester_ = &self;
    pauseStart_ = asked;
    work(); // if it throws, the world stays stopped: the heap may be half collected
    if (recording_ && recorder_->scene().collection) {
        recorder_->add(event::WorldResumed{});
        recorder_->syncThreads();
    }
    world_.resume();
    return true;
}

Duration Machine::takePauseStart() {
    const Duration start = pauseStart_ && !recording_ ? *pauseStart_ : now();
    pauseStart_.reset();
    return start;
}

void Machine::countAllocation(Bytes size) {
    if (ledger_->addAllocation(size) >= allocationLimit_) stop();
}

void Machine::countExhaustion(Bytes request) {
    ledger_->addExhaustion(request);
}

void Machine::observe(const Happening& happening) {
    ledger_->observe(happening);
}

void Machine::stop() {
    if (!stopWanted_.exchange(true)) world_.requestErrand();
}

void Machine::write(Stream stream, std::string_view text) {
    if (journal_ && !sink_) return journal_->addText(stream, stream == Stream::GcLog ? counters_.collections : 0, text);
    const std::scoped_lock lock(mutex_);
    sink_(stream, text);
}

void Machine::runErrand(Strand& self) {
    atSafepoint(self, [&] {
        world_.errandTaken();
        world_.holdOthers();
        wasStopped_ = stopWanted_;
        if (wasStopped_) finish(self, {event::Ending::Exited, 0});
        const bool fullSpeed = gate_->wantsFullSpeed();
        if (recording_) {
            if (fullSpeed) setRecording(false);
            return;
        }
        sumUpStretch(self);
        if (fullSpeed) return;
        setRecording(true);
        recorder_->step(self.actor, event::RecordingResumed{uint32_t(recorder_->scene().objects.size())});
    });
}

void Machine::sumUpStretch(Strand& self) {
    recorder_->rewriteScene(false);
    recorder_->setLine(self.body->line());
    const uint32_t collections = counters_.collections - std::exchange(collectionsSummedUp_, counters_.collections);
    const Duration start = std::exchange(timeSummedUp_, now());
    recorder_->stepAndGoOn(self.actor, event::RanAtFullSpeed{collections, timeSummedUp_ - start});
}

void Machine::setRecording(bool recording) {
    for (Strand* strand : world_.threads()) strand->mutator.retireBuffer();
    recording_ = recording;
    world_.setTakingTurns(recording);
    for (Strand* strand : world_.threads()) strand->mutator.refresh();
    collectionsSummedUp_ = counters_.collections;
    timeSummedUp_ = now();
    recorder_->rewriteScene(recording);
}

void Machine::finish(Strand& self, Outcome outcome) {
    while (!world_.holdsSafepoint(self) && !world_.claimSafepoint(self)) {
    }
    world_.holdOthers();
    const bool heapIsSound = outcome.ending != event::Ending::Fault && outcome.ending != event::Ending::LostObject;
    if (heapIsSound) log_->writeHeapSummary();
    if (journal_) {
        if (!recording_) sumUpStretch(self);
        if (!recording_ && heapIsSound) setRecording(true);
        recorder_->stepAndGoOn(
            self.actor, event::RunFinished{outcome.ending, outcome.status, catalog_->intern(outcome.detail.english())});
    }
    {
        const std::scoped_lock lock(mutex_);
        outcome_ = std::move(outcome);
        finished_.notify_all();
    }
    world_.end();
    if (gate_) gate_->close();
    throw RunEnded();
}

void Machine::finishInDeadlock(Strand& self) {
    while (!world_.claimSafepoint(self)) {
    }
    std::string waits;
    const std::vector<Strand*>& threads = world_.threads();
    for (const Strand* strand : threads) {
        const auto awaited =
            std::find_if(threads.begin(), threads.end(), [&](Strand* s) { return strand->awaited == s->mutator.id(); });
        if (strand->role != Role::Program && awaited == threads.end()) continue;
        waits += (waits.empty() ? "\"" : ", \"") + strand->name + '"';
        if (awaited != threads.end()) waits += " → \"" + (*awaited)->name + '"';
    }
    finish(self, {event::Ending::Deadlock, 1,
                  Message(GCLAB_TEXT("Deadlock: every thread waits, and none can wake another: %1"), waits)});
}

std::optional<Outcome> Machine::outcome() const {
    const std::scoped_lock lock(mutex_);
    return outcome_;
}

std::optional<Outcome> Machine::awaitOutcome(Duration patience) {
    std::unique_lock lock(mutex_);
    finished_.wait_for(lock, patience, [&] { return outcome_.has_value(); });
    return outcome_;
}

Outcome Machine::awaitOutcome() {
    std::unique_lock lock(mutex_);
    finished_.wait(lock, [&] { return outcome_.has_value(); });
    return *outcome_;
}

} // namespace gclab
