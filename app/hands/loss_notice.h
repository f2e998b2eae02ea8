#pragma once

#include "core-gc/journal/events/lifetime_events.h"
#include "widgets/controls/notice.h"

class QToolButton;

namespace gclab {

class Playback;

/// Appears when a run has lost an object, and stays while the user looks back over how that came about.
class LossNotice : public Notice {
    Q_OBJECT
public:
    explicit LossNotice(Playback& playback);

Q_SIGNALS:
    void objectShown(gclab::ObjectId object);
    /// The same run is wanted with the barrier on. `step` lies just before the stores.
    void retryRequested(uint64_t step);

private:
    void notice();
    void showText();
    void goTo(uint64_t step);

    Playback& playback_;
    std::optional<event::ObjectLost> loss_;
    uint64_t lossStep_ = 0;
    QString lostName_; ///< empty after full speed
    QToolButton *store_, *erasure_;
};

} // namespace gclab
