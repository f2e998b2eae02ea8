#pragma once

#include "app/compare/lockstep.h"
#include "app/playback/speed.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gclab {

/// The user's place on a Lockstep. It never waits for the runs beyond a frame, and has no timer running while it is
/// paused. Keeping two runs together takes their steps, so "full speed" is here as fast as they can be recorded.
class PairPlayback : public QObject {
    Q_OBJECT
public:
    PairPlayback();

    /// Stands paused at its start. Null ends the runs.
    void start(std::unique_ptr<Lockstep> path);
    const Lockstep* path() const { return path_.get(); }
    size_t index() const { return index_; }

    bool isMoving() const { return timer_.isActive(); }
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);

    // These need a path.
    void play();
    void pause();
    void stepForward();
    void next(Landmark landmark);
    void previous(Landmark landmark);
    /// As far as there are places.
    void seek(size_t index);

Q_SIGNALS:
    void moved(std::chrono::milliseconds glide);
    void stateChanged();

private:
    void tick();
    bool isAtEnd() const { return index_ == path_->last() && path_->isComplete(); }

    std::unique_ptr<Lockstep> path_;
    size_t index_ = 0;
    Speed speed_;
    bool playing_ = false;
    std::optional<Landmark> goal_;
    double stepsDue_ = 0;
    QElapsedTimer sinceTick_;
    QTimer timer_;
};

} // namespace gclab
