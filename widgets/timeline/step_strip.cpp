#include "widgets/timeline/step_strip.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace gclab {

void StepStrip::setPlace(const History& history, bool isComplete, std::shared_ptr<const Moment> moment) {
    history_ = &history;
    isComplete_ = isComplete;
    moment_ = std::move(moment);
    layOut();
}

void StepStrip::layOut() {
    const Theme theme = Theme::current();
    // Every strip has the same margins, so that they line up. The left one is for labels.
    if (history_ && !dragging_)
        axis_ = chooseAxis(StepAxis::over(*history_, isComplete_, theme.px(7.5), width() - theme.px(1.2)));
    update();
}

void StepStrip::mousePressEvent(QMouseEvent* event) {
    dragging_ =
        history_ && event->button() == Qt::LeftButton && event->position().x() >= axis_.left - Theme::current().em;
    mouseMoveEvent(event);
}

void StepStrip::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) Q_EMIT stepRequested(axis_.stepAt(event->position().x()));
}

void StepStrip::mouseReleaseEvent(QMouseEvent*) {
    dragging_ = false;
    layOut();
}

void StepStrip::resizeEvent(QResizeEvent*) {
    layOut();
}

} // namespace gclab
