#include "core-gc/collect/concurrent/cycle.h"

#include "core-gc/collect/concurrent/service_thread.h"
#include "core-gc/journal/recording/recorder.h"
#include "core-gc/machine/machine.h"
#include "core-gc/statistics/ledger.h"

namespace gclab {

void Cycle::start(std::string_view threadName) {
    thread_ = &startServiceThread(machine_, threadName, concurrentMarker, [this](Mutator&) {
        try {
            serve();
        } catch (const Abandoned&) {
            // The full collection has already cleared up.
        }
        abandoned_ = false;
    });
}

void Cycle::open() {
    running_ = true;
    began_ = machine_.now();
    ++machine_.counters().cycles;
}

void Cycle::enter(Phase phase, Activity activity, size_t count) {
    phase_ = phase;
    if (Recorder* recorder = machine_.recorder()) recorder->setActivity(Actor::of(concurrentMarker), activity);
    note(event::CyclePhaseBegan{kind_, phase, uint32_t(count)});
}

Duration Cycle::cycleTime() const {
    return machine_.now() - began_;
}

void Cycle::close(Bytes freed, bool mixedFollow) {
    if (Recorder* recorder = machine_.recorder()) {
        const WorkModel& model = recorder->workModel();
        const std::vector<SceneThread>& threads = recorder->scene().threads;
        const auto busy = std::count_if(threads.begin(), threads.end(), [](const SceneThread& each) {
            return each.activity == Activity::Running || each.activity == Activity::Stopped;
        });
        note(event::CycleEnded{kind_, freed, cycleTime(), float(model.speedBesideCycle(std::max(1.0, double(busy)))),
                               model.cores, model.concurrentThreads});
        recorder->setActivity(Actor::of(concurrentMarker), Activity::Idle);
        if (!mixedFollow) recorder->add(event::CycleClosed{});
    }
    running_ = false;
}

void Cycle::abandon(const Collection& collection) {
    if (!running_) return;
    running_ = false;
    abandoned_ = true;
    forget();
    thread_->unpark();
    if (Recorder* recorder = collection.recorder()) recorder->setActivity(Actor::of(concurrentMarker), Activity::Idle);
    const Cause cause = collection.cause();
    if (cause == Cause::AllocationFailure) machine_.ledger().addOvertakenCycle();
    collection.note(event::CycleAbandoned{kind_, phase_, cause == Cause::SystemGc || cause == Cause::User});
}

void Cycle::note(const event::Headline& headline) const {
    if (Recorder* recorder = machine_.recorder()) recorder->step(Actor::of(concurrentMarker), headline);
}

void Cycle::poll() {
    thread_->poll();
    if (abandoned_) throw Abandoned();
}

void Cycle::sleep(Duration duration) {
    thread_->rest(machine_.now() + duration);
    poll();
}

void Cycle::pause(CollectionKind kind, Cause cause, FunctionRef<void(Collection&)> work) {
    const auto inPause = [&] {
        Collection collection(machine_, kind, cause);
        work(collection);
        collection.measureHeap();
        collection.end();
    };
    while (!machine_.atSafepoint(thread_->strand(), inPause))
        if (abandoned_) throw Abandoned();
}

void Cycle::describe(Scene& scene) const {
    if (!running_) return;
    scene.cycle = SceneCycle{kind_, phase_, scene.counters.cycles, phase_ != Phase::Reset};
    scene.concurrentActivity[0] = Activity::Marking;
}

} // namespace gclab
