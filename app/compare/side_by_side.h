#pragma once

#include "app/compare/pair_playback.h"
#include "app/playback/transport.h"
#include "app/scenario/scenario.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace gclab {

class RunColumn;

/// Two live runs of one program under one transport.
class SideBySide : public QWidget {
    Q_OBJECT
public:
    SideBySide();
    ~SideBySide() override;

    /// The scenario on the left, and with those flags over its own on the right. Stands paused at the start.
    void start(const Scenario& scenario, const FlagSet& right);
    void obey(Transport command);
    PairPlayback& playback() { return playback_; }

protected:
    bool event(QEvent* event) override;

private:
    void restart();
    void showPlace(std::chrono::milliseconds glide);
    QString placeText() const;

    Scenario scenario_;
    QStringList sourceLines_;
    PairPlayback playback_;
    std::array<RunColumn*, Lockstep::sides> columns_;
    QLabel* place_;
    QSlider* scrubber_;
};

} // namespace gclab
