#include "app/scenario/saved_scenario.h"

#include "core-gc/heap/catalog.h"

namespace gclab {
namespace {

QString nameOfType(const Experiment& experiment, TypeId type) {
    const History& history = experiment.history();
    return QString::fromStdString(history.at({history.lastStep()}).scene.catalog->type(type).name);
}

/// Empty if the program has no type of the name that it allocates.
std::optional<HandAction> actionIn(const Experiment& experiment, const SavedScenario::Action& saved) {
    const auto* allocation = std::get_if<hand::Allocate>(&saved.action);
    if (!allocation) return saved.action;
    for (const TypeId type : experiment.handTypes())
        if (nameOfType(experiment, type) == saved.typeName) return hand::Allocate{type, allocation->length};
    return {};
}

} // namespace

SavedScenario describeRun(const Scenario& scenario, const Experiment& experiment, std::span<const Bookmark> bookmarks,
                          Position position, StepNumber lastStep) {
    const History& history = experiment.history();
    SavedScenario saved{.scenario = scenario, .position = placeOf(history, std::min(position, Position{lastStep}))};
    FlagSet& flags = saved.scenario.flags;
    flags.logFile.clear();
    flags.language.clear();
    flags.encoding.clear(); // the source has been decoded
    flags.seed = experiment.options().seed;

    for (const ScriptedAction& each : experiment.script()) {
        if (each.after > lastStep) continue;
        const auto* allocation = std::get_if<hand::Allocate>(&each.action);
        saved.actions.push_back({placeOf(history, {each.after}), each.action,
                                 allocation ? nameOfType(experiment, allocation->type) : QString()});
    }
    for (const Bookmark& bookmark : bookmarks)
        if (bookmark.position.step <= lastStep)
            saved.bookmarks.push_back({placeOf(history, bookmark.position), bookmark.name});
    return saved;
}

Arrival playBack(Experiment& experiment, const SavedScenario& saved, const std::stop_token& stop) {
    Arrival arrival;
    const auto reach = [&](const Place& place) {
        const std::optional<Position> found = runTo(experiment, place, stop);
        if (!found) arrival.isComplete = false;
        return found;
    };
    for (const SavedScenario::Action& each : saved.actions) {
        if (!reach(each.after)) break;
        if (const std::optional<HandAction> action = actionIn(experiment, each))
            experiment.perform(*action);
        else
            arrival.isComplete = false;
    }
    const std::optional<Position> position = reach(saved.position);
    arrival.position = position.value_or(Position{experiment.history().lastStep()});
    for (const SavedScenario::Mark& mark : saved.bookmarks)
        if (const std::optional<Position> found = reach(mark.place)) arrival.bookmarks.push_back({*found, mark.name});
    return arrival;
}

} // namespace gclab
