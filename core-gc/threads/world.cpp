#include "core-gc/threads/world.h"

#include "core-gc/machine/host.h"

#include <system_error>
#include <utility>

namespace gclab {

namespace {

bool isProgram(const Strand* strand) {
    return strand->role == Role::Program || strand->role == Role::Daemon;
}

/// The program's threads that a safepoint has to wait for.
bool mustArrive(const Strand* strand, const Strand* stopper) {
    return strand != stopper && !strand->waiting && isProgram(strand);
}

/// It waits between cycles. One that sleeps inside a cycle still has work to do.
bool hasTimer(const Strand* strand) {
    return strand->role == Role::Service && strand->deadline && strand->waiting != Wait::Sleep;
}

bool awaitsTimer(const Strand* strand) {
    return strand->role != Role::Service && !strand->timerHasFired;
}

} // namespace

World::World(Clock& clock, bool takingTurns, uint64_t seed, uint32_t turnLength)
    : clock_(clock), takingTurns_(takingTurns), turnLength_(turnLength), random_(seed) {}

World::~World() {
    end();
    joinAll();
}

Strand* World::spawn(Machine& machine, FunctionRef<void(Strand&)> prepare, std::function<void(Strand&)> main) {
    const Lock lock(mutex_);
    for (std::thread& thread : finished_) thread.join();
    finished_.clear();
    if (programThreads_ == maxThreads || ending_) return nullptr;

    Strand& strand = strands_.emplace_back(machine, ThreadId(strands_.size()));
    try {
        strand.thread = std::thread(std::move(main), std::ref(strand));
    } catch (const std::system_error&) {
        strands_.pop_back();
        return nullptr;
    }
    prepare(strand); // the thread waits in enter() for this lock
    live_.push_back(&strand);
    programThreads_ += isProgram(&strand);
    updateAttention();
    return &strand;
}

void World::open() {
    const Lock lock(mutex_);
    open_ = true;
    if (takingTurns_) passTurn();
    for (Strand* strand : live_) strand->wake.notify_one();
}

void World::enter(Strand& self) {
    Lock lock(mutex_);
    awaitLeave(lock, self);
}

bool World::leave(Strand& self) {
    const Lock lock(mutex_);
    if (ending_) return true;
    if (std::none_of(live_.begin(), live_.end(),
                     [&](Strand* other) { return other != &self && other->role == Role::Program; }))
        return false;
    std::erase(live_, &self);
    --programThreads_;
    self.body.reset();
    finished_.push_back(std::move(self.thread));
    for (Strand* other : live_) // what this thread held is garbage now, and they may be waiting for that
        other->timerHasFired = false;
    stopRunning();
    if (deadlocked()) live_.front()->wake.notify_one(); // it will report it
    return true;
}

bool World::canRun(const Strand& strand) const {
    return !strand.waiting || strand.permit || (strand.deadline && *strand.deadline <= clock_.now());
}

bool World::hasLeave(const Strand& strand) const {
    if (!open_) return false;
    return takingTurns_ ? turn_ == &strand : stopper_ == nullptr || stopper_ == &strand;
}

/// A collector's timer fires for ever, so it is given only one chance to wake the program.
bool World::deadlocked() const {
    const auto isStuck = [](const Strand* s) { return s->waiting && !s->permit && (!s->deadline || hasTimer(s)); };
    return std::all_of(live_.begin(), live_.end(), isStuck) &&
           !(std::any_of(live_.begin(), live_.end(), hasTimer) && std::any_of(live_.begin(), live_.end(), awaitsTimer));
}

void World::passTurn() {
    std::vector<Strand*> ready;
    const auto findReady = [&] {
        std::copy_if(live_.begin(), live_.end(), std::back_inserter(ready), [&](Strand* s) { return canRun(*s); });
    };
    if (stopper_) ready.push_back(stopper_);
    if (ready.empty() && nextTurn_) ready.push_back(std::exchange(nextTurn_, nullptr));
    if (ready.empty()) findReady();
    if (ready.empty() && !deadlocked()) { // all sleep, and nobody need wait for that
        Duration earliest = Duration::max();
        for (const Strand* strand : live_) earliest = std::min(earliest, strand->deadline.value_or(earliest));
        clock_.skipTo(earliest);
        findReady();
    }
    turn_ = ready.empty() ? live_.front() : ready[random_() % ready.size()];
    turnLeft_ = int64_t(turnLength_ / 4 + random_() % turnLength_);
    turn_->wake.notify_one();
}

void World::stopRunning() {
    --running_;
    if (takingTurns_)
        passTurn();
    else if (Strand* stopper = stopper_; stopper && running_ == 1)
        stopper->wake.notify_one();
}

void World::awaitLeave(Lock& lock, Strand& self) {
    self.wake.wait(lock, [&] { return ending_ || hasLeave(self); });
    if (ending_) throw RunEnded();
    ++running_;
}

void World::standStill(Lock& lock, Strand& self) {
    stopRunning();
    awaitLeave(lock, self);
}

void World::poll(Strand& self, uint32_t effort) {
    if (ending_) throw RunEnded();
    // With no effort, it only lets in a thread that has been given the next turn, and so changes no other run's steps.
    if (takingTurns_ && effort == 0 && (nextTurn_ == nullptr || stopper_ != nullptr)) return;
    const bool turnIsOver = takingTurns_ && ((turnLeft_ -= effort) <= 0 || nextTurn_ != nullptr);
    if (!turnIsOver && stopper_ == nullptr) return;
    Lock lock(mutex_);
    if (turnIsOver || stopper_ != nullptr) standStill(lock, self);
}

bool World::takePermit(Strand& self) {
    const Lock lock(mutex_);
    return std::exchange(self.permit, false);
}

World::Woken World::park(Strand& self, Wait reason, std::optional<Duration> deadline, std::optional<ThreadId> awaited) {
    Lock lock(mutex_);
    self.waiting = reason;
    self.deadline = deadline;
    self.awaited = awaited;
    stopRunning();
    // While taking turns, a parked thread gets the turn only when it can run or must report a deadlock.
    const auto wakes = [&] {
        return hasLeave(self) && (takingTurns_ || canRun(self) || errandWanted_ || deadlocked());
    };
    while (!ending_ && !wakes()) {
        if (deadline && !takingTurns_ && stopper_ == nullptr)
            self.wake.wait_until(
                lock, clock_.realTimeOf(std::min<Duration>(*deadline, clock_.now() + std::chrono::hours(1))));
        else
            self.wake.wait(lock);
    }
    awaitLeave(lock, self);
    if (deadlocked()) return Woken::Deadlocked;
    const Woken woken = canRun(self) ? Woken::Normally : Woken::ForErrand;
    if (woken == Woken::Normally) {
        for (Strand* other : live_) other->timerHasFired |= hasTimer(&self) && other->waiting;
        self.timerHasFired = false;
    }
    self.waiting.reset();
    self.permit = false;
    return woken;
}

void World::unpark(Strand& strand) {
    const Lock lock(mutex_);
    strand.permit = true;
    if (!takingTurns_) strand.wake.notify_one();
}

void World::giveNextTurn(Strand& strand) {
    const Lock lock(mutex_);
    if (turn_ == &strand) return;
    strand.permit = true;
    nextTurn_ = &strand;
}

std::optional<Wait> World::waitOf(const Strand& strand) {
    const Lock lock(mutex_);
    return strand.permit ? std::nullopt : strand.waiting;
}

bool World::claimSafepoint(Strand& self) {
    Lock lock(mutex_);
    if (stopper_ != nullptr) {
        standStill(lock, self);
        return false;
    }
    stopper_ = &self;
    updateAttention();
    if (!takingTurns_) {
        self.wake.wait(lock, [&] { return ending_ || running_ == 1; });
        stopped_ = true;
    }
    if (ending_) throw RunEnded();
    return true;
}

uint32_t World::threadsToStop() {
    const Lock lock(mutex_);
    if (stopped_) return 0;
    return uint32_t(std::count_if(live_.begin(), live_.end(), [&](Strand* s) { return mustArrive(s, stopper_); }));
}

void World::stopOthers(FunctionRef<void(Strand&, uint32_t)> arrived) {
    Lock lock(mutex_);
    if (std::exchange(stopped_, true)) return;
    Strand& self = *stopper_;
    std::vector<Strand*> others;
    std::copy_if(live_.begin(), live_.end(), std::back_inserter(others),
                 [&](Strand* s) { return mustArrive(s, &self); });
    while (!others.empty()) {
        std::swap(others[random_() % others.size()], others.back());
        turn_ = others.back();
        others.pop_back();
        Strand& next = *turn_;
        next.wake.notify_one();
        --running_;
        awaitLeave(lock, self);
        lock.unlock();
        arrived(next, uint32_t(others.size()));
        lock.lock();
    }
}

void World::holdOthers() {
    const Lock lock(mutex_);
    stopped_ = true;
}

void World::resume() {
    const Lock lock(mutex_);
    stopper_ = nullptr;
    stopped_ = false;
    updateAttention();
    if (takingTurns_) return;
    for (Strand* strand : live_) strand->wake.notify_one();
}

void World::setTakingTurns(bool takingTurns) {
    const Lock lock(mutex_);
    takingTurns_ = takingTurns;
    turn_ = stopper_;
    nextTurn_ = nullptr;
    clock_.setModelled(takingTurns);
}

void World::requestErrand() {
    const Lock lock(mutex_);
    errandWanted_ = true;
    updateAttention();
    if (!takingTurns_ && !live_.empty()) live_.front()->wake.notify_one();
}

void World::end() {
    const Lock lock(mutex_);
    ending_ = true;
    updateAttention();
    for (Strand* strand : live_) strand->wake.notify_one();
}

void World::joinAll() {
    // After end() no thread is added or moved, so the lists can be read with no lock.
    for (std::thread& thread : finished_)
        if (thread.joinable()) thread.join();
    for (Strand* strand : live_)
        if (strand->thread.joinable()) strand->thread.join();
}

void World::updateAttention() {
    const bool wanted = takingTurns_ || stopper_ != nullptr || errandWanted_ || ending_;
    for (Strand* strand : live_) strand->mutator.setAttention(wanted);
}

} // namespace gclab
