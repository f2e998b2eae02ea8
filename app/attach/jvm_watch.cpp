#include "app/attach/jvm_watch.h"

#include "widgets/text/quantities.h"

namespace gclab {

JvmWatch::JvmWatch(ProcessId id) : jvm_(id), history_(jvm_.sample()) {
    connect(&timer_, &QTimer::timeout, this, &JvmWatch::takeSample);
    timer_.start(usualInterval);
}

void JvmWatch::takeSample() {
    // The open file outlasts the JVM, so the last sample has its last values.
    if (!jvm_.isRunning()) timer_.stop();
    try {
        history_.add(jvm_.sample());
        trouble_.clear();
    } catch (const UserError& error) {
        trouble_ = translated(error.message());
    }
    Q_EMIT changed();
}

void JvmWatch::setInterval(std::chrono::milliseconds interval) {
    timer_.setInterval(interval);
    Q_EMIT changed();
}

void JvmWatch::setPaused(bool paused) {
    if (paused) return seek(present().time);
    place_.reset();
    Q_EMIT changed();
}

void JvmWatch::seek(Duration time) {
    const Duration present = history_.at(time).time;
    place_ = {present, std::max(present, lastShown().time)};
    Q_EMIT changed();
}

void JvmWatch::step(ptrdiff_t samples) {
    seek(history_.at(present().time, samples).time);
}

const JvmSample& JvmWatch::present() const {
    return place_ ? history_.at(place_->present) : history_.samples().back();
}

const JvmSample& JvmWatch::lastShown() const {
    return place_ ? history_.at(place_->lastShown) : history_.samples().back();
}

} // namespace gclab
