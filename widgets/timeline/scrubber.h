#pragma once

#include "widgets/timeline/step_strip.h"

namespace gclab {

/// The whole run as a slider, with its collections marked.
class Scrubber : public StepStrip {
    Q_OBJECT
public:
    Scrubber();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gclab
