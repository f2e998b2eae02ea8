#include "app/playback/playback.h"

#include "app/playback/search.h"
#include "app/playback/stops.h"
#include "widgets/heap/freed_aside.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace gclab {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr milliseconds frame = 16ms;
constexpr milliseconds summaryInterval = 50ms;
constexpr milliseconds glimpse = 2ms;    // a step is usually recorded within this
constexpr milliseconds patience = 150ms; // a journey that takes longer shows how far it has come
constexpr milliseconds longestGlide = 450ms;

constexpr auto startsFreeing = [](const Happening& happening) {
    const auto* freed = std::get_if<event::ObjectFreed>(&happening.headline);
    return freed && !freed->cascaded;
};

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

Playback::~Playback() {
    replay_.waitForFinished();
}

void Playback::start(std::unique_ptr<Experiment> experiment) {
    resume(std::move(experiment), 0);
}

void Playback::resume(std::unique_ptr<Experiment> experiment, StepNumber step) {
    replay_.waitForFinished();
    const auto before = std::exchange(experiment_, std::move(experiment)); // lives until the views have let go of it
    fullSpeedAfter_.reset();
    moment_ = std::make_shared<const Moment>(history().at({step}));
    Q_EMIT runChanged();
    enter(Mode::Paused);
    Q_EMIT momentChanged({});
}

bool Playback::isAtEnd() const {
    return experiment_ && isOver() && moment_->position.step == history().lastStep();
}

bool Playback::hasEveryStep() const {
    return experiment_ && !fullSpeedAfter_ && history().firstStep() == 0;
}

void Playback::setSpeed(Speed speed) {
    speed_.notch = std::clamp(speed.notch, 0, Speed::full);
    if (isPlaying()) play();
    Q_EMIT stateChanged();
}

void Playback::play() {
    if (!experiment_) return;
    if (speed_.isFull()) {
        if (!fullSpeedAfter_ && !isOver()) fullSpeedAfter_ = history().lastStep();
        experiment_->runAtFullSpeed();
    } else if (mode_ != Mode::Playing) {
        experiment_->pause();
        stepsDue_ = 0.7; // the first step comes soon, to show that the key has worked
        clock_.start();
    }
    enter(speed_.isFull() ? Mode::FullSpeed : Mode::Playing);
    timer_.start(0ms);
}

void Playback::pause() {
    if (!isMoving()) return;
    experiment_->pause();
    if (mode_ != Mode::FullSpeed) return enter(Mode::Paused);
    // One more step follows, which has the objects back in view.
    travel([this] { return experiment_->busy() ? std::nullopt : std::optional(Position{history().lastStep()}); });
}

void Playback::halt() {
    if (!isMoving()) return;
    experiment_->pause();
    enter(Mode::Paused);
}

Position Playback::ahead(Position from, uint64_t steps) const {
    if (from.part == Position::whole || from.step != moment_->position.step) return {from.step + steps};
    return from.part + steps < moment_->parts ? Position{from.step, uint32_t(from.part + steps)}
                                              : Position{from.step + 1};
}

std::optional<Position> Playback::recorded(Position position) {
    if (isOver() || position.step <= history().lastStep()) return position;
    experiment_->runTo(position.step);
    return std::nullopt;
}

std::optional<Position> Playback::landmarkAfter(Landmark landmark, StepNumber step) {
    const bool over = isOver(); // read first: the run may end between the two questions
    if (const auto found = history().next(landmark, step)) return Position{*found};
    if (over) return Position{history().lastStep()};
    if (stops_ && stops_->comeAnyTime())
        experiment_->runTo(history().lastStep() + 1);
    else
        experiment_->runTo(landmark, step);
    return std::nullopt;
}

std::optional<Position> Playback::stopBetween(Position after, Position upTo) {
    const auto stop = stops_ ? stops_->first(after, std::min(upTo, Position{history().lastStep()})) : std::nullopt;
    if (stop) experiment_->pause();
    return stop;
}

bool Playback::leadsUpToAction(const event::Headline& headline) {
    return std::holds_alternative<event::EdenRegionTaken>(headline) ||
           std::holds_alternative<event::Allocated>(headline);
}

