#include "app/compare/lockstep.h"

namespace gclab {
namespace {

template <typename... Events>
bool isAnyOf(const event::Headline& headline) {
    return (std::holds_alternative<Events>(headline) || ...);
}

/// Whether it happens under any collector.
bool belongsToProgram(const event::Headline& headline) {
    using namespace event;
    return isAnyOf<ReferenceStored, ElementsCopied, RootAssigned, Printed, Thrown, Uncaught, Computed,
                   CollectionRequested, ThreadStarted, ThreadEnded, ThreadParked, ClassLoaded, RunFinished>(headline);
}

} // namespace

bool Lockstep::isOver(size_t side) const {
    return runs_[side]->outcome() && places_.back().positions[side] == Position{runs_[side]->history().lastStep()};
}

std::optional<Lockstep::Doer> Lockstep::nextDoer(size_t side, StepNumber ahead) {
    if (isOver(side)) return Doer::Nobody;
    std::optional<Upcoming>& upcoming = upcoming_[side];
    if (!upcoming) {
        const History& history = runs_[side]->history();
        const StepNumber passed = places_.back().positions[side].step;
        runs_[side]->runTo(passed + ahead);
        if (history.lastStep() <= passed) return {};
        upcoming = Upcoming{passed + 1};
        uint32_t part = 0;
        history.find({passed + 1}, [&](const Happening& happening) {
            if (isAnyOf<event::Allocated>(happening.headline)) upcoming->births.push_back(part);
            upcoming->isProgram |= belongsToProgram(happening.headline);
            return ++part, false;
        });
    }
    return !upcoming->births.empty() ? Doer::Allocator : upcoming->isProgram ? Doer::Program : Doer::Collector;
}

/// Through the upcoming step, or only as far into it as that many new objects.
void Lockstep::advance(size_t side, size_t births, Place& place) {
    Upcoming& upcoming = *upcoming_[side];
    const StepNumber step = upcoming.step;
    const auto opens = [&](Landmark landmark) {
        return place.positions[side].step != step && runs_[side]->history().next(landmark, step - 1) == step;
    };
    place.opensPhase |= opens(Landmark::Phase);
    place.opensCollection |= opens(Landmark::Collection);
    if (births < upcoming.births.size()) {
        place.positions[side] = {step, upcoming.births[births - 1]};
        upcoming.births.erase(upcoming.births.begin(), upcoming.births.begin() + ptrdiff_t(births));
    } else {
        place.positions[side] = {step};
        upcoming_[side].reset();
    }
}

bool Lockstep::extend(StepNumber ahead) {
    const std::array doers{nextDoer(0, ahead), nextDoer(1, ahead)};
    if (!doers[0] || !doers[1]) return false;
    const Doer doer = std::min(*doers[0], *doers[1]);
    if (doer == Doer::Nobody) return false;

    size_t births = SIZE_MAX;
    for (size_t side = 0; side < sides; ++side)
        if (doers[side] == doer) births = std::min(births, upcoming_[side]->births.size());
    Place place{places_.back().positions, places_.back().objects + births};
    for (size_t side = 0; side < sides; ++side) {
        if (doers[side] == doer) advance(side, births, place);
        place.waits[side] = doers[side] != doer && doers[side] != Doer::Nobody;
    }
    places_.push_back(place);

    for (size_t side = 0; side < sides; ++side) {
        const StepNumber oldest = runs_[side]->history().firstStep();
        for (; places_.size() > 1 && places_.front().positions[side].step < oldest; ++first_) places_.pop_front();
    }
    return true;
}

} // namespace gclab
