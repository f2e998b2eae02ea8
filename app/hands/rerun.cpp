#include "app/hands/rerun.h"

#include "app/playback/playback.h"
#include "widgets/text/quantities.h"

namespace gclab {

Rerun::Rerun(Playback& playback) : playback_(playback) {
    timer_.setInterval(10);
    connect(&timer_, &QTimer::timeout, this, &Rerun::poll);
    connect(&playback, &Playback::momentChanged, this, &Rerun::callOff);
}

void Rerun::start(const Options& options, std::span<const ScriptedAction> script, StepNumber step,
                  std::function<void()> then) {
    try {
        experiment_ = std::make_unique<Experiment>(options, makeWorkload_());
    } catch (const UserError& error) {
        return Q_EMIT failed(translated(error.message()));
    }
    experiment_->replay(script);
    experiment_->runTo(step);
    step_ = step;
    then_ = std::move(then);
    timer_.start();
    Q_EMIT changed();
}

int Rerun::percentDone() const {
    return int(100 * std::min(experiment_->history().lastStep(), step_) / std::max<StepNumber>(1, step_));
}

void Rerun::poll() {
    if (experiment_->busy()) return Q_EMIT changed();
    timer_.stop();
    playback_.resume(std::move(experiment_), step_);
    std::exchange(then_, {})();
}

void Rerun::callOff() {
    if (!experiment_) return;
    timer_.stop();
    experiment_.reset();
    Q_EMIT changed();
}

} // namespace gclab
