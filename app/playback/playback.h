#pragma once

#include "app/playback/speed.h"
#include "core-gc/machine/experiment.h"

#include <QElapsedTimer>
#include <QFuture>
#include <QTimer>

namespace gclab {

class Stops;

/// One experiment and the user's place in it. It asks the experiment for no more than is to be shown, never waits for
/// it, and has no timer running while it is paused.
class Playback : public QObject {
    Q_OBJECT
public:
    /// Gives the destination once it has been recorded, and until then tells the experiment what is missing.
    using Route = std::function<std::optional<Position>()>;

    explicit Playback(QObject* parent = nullptr);
    ~Playback() override;

    /// Ends the run before it, and stands paused at step 0.
    void start(std::unique_ptr<Experiment> experiment);
    /// The same with an experiment that has run to the step already, and stands paused there.
    void resume(std::unique_ptr<Experiment> experiment, StepNumber step);
    /// Play and next() stop at these. Null for none.
    void setStops(Stops* stops) { stops_ = stops; }

    /// Both are null until the first start.
    const Experiment* experiment() const { return experiment_.get(); }
    std::shared_ptr<const Moment> moment() const { return moment_; }
    /// For a Route, or an export that records further while the playback is paused.
    Experiment* experimentToRunAhead() { return experiment_.get(); }

    /// Playing, or on the way to a place that has not been recorded yet.
    bool isMoving() const { return mode_ != Mode::Paused; }
    bool isPlaying() const { return mode_ == Mode::Playing || mode_ == Mode::FullSpeed; }
    /// At the last step of a run that is over.
    bool isAtEnd() const;
    /// Whether every step from the first is still there to go back to.
    bool hasEveryStep() const;
    /// Whether a stretch at full speed, and so real time, lies behind the position.
    bool followsFullSpeed() const { return fullSpeedAfter_ && moment_->position.step > *fullSpeedAfter_; }
    /// Up to here, another run of the same program would have the same steps.
    StepNumber lastRepeatableStep() const { return fullSpeedAfter_.value_or(UINT64_MAX); }

    Speed speed() const { return speed_; }
    void setSpeed(Speed speed);

    // Without an experiment these do nothing.
    void play();
    void pause();
    /// Pauses at the step on show, even at full speed.
    void halt();
    void stepForward();
    void stepBack();
    void next(Landmark landmark);
    void previous(Landmark landmark);
    /// Into the parts of a folded step, or out of them.
    void toggleFold();
    /// As far as has been recorded.
    void seek(Position position);
    /// Records up to it if need be. Boxes take `glide` to get there, however many steps away it is.
    void travelTo(Position position, std::chrono::milliseconds glide = {});
    void travel(Route route, std::chrono::milliseconds glide = {});
    void seekCollection(uint32_t number);
    /// Stops at the collection's end if it never has that phase.
    void seekPhase(uint32_t collection, Phase phase);

    /// Has a run that stands at its start do what the user did in another.
    void replay(std::span<const ScriptedAction> script) { experiment_->replay(script); }
    /// Acts for the user after the last recorded step, and goes to the step that shows it.
    void perform(const HandAction& action);
    /// Whether a step of the user's thread only prepares for the one that shows their action.
    static bool leadsUpToAction(const event::Headline& headline);

    /// Sends momentChanged() with nothing changed, for the views to put it into other words.
    void showAgain();

Q_SIGNALS:
    /// The history of the run before is gone.
    void runChanged();
    /// Boxes that have moved may take `glide` to get there.
    void momentChanged(std::chrono::milliseconds glide);
    /// Moving or not, or the speed.
    void stateChanged();

private:
    enum class Mode : uint8_t { Paused, Playing, FullSpeed, Travelling };

    /// What play shows next.
    struct Frame {
        Position position;
        std::chrono::milliseconds glide;
        bool isStop;
    };

    const History& history() const { return experiment_->history(); }
    bool isOver() const { return experiment_->outcome().has_value(); }
    Position ahead(Position from, uint64_t steps) const;
    std::optional<Position> recorded(Position position);
    std::optional<Position> landmarkAfter(Landmark landmark, StepNumber step);
    std::optional<Position> stopBetween(Position after, Position upTo);
    /// Reference counting has no collections and no phases, so its landmarks are the frees that start a cascade.
    bool countsReferences() const { return experiment_->options().collector == CollectorId::ReferenceCounting; }
    void nextFree();
    void previousFree();

    void enter(Mode mode);
    void tick();
    void playOn();
    std::optional<Frame> frameDue();
    void travelOn();
    void show(Position position, std::chrono::milliseconds glide = {});

    std::unique_ptr<Experiment> experiment_;
    std::shared_ptr<const Moment> moment_;
    Mode mode_ = Mode::Paused;
    Speed speed_;
    Route route_;
    std::chrono::milliseconds routeGlide_{};
    Stops* stops_ = nullptr;
    std::optional<Position> stepGoal_;         ///< of the steps asked for so far, so that quick key presses add up
    std::optional<StepNumber> fullSpeedAfter_; ///< the last step before the first such stretch
    double stepsDue_ = 0;
    std::optional<Frame> nextFrame_;
    QFuture<void> replay_; ///< brings the history's reader to the next frame
    QElapsedTimer clock_;  ///< since the last tick of play, or since a journey began
    QTimer timer_;
};

} // namespace gclab
