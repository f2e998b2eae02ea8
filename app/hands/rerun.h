#pragma once

#include "core-gc/machine/experiment.h"

#include <QTimer>

namespace gclab {

class Playback;

using WorkloadMaker = std::function<std::unique_ptr<Workload>()>;

/// The live heap never runs backwards. To go on from an earlier step, the same program runs again in the background,
/// and takes the place of the run on show when it gets there. Moving to another step meanwhile calls it off.
class Rerun : public QObject {
    Q_OBJECT
public:
    explicit Rerun(Playback& playback);

    void setWorkload(WorkloadMaker maker) { makeWorkload_ = std::move(maker); }

    void start(const Options& options, std::span<const ScriptedAction> script, StepNumber step,
               std::function<void()> then);
    bool isUnderWay() const { return experiment_ != nullptr; }
    int percentDone() const;

Q_SIGNALS:
    /// Under way or not, or how far.
    void changed();
    /// The machine has no room for a second run beside the first.
    void failed(const QString& cause);

private:
    void poll();
    void callOff();

    Playback& playback_;
    WorkloadMaker makeWorkload_;
    std::unique_ptr<Experiment> experiment_;
    StepNumber step_ = 0;
    std::function<void()> then_;
    QTimer timer_;
};

} // namespace gclab
