#include "core-gc/journal/recording/work_model.h"

namespace gclab {
namespace {

using namespace event;

/// Round figures for a machine of today, in nanoseconds. Only their proportions matter to what a learner sees.
struct Cost {
    const Scene& scene;

    double moving(ObjectId object) const { return scene.object(object)->size().real() / 8; }

    double operator()(const Allocated& e) const { return 30 + e.size.real() / 4; }
    double operator()(const ElementsCopied& e) const { return 10 + e.count; }
    double operator()(const Printed&) const { return 100; }
    double operator()(const CollectionBegan&) const { return 40; }
    double operator()(const PhaseBegan& e) const { return 5 + e.total / 8.0; }
    double operator()(const CardScanned& e) const { return 10 + 2.0 * e.objects; }
    double operator()(const ObjectCopied& e) const { return 20 + moving(e.object); }
    double operator()(const ObjectSlid& e) const { return 5 + moving(e.object); }
    double operator()(const ObjectScanned& e) const { return 10 + 2.0 * e.references; }
    double operator()(const CardRefined&) const { return 15; }
    double operator()(const CardRescanned& e) const { return 10 + 2.0 * e.markedObjects; }
    double operator()(const RunSwept& e) const { return scene.hasGenerations() ? 5 : 5 + 4.0 * e.objects; }
    double operator()(const ObjectFreed& e) const { return 15 + 4.0 * e.references; }
    double operator()(const RunBegan&) const { return 0; }
    double operator()(const auto&) const { return 5; }
};

} // namespace

double WorkModel::speedBesideCycle(double threads) const {
    return std::min(1.0, cores / (threads + concurrentThreads)) / std::min(1.0, cores / threads);
}

double WorkModel::pace(const Scene& scene, Actor::Kind kind) const {
    if (kind == Actor::Kind::Worker) {
        const auto busy = std::count_if(scene.workers.begin(), scene.workers.end(),
                                        [](const SceneWorker& worker) { return worker.activity != Activity::Idle; });
        return 1 / std::clamp<double>(double(busy), 1, cores);
    }
    const auto running =
        double(std::count_if(scene.threads.begin(), scene.threads.end(),
                             [](const SceneThread& thread) { return thread.activity == Activity::Running; }));
    // Concurrent work takes no time of its own while the program runs: it slows the program, if cores are short.
    if (kind == Actor::Kind::Concurrent) return running != 0 ? 0 : 1.0 / concurrentThreads;
    const double threads = std::max(1.0, running);
    return 1 / (std::min<double>(threads, cores) *
                (scene.concurrentActivity[0] != Activity::Idle ? speedBesideCycle(threads) : 1));
}

double WorkModel::timeOf(const Scene& before, Actor actor, const Headline& headline) const {
    return std::visit(Cost{before}, headline) * pace(before, actor.kind);
}

} // namespace gclab
