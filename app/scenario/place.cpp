#include "app/scenario/place.h"

namespace gclab {
namespace {

/// Saved files hold these words, so none may change. A phase without one is counted from the phase before it.
constexpr std::pair<Phase, const char*> phaseKeys[] = {{Phase::Safepoint, "safepoint"},
                                                       {Phase::Roots, "roots"},
                                                       {Phase::Cards, "cards"},
                                                       {Phase::Copy, "copy"},
                                                       {Phase::Swap, "swap"},
                                                       {Phase::Mark, "mark"},
                                                       {Phase::Plan, "plan"},
                                                       {Phase::Summary, "summary"},
                                                       {Phase::Adjust, "adjust"},
                                                       {Phase::Move, "move"},
                                                       {Phase::Compact, "compact"},
                                                       {Phase::Resize, "resize"},
                                                       {Phase::References, "references"},
                                                       {Phase::CollectionSet, "choose"},
                                                       {Phase::RememberedSets, "update-sets"},
                                                       {Phase::FreeRegions, "free"},
                                                       {Phase::InitialMark, "initial-mark"},
                                                       {Phase::RootRegions, "root-regions"},
                                                       {Phase::ConcurrentMark, "concurrent-mark"},
                                                       {Phase::Preclean, "preclean"},
                                                       {Phase::AbortablePreclean, "abortable-preclean"},
                                                       {Phase::Remark, "remark"},
                                                       {Phase::Sweep, "sweep"},
                                                       {Phase::Reset, "reset"},
                                                       {Phase::Cleanup, "cleanup"},
                                                       {Phase::Mixed, "mixed"}};

const char* keyOf(Phase phase) {
    for (const auto& [each, key] : phaseKeys)
        if (each == phase) return key;
    return nullptr;
}

/// Empty outside that collection.
std::optional<Phase> phaseAt(const History& history, uint32_t collection, StepNumber step) {
    const std::optional<SceneCollection> there = history.at({step}).scene.collection;
    return there && there->number == collection ? std::optional(there->phase) : std::nullopt;
}

/// Takes a run on to goals, one at a time.
class Approach {
public:
    Approach(Experiment& experiment, std::stop_token stop)
        : experiment_(experiment), history_(experiment.history()), stop_(std::move(stop)) {}

    bool reach(StepNumber step) {
        if (step <= history_.lastStep()) return true;
        experiment_.runTo(step);
        return await() && step <= history_.lastStep();
    }

    std::optional<StepNumber> anchorOf(const Place& place) {
        if (place.collection == 0) return 0;
        std::optional<CollectionRecord> record;
        while (!(record = history_.collection(place.collection)))
            if (!next(Landmark::Collection, history_.lastStep())) return {};
        if (!place.phase) return endOf(place.collection);
        for (std::optional<StepNumber> step = record->firstStep; step; step = next(Landmark::Phase, *step)) {
            const std::optional<Phase> phase = phaseAt(history_, place.collection, *step);
            if (!phase) break;
            if (phase == place.phase) return step;
        }
        return {};
    }

private:
    /// A request to stop that comes after this check withdraws the goal, and so ends the wait.
    bool await() {
        if (stop_.stop_requested()) experiment_.pause();
        experiment_.awaitIdle();
        return !stop_.stop_requested();
    }

    std::optional<StepNumber> next(Landmark landmark, StepNumber after) {
        if (const auto found = history_.next(landmark, after)) return found;
        experiment_.runTo(landmark, after);
        return await() ? history_.next(landmark, after) : std::nullopt;
    }

    /// Step by step, because the next landmark may lie beyond the place.
    std::optional<StepNumber> endOf(uint32_t collection) {
        while (const std::optional<CollectionRecord> record = history_.collection(collection)) {
            if (record->ended) return record->lastStep;
            if (!reach(history_.lastStep() + 1)) break;
        }
        return {};
    }

    Experiment& experiment_;
    const History& history_;
    std::stop_token stop_;
};

} // namespace

Place placeOf(const History& history, Position position) {
    const StepNumber step = position.step;
    Place place{.offset = step, .part = position.part};
    if (step < history.firstStep()) return place;
    const uint32_t number = history.at(position).scene.counters.collections;
    const std::optional<CollectionRecord> record = history.collection(number);
    if (!record || record->firstStep < history.firstStep() || step < record->firstStep) return place;
    if (record->ended && step > record->lastStep) return {number, std::nullopt, step - record->lastStep, position.part};

    std::vector<Phase> passed; // a phase that comes again is counted from its first time
    for (std::optional<StepNumber> start = record->firstStep; start && *start <= step;
         start = history.next(Landmark::Phase, *start)) {
        const std::optional<Phase> phase = phaseAt(history, number, *start);
        if (!phase || !keyOf(*phase) || std::ranges::count(passed, *phase) > 0) continue;
        passed.push_back(*phase);
        place = {number, phase, step - *start, position.part};
    }
    return place;
}

std::optional<Position> runTo(Experiment& experiment, const Place& place, const std::stop_token& stop) {
    const std::stop_callback withdraw(stop, [&experiment] { experiment.pause(); });
    Approach approach(experiment, stop);
    const std::optional<StepNumber> anchor = approach.anchorOf(place);
    if (!anchor || !approach.reach(*anchor + place.offset)) return {};
    return Position{*anchor + place.offset, place.part};
}

QString toText(const Place& place) {
    QString text = place.collection == 0
                       ? QString("start")
                       : QString("gc %1 %2").arg(place.collection).arg(place.phase ? keyOf(*place.phase) : "after");
    text += QString(" +%1").arg(place.offset);
    return place.part == Position::whole ? text : text + QString(" part %1").arg(place.part + 1);
}

std::optional<Phase> phaseWithKey(const QString& key) {
    for (const auto& [phase, each] : phaseKeys)
        if (key == QLatin1String(each)) return phase;
    return {};
}

} // namespace gclab
