#include "core-gc/collectors/g1/pause_predictor.h"

#include "core-gc/machine/machine.h"

#include <cmath>

namespace gclab {
namespace {

/// Scanning a card costs about as much as copying an eighth of its bytes.
double workOf(const Machine& machine, Bytes copied, double cards) {
    return copied.real() + cards * machine.plan().scale.card.real() / 8;
}

} // namespace

void PausePredictor::Prediction::sample(double value) {
    constexpr double kept = 0.7;
    average_ = samples_++ == 0 ? value : kept * average_ + (1 - kept) * value;
    variance_ = kept * variance_ + (1 - kept) * std::pow(value - average_, 2);
}

double PausePredictor::Prediction::predict() const {
    const double caution = samples_ < 5 ? 1 + (5 - samples_) / 4.0 : 1;
    return std::max(average_ + 0.5 * std::sqrt(variance_), average_ * caution);
}

PausePredictor::PausePredictor(Machine& machine)
    : machine_(machine), fixedNanoseconds_(1e6),
      nanosecondsPerByte_(machine.plan().scale.slowdown / machine.plan().workers) {}

void PausePredictor::learn(const PauseOutcome& outcome, Duration pause, Bytes youngCollected, bool mixed) {
    const auto nanoseconds = [&](Duration measured) { return double(machine_.clock().asGoal(measured).count()); };
    const double work = workOf(machine_, outcome.copied, double(outcome.cardsScanned));
    // With next to nothing to copy, the time says more about the fixed part.
    const bool telling = work >= machine_.plan().region.real() / 8;
    if (telling) nanosecondsPerByte_.sample(nanoseconds(outcome.copyTime) / work);
    fixedNanoseconds_.sample(nanoseconds(telling ? pause - outcome.copyTime : pause));
    if (mixed || youngCollected == 0_B) return;
    survivalRate_.sample(outcome.copied.real() / youngCollected.real());
    youngCards_.sample(double(outcome.cardsScanned));
}

Duration PausePredictor::evacuation(Bytes live, size_t cards) const {
    return Duration(1 + int64_t(workOf(machine_, live, double(cards)) * nanosecondsPerByte_.predict()));
}

Duration PausePredictor::youngPause(Bytes young) const {
    return Duration(int64_t(fixedNanoseconds_.predict())) +
           evacuation(survivorsOf(young), size_t(youngCards_.predict()));
}

} // namespace gclab
