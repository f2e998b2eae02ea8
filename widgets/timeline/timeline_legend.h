#pragma once

#include "core-gc/journal/events/vocabulary.h"

#include <QWidget>

#include <set>

namespace gclab {

/// Names the colours that the timeline shows, for the bars that are too short for a word.
class TimelineLegend : public QWidget {
    Q_OBJECT
public:
    TimelineLegend();

    void setActivities(const std::set<Activity>& activities);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::set<Activity> activities_;
};

} // namespace gclab
