#pragma once

#include "core-gc/attach/jvm_history.h"
#include "core-gc/attach/local_jvm.h"

#include <QObject>
#include <QTimer>

namespace gclab {

/// Samples a real JVM, and keeps the user's place in the samples. A pause holds the picture, not the sampling.
class JvmWatch : public QObject {
    Q_OBJECT
public:
    static constexpr std::chrono::milliseconds usualInterval{500};

    /// Throws UserError.
    explicit JvmWatch(ProcessId id);

    const LocalJvm& jvm() const { return jvm_; }
    const JvmHistory& history() const { return history_; }
    bool hasExited() const { return !timer_.isActive(); }
    /// Why the last sample could not be taken; empty if it could.
    const QString& trouble() const { return trouble_; }

    std::chrono::milliseconds interval() const { return timer_.intervalAsDuration(); }
    void setInterval(std::chrono::milliseconds interval);

    bool isPaused() const { return place_.has_value(); }
    void setPaused(bool paused);
    /// Both pause.
    void seek(Duration time);
    void step(ptrdiff_t samples);

    const JvmSample& present() const;
    /// Where the graphs end.
    const JvmSample& lastShown() const;

Q_SIGNALS:
    void changed();

private:
    struct Place {
        Duration present, lastShown;
    };

    void takeSample();

    LocalJvm jvm_;
    JvmHistory history_;
    QTimer timer_;
    std::optional<Place> place_;
    QString trouble_;
};

} // namespace gclab