void Playback::perform(const HandAction& action) {
    const StepNumber last = history().lastStep();
    experiment_->perform(action);
    travel([this, step = last]() mutable -> std::optional<Position> {
        for (;;) {
            const std::optional<Position> own = landmarkAfter(Landmark::HandAction, step);
            if (!own || !leadsUpToAction(history().at(*own).happening.headline) || own->step == step) return own;
            step = own->step;
        }
    });
}

void Playback::stepForward() {
    if (!experiment_) return;
    if (mode_ == Mode::FullSpeed) return pause();
    const Position goal = ahead(stepGoal_.value_or(moment_->position), 1);
    travel([this, goal] { return recorded(goal); });
    if (mode_ == Mode::Travelling) stepGoal_ = goal;
}

void Playback::stepBack() {
    if (!experiment_) return;
    const auto [step, part] = stepGoal_.value_or(moment_->position);
    const bool withinFold = part != Position::whole && part > 0;
    seek(withinFold ? Position{step, part - 1} : Position{step - std::min<StepNumber>(step, 1)});
}

void Playback::next(Landmark landmark) {
    if (!experiment_) return;
    if (countsReferences()) return nextFree();
    travel([this, landmark, from = moment_->position.step, passed = moment_->position]() mutable {
        const Position recorded{history().lastStep()};
        if (!history().next(landmark, from))
            if (const auto stop = stopBetween(std::exchange(passed, recorded), recorded)) return stop;
        const std::optional<Position> found = landmarkAfter(landmark, from);
        return found ? stopBetween(passed, *found).value_or(*found) : found;
    });
}

void Playback::previous(Landmark landmark) {
    if (!experiment_) return;
    if (countsReferences()) return previousFree();
    seek({history().previous(landmark, moment_->position.step).value_or(0)});
}

void Playback::nextFree() {
    travel([this, from = moment_->position.step, passed = moment_->position]() mutable -> std::optional<Position> {
        const bool over = isOver(); // read first: the run may end meanwhile
        const Position last{history().lastStep()};
        const std::optional<Position> found = firstMatch(history(), passed, last, startsFreeing);
        if (const auto stop = stopBetween(std::exchange(passed, last), found.value_or(last))) return stop;
        if (found || over) return experiment_->pause(), found.value_or(last);
        // The engine cannot be asked for a free, so it is asked for more steps the longer the search has gone on.
        const bool mayHurry = !stops_ || !stops_->comeAnyTime();
        experiment_->runTo(last.step + 1 + (mayHurry ? (last.step - from) / 4 : 0));
        return {};
    });
}

void Playback::previousFree() {
    // A whole step shows its last part, which is therefore not before it.
    const auto [step, part] = moment_->position;
    travel([this, before = Position{step, std::min(part, moment_->parts - 1)}]() mutable -> std::optional<Position> {
        for (const QDeadlineTimer slice(frame); !slice.hasExpired(); before = {before.step - 1}) {
            if (const auto found = lastMatchInStep(history(), before, startsFreeing)) return found;
            if (before.step <= history().firstStep()) return Position{0};
        }
        return {};
    });
}

void Playback::toggleFold() {
    if (!experiment_ || moment_->parts == 1) return;
    const auto [step, part] = moment_->position;
    seek({step, part == Position::whole ? 0 : Position::whole});
}

void Playback::seek(Position position) {
    if (experiment_) travel([position] { return position; });
}

void Playback::travelTo(Position position, milliseconds glide) {
    if (experiment_) travel([this, position] { return recorded(position); }, glide);
}

void Playback::showAgain() {
    if (experiment_) Q_EMIT momentChanged({});
    Q_EMIT stateChanged();
}

void Playback::seekCollection(uint32_t number) {
    if (!experiment_) return;
    if (const auto record = history().collection(number)) seek({record->firstStep});
}

