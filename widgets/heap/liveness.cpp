#include "widgets/heap/liveness.h"

#include "core-gc/journal/scene/reachability.h"
#include "widgets/heap/freed_aside.h"
#include "widgets/picture/showing.h"

#include <QtConcurrentRun>

namespace gclab {
namespace {

/// Steps that follow each other sooner than this are a rush: a search of a large heap would be out of date when it
/// ended.
constexpr std::chrono::milliseconds lull(400);

/// The window, the run and the display each need a core during a rush, and a long search would hold them up.
bool waitsForLull(const Scene& scene) {
    return scene.objects.size() > 200'000 && QThread::idealThreadCount() < 4;
}

} // namespace

Liveness::Liveness() {
    rush_.setSingleShot(true);
    connect(&rush_, &QTimer::timeout, this, &Liveness::catchUp);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        working_ = false;
        if (isCurrent()) return;
        answer_ = watcher_.result();
        catchUp();
        Q_EMIT learned();
    });
}

void Liveness::follow(std::shared_ptr<const Moment> moment) {
    const bool isNew = moment != moment_;
    moment_ = std::move(moment);
    catchUp();
    if (isNew && moment_ && !isCurrent()) rush_.start(lull);
}

bool Liveness::isCurrent() const {
    return moment_ && answer_.run == moment_->scene.catalog && answer_.reachability &&
           answer_.reachability->graphVersion() == moment_->scene.graphVersion;
}

std::shared_ptr<const Reachability> Liveness::known() const {
    const bool isEarlier = moment_ && answer_.run == moment_->scene.catalog && answer_.position <= moment_->position;
    return isEarlier || isCurrent() ? answer_.reachability : nullptr;
}

Liveness::Answer Liveness::answerFor(const Moment& moment) {
    return {freedAside(Reachability(moment.scene), moment.scene.objects.size()), moment.scene.catalog, moment.position};
}

void Liveness::catchUp() {
    if (!moment_ || isCurrent()) return;
    const Scene& scene = moment_->scene;
    if (scene.objects.size() <= fewObjects && scene.edges.size() + scene.roots.size() <= 2 * fewObjects) {
        answer_ = answerFor(*moment_);
    } else if (!working_ && !(rush_.isActive() && waitsForLull(scene))) {
        working_ = true;
        watcher_.setFuture(QtConcurrent::run([moment = moment_] { return answerFor(*moment); }));
    }
}

} // namespace gclab
