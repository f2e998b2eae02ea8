#pragma once

#include "app/course/player/player.h"
#include "widgets/course/spotlight.h"

#include <QTimer>

namespace gclab {
class Lab;
}

namespace gclab::course {

/// Brings the window to a cue of a lesson, and knows whether the learner has gone elsewhere since.
class Stagehand : public QObject {
    Q_OBJECT
public:
    explicit Stagehand(Lab& lab);

    /// The cue must outlive the next call. With `mayPlay`, one that asks for it shows the steps on its way.
    void goTo(const Cue& cue, const Message& title, bool mayPlay);
    /// Takes the cue as reached, wherever the learner's own run stands.
    void stay(const Cue& cue);

    /// Whether the objects on show are the cue's, at whatever step.
    bool showsRun() const;
    bool hasWandered() const;

    /// Where an object, a space, a root or a panel is on the screen. Empty if it cannot be seen.
    Spotlight::Mark markOf(const Value& target) const;

Q_SIGNALS:
    /// hasWandered() may have another answer.
    void moved();

private:
    bool load(const Cue& cue, const Message& title);
    void openPanels(const QStringList& panels);
    void playOn();
    void noteMove();
    void arrive();

    Lab& lab_;
    const Cue* cue_ = nullptr;
    std::shared_ptr<const Scenario> loaded_; // null once anything else has run
    size_t deedsLoaded_ = 0;

    std::optional<Position> heading_; // where the playback was last sent, until the cue is reached
    StepNumber stride_ = 1;
    bool staying_ = false;
    QTimer pace_;
};

} // namespace gclab::course
