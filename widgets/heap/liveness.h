#pragma once

#include "core-gc/journal/history/history.h"

#include <QFutureWatcher>
#include <QTimer>

namespace gclab {

class Reachability;

/// Keeps track of what is garbage in the moment on show: at once for a small scene, off the GUI thread for a large one.
class Liveness : public QObject {
    Q_OBJECT
public:
    Liveness();

    void follow(std::shared_ptr<const Moment> moment);

    /// Null, or for this moment or an earlier one of its run: it may miss garbage, but never invents any.
    std::shared_ptr<const Reachability> known() const;
    /// Whether known() is for this very moment.
    bool isCurrent() const;

Q_SIGNALS:
    /// An answer has arrived later than follow() returned.
    void learned();

private:
    struct Answer {
        std::shared_ptr<const Reachability> reachability;
        std::shared_ptr<const Catalog> run;
        Position position;
    };
    static Answer answerFor(const Moment& moment);
    void catchUp();

    std::shared_ptr<const Moment> moment_;
    Answer answer_;
    QFutureWatcher<Answer> watcher_;
    bool working_ = false;
    QTimer rush_; ///< runs for a while after each step
};

} // namespace gclab
