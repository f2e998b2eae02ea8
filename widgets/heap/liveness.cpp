#include "widgets/heap/liveness.h"

#include "core-gc/journal/reachability.h"
#include "widgets/heap/freed_aside.h"
#include "widgets/heap/showing.h"

#include <QtConcurrentRun>

namespace gclab {

Liveness::Liveness() {
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        working_ = false;
        if (isCurrent()) return;
        answer_ = watcher_.result();
        catchUp();
        Q_EMIT learned();
    });
}

void Liveness::follow(std::shared_ptr<const Moment> moment) {
    moment_ = std::move(moment);
    catchUp();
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
    } else if (!working_) {
        working_ = true;
        watcher_.setFuture(QtConcurrent::run([moment = moment_] { return answerFor(*moment); }));
    }
}

} // namespace gclab
