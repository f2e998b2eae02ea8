#pragma once

#include "app/scenario/place.h"
#include "app/scenario/scenario.h"

namespace gclab {

struct Bookmark {
    Position position;
    QString name;
};

/// A run as a file keeps it: in words that outlast the numbers of its steps and types.
struct SavedScenario {
    struct Action {
        Place after;
        HandAction action;
        QString typeName; ///< of what it allocates
    };
    struct Mark {
        Place place;
        QString name;
    };

    Scenario scenario;
    std::vector<Action> actions;
    std::vector<Mark> bookmarks;
    Place position;
};

/// Leaves out whatever lies after `lastStep`, and flags that are the reader's own affair.
SavedScenario describeRun(const Scenario& scenario, const Experiment& experiment, std::span<const Bookmark> bookmarks,
                          Position position, StepNumber lastStep);

struct Arrival {
    Position position;
    std::vector<Bookmark> bookmarks;
    bool isComplete = true; ///< false if the run did not have every place that the file names
};

/// Takes a new experiment of the scenario through the saved actions and to every saved place, and waits for that.
Arrival playBack(Experiment& experiment, const SavedScenario& saved, const std::stop_token& stop = {});

} // namespace gclab
