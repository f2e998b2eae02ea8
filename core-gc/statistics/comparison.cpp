#include "core-gc/statistics/comparison.h"

#include "core-gc/collectors/registry.h"
#include "core-gc/machine/host.h"
#include "core-gc/options/heap_plan.h"

#include <algorithm>
#include <bit>

namespace gclab {
namespace {

class Contest {
public:
    Contest(const ComparisonRequest& request, ComparisonProgress goOn) : request_(request), goOn_(goOn) {
        const Bytes heap = planHeap(request.flags.resolve().options).maxHeap;
        result_.rules = {request.allocationLimit.value_or(usualAllocationLimit(request.flags)), request.timeLimit,
                         request.modelled.value_or(heap <= 64_KB)};
        rounds_ = result_.rules.modelled ? 1 : request.runs.value_or(3); // a modelled run repeats exactly
        for (const CollectorEntry* collector : request.collectors) result_.rows.push_back({collector});
    }

    /// The collectors take turns, so that a busy moment of the machine does not hit all runs of one.
    std::optional<Comparison> run() {
        const auto start = std::chrono::steady_clock::now();
        for (; result_.runs < rounds_ && !result_.givenUp; ++result_.runs) {
            if (!request_.runs && std::chrono::steady_clock::now() - start > request_.timeLimit * 2) break;
            for (size_t i = 0; i < result_.rows.size(); ++i)
                if (!addTrial(i) || (i == 0 && result_.runs == 0 && !fitLimitToFirstTrial())) return {};
        }
        for (Comparison::Row& row : result_.rows) {
            std::sort(row.trials.begin(), row.trials.end(),
                      [](const Trial& a, const Trial& b) { return a.statistics.elapsed < b.statistics.elapsed; });
            if (row.typical().end != Trial::End::CannotStart)
                row.diagnoses = diagnose(row.typical().statistics, optionsFor(*row.collector));
        }
        return std::move(result_);
    }

private:
    Options optionsFor(const CollectorEntry& collector) const {
        FlagSet flags = request_.flags;
        flags.choose(collector.id);
        return flags.resolve().options;
    }

    /// False if cancelled.
    bool addTrial(size_t index) {
        Comparison::Row& row = result_.rows[index];
        if (!row.trials.empty() && !row.trials.front().isWhole()) return true;
        const auto report = [&](double share) {
            const auto rows = double(result_.rows.size());
            return goOn_(*row.collector, (result_.runs + (double(index) + share) / rows) / rounds_);
        };
        if (!report(0)) return false;
        std::unique_ptr<Workload> workload = request_.workload();
        std::optional<Trial> trial;
        try {
            trial = runTrial(optionsFor(*row.collector), std::move(workload), result_.rules, report);
        } catch (const UserError& error) {
            trial = Trial{Trial::End::CannotStart, error.message()};
        }
        if (!trial) return false;
        if (!trial->isWhole()) row.trials.clear();
        row.trials.push_back(std::move(*trial));
        return true;
    }

    /// If time ran out, all are given an amount of allocation that the slower ones can reach too. False if cancelled.
    bool fitLimitToFirstTrial() {
        Comparison::Row& first = result_.rows.front();
        if (first.trials.front().end != Trial::End::TimeLimit) return true;
        const Statistics& run = first.trials.front().statistics;
        const Bytes within(std::bit_floor(run.allocated.count() / 2));
        const std::vector<PauseMark>& marks = first.trials.front().marks;
        if (marks.empty() || marks.front().allocated >= within) {
            result_.givenUp = true;
            result_.rows.resize(1);
            return true;
        }
        result_.rules.allocationLimit = within;
        first.trials.clear();
        return addTrial(0);
    }

    const ComparisonRequest& request_;
    ComparisonProgress goOn_;
    Comparison result_;
    uint32_t rounds_;
};

} // namespace

double costOf(const Statistics& run, Goal goal) {
    return goal == Goal::Footprint ? run.footprint.real()
                                   : inSeconds(goal == Goal::Throughput ? run.elapsed : run.pauses.longest());
}

Bytes usualAllocationLimit(const FlagSet& flags) {
    return std::max(planHeap(flags.resolve().options).maxHeap * 16, 512_KB);
}

bool Comparison::hasEnd(Trial::End end) const {
    return std::any_of(rows.begin(), rows.end(), [end](const Row& row) { return row.typical().end == end; });
}

bool Comparison::Row::isRankedFor(Goal goal) const {
    return typical().isWhole() && (goal != Goal::ShortPauses || collector->id != CollectorId::ReferenceCounting);
}

size_t Comparison::rowsRankedFor(Goal goal) const {
    return size_t(std::count_if(rows.begin(), rows.end(), [goal](const Row& row) { return row.isRankedFor(goal); }));
}

std::vector<const Comparison::Row*> Comparison::bestFor(Goal goal) const {
    std::vector<const Row*> ranked;
    for (const Row& row : rows)
        if (row.isRankedFor(goal)) ranked.push_back(&row);
    if (ranked.empty()) return {};
    const auto cost = [goal](const Trial& trial) { return costOf(trial.statistics, goal); };
    std::stable_sort(ranked.begin(), ranked.end(),
                     [&](const Row* a, const Row* b) { return cost(a->typical()) < cost(b->typical()); });

    // One run on the real clock says nothing of its own noise, so it gets a wide margin.
    const bool isExact = rules.modelled || goal == Goal::Footprint;
    const double margin = isExact || runs > 1 ? 1.05 : 1.3;
    const double jitter = isExact ? 0 : 0.2e-3; // of the system's scheduler
    double reach = 0;
    for (const Trial& trial : ranked.front()->trials) reach = std::max(reach, cost(trial) * margin + jitter);
    const auto isWithinReach = [&](const Trial& trial) { return cost(trial) <= reach; };
    while (std::none_of(ranked.back()->trials.begin(), ranked.back()->trials.end(), isWithinReach)) ranked.pop_back();
    return ranked;
}

std::optional<Comparison> compareCollectors(const ComparisonRequest& request, ComparisonProgress goOn) {
    return Contest(request, goOn).run();
}

} // namespace gclab