void Playback::seekPhase(uint32_t collection, Phase phase) {
    const auto record = experiment_ ? history().collection(collection) : std::nullopt;
    if (!record) return;
    travel([this, collection, phase, step = record->firstStep]() mutable -> std::optional<Position> {
        for (;;) {
            const std::optional<SceneCollection> there = history().at({step}).scene.collection;
            if (!there || there->number != collection)
                return Position{history().collection(collection).value_or(CollectionRecord{.lastStep = step}).lastStep};
            if (there->phase == phase) return Position{step};
            const std::optional<Position> following = landmarkAfter(Landmark::Phase, step);
            if (!following || following->step == step) return following;
            step = following->step;
        }
    });
}

void Playback::enter(Mode mode) {
    timer_.stop();
    stepGoal_.reset();
    nextFrame_.reset();
    if (std::exchange(mode_, mode) != mode) Q_EMIT stateChanged();
}

void Playback::travel(Route route, milliseconds glide) {
    if (isMoving()) experiment_->pause();
    route_ = std::move(route);
    routeGlide_ = glide;
    timer_.stop();
    stepGoal_.reset();
    mode_ = Mode::Travelling; // silently: most journeys are over before a button could show them
    clock_.start();
    travelOn();
}

void Playback::tick() {
    if (mode_ == Mode::Travelling) return travelOn();
    if (mode_ == Mode::Playing) {
        playOn();
    } else {
        experiment_->requestSummary();
        show({history().lastStep()});
        timer_.start(summaryInterval);
    }
    if (isAtEnd()) enter(Mode::Paused);
}

void Playback::playOn() {
    if (!nextFrame_) {
        nextFrame_ = frameDue();
        // In a large scene, a folded step takes longer to replay than a frame lasts.
        if (nextFrame_ && moment_->scene.objects.size() >= manyObjects && replay_.isFinished())
            replay_ = QtConcurrent::run([&history = history(), to = nextFrame_->position] { history.at(to); });
    }
    if (!replay_.isFinished()) return timer_.start(glimpse);
    const std::optional<Frame> due = std::exchange(nextFrame_, {});
    if (due) show(due->position, due->glide);
    if (due && due->isStop) return enter(Mode::Paused);
    const double rate = speed_.rate();
    const milliseconds untilDue(int(1 + 1000 * (1 - stepsDue_) / rate));
    timer_.start(std::max(untilDue, due && rate > 60 ? frame : glimpse));
}

std::optional<Playback::Frame> Playback::frameDue() {
    const double rate = speed_.rate();
    // What could not be kept up with is dropped, so that a slow stretch is not followed by a rush.
    stepsDue_ = std::min(stepsDue_ + rate * double(clock_.restart()) / 1000, 1 + rate / 20);
    const auto due = uint64_t(stepsDue_);
    if (due == 0) return {};
    const Position goal = ahead(moment_->position, due);
    const Position reached = recorded(goal).value_or(Position{history().lastStep()});
    if (reached != goal && reached.step <= moment_->position.step) return {};
    stepsDue_ -= double(due);
    const std::optional<Position> stop = stopBetween(moment_->position, reached);
    return Frame{stop.value_or(reached), due > 1 ? 0ms : std::min(longestGlide, milliseconds(int(800 / rate))),
                 stop.has_value()};
}

void Playback::travelOn() {
    if (const std::optional<Position> destination = route_()) {
        const StepNumber from = moment_->position.step, to = destination->step;
        enter(Mode::Paused);
        return show(*destination, std::max(from, to) - std::min(from, to) <= 1 ? longestGlide : routeGlide_);
    }
    const bool isLong = milliseconds(clock_.elapsed()) > patience;
    if (isLong) {
        show({history().lastStep()});
        Q_EMIT stateChanged();
    }
    timer_.start(isLong ? summaryInterval : glimpse);
}

void Playback::show(Position position, milliseconds glide) {
    position.step = std::clamp(position.step, history().firstStep(), history().lastStep());
    if (position == moment_->position) return;
    Moment moment = history().at(position);
    const size_t objects = moment.scene.objects.size();
    moment_ = freedAside(std::move(moment), objects);
    Q_EMIT momentChanged(glide);
}

} // namespace gclab
