#pragma once

#include "widgets/timeline/step_axis.h"

#include <QWidget>

#include <memory>

namespace gclab {

/// A widget with the run's steps along its width, on which a click or a drag seeks.
class StepStrip : public QWidget {
    Q_OBJECT
public:
    /// The history must stay until the next call. `isComplete` says that it will not grow.
    void setPlace(const History& history, bool isComplete, std::shared_ptr<const Moment> moment);

    /// Where the middle of that step lies.
    int xOf(StepNumber step) const { return int(axis_.middleOf(step)); }

Q_SIGNALS:
    void stepRequested(gclab::StepNumber step);

protected:
    /// The steps to show, of the whole run's.
    virtual StepAxis chooseAxis(const StepAxis& whole) { return whole; }
    void layOut();

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    const History* history() const { return history_; }
    const Moment& moment() const { return *moment_; }
    const StepAxis& axis() const { return axis_; }

private:
    const History* history_ = nullptr;
    bool isComplete_ = false;
    std::shared_ptr<const Moment> moment_;
    StepAxis axis_;
    bool dragging_ = false; ///< the axis keeps still under the pointer
};

} // namespace gclab
