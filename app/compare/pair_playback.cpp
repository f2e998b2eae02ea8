#include "app/compare/pair_playback.h"

#include <QThread>

namespace gclab {

using namespace std::chrono_literals;

PairPlayback::PairPlayback() {
    timer_.setInterval(16ms);
    connect(&timer_, &QTimer::timeout, this, &PairPlayback::tick);
}

void PairPlayback::start(std::unique_ptr<Lockstep> path) {
    pause();
    path_ = std::move(path);
    index_ = 0;
    Q_EMIT moved({});
}

void PairPlayback::setSpeed(Speed speed) {
    speed_ = speed;
    Q_EMIT stateChanged();
}

void PairPlayback::play() {
    seek(isAtEnd() ? 0 : index_);
    playing_ = true;
    stepsDue_ = 0.7; // the first step comes soon, to show that the key has worked
    sinceTick_.start();
    timer_.start();
    Q_EMIT stateChanged();
}

void PairPlayback::pause() {
    playing_ = false;
    goal_.reset();
    stepsDue_ = 0;
    timer_.stop();
    Q_EMIT stateChanged();
}

void PairPlayback::stepForward() {
    if (playing_ || goal_) pause();
    ++stepsDue_; // quick key presses add up
    tick();
}

void PairPlayback::next(Landmark landmark) {
    pause();
    goal_ = landmark;
    tick();
}

void PairPlayback::previous(Landmark landmark) {
    size_t index = index_;
    while (index > path_->first() && !path_->at(--index).isAt(landmark)) {
    }
    seek(index);
}

void PairPlayback::seek(size_t index) {
    pause();
    const size_t from = std::exchange(index_, std::clamp(index, path_->first(), path_->last()));
    if (from != index_) Q_EMIT moved(from == index_ + 1 ? 450ms : 0ms);
}

void PairPlayback::tick() {
    const double rate = speed_.isFull() ? 1e6 : speed_.rate();
    if (playing_) stepsDue_ = std::min(stepsDue_ + rate * double(sinceTick_.restart()) / 1000, 1 + rate / 20);

    // A step is usually recorded within microseconds, so it is worth a part of the frame to look again.
    const size_t from = index_;
    QElapsedTimer frame;
    frame.start();
    while ((goal_ || stepsDue_ >= 1) && !isAtEnd() && frame.elapsed() < 8) {
        if (index_ == path_->last() && !path_->extend(goal_ || stepsDue_ >= 2 ? 16 : 1)) {
            QThread::usleep(100);
            continue;
        }
        index_ = std::max(index_ + 1, path_->first());
        if (!goal_) --stepsDue_;
        if (goal_ && path_->at(index_).isAt(*goal_)) goal_.reset();
    }
    if (index_ != from)
        Q_EMIT moved(std::chrono::milliseconds(index_ > from + 1 ? 0
                                               : playing_        ? int(std::min(450.0, 800 / rate))
                                                                 : 450));

    if (isAtEnd() || (!playing_ && !goal_ && stepsDue_ < 1)) return pause();
    if (timer_.isActive()) return;
    timer_.start();
    Q_EMIT stateChanged();
}

} // namespace gclab
