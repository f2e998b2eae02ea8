#include "core-gc/heap/metaspace.h"

#include <algorithm>

namespace gclab {
namespace {

constexpr Bytes permGenStep = 5452592_B;

Bytes capped(Bytes threshold, Bytes maximum) {
    return maximum == 0_B ? threshold : std::min(threshold, maximum);
}

} // namespace

Metaspace::Metaspace(const Options& options) {
    state_.permGen = options.jdk == 7;
    state_.maximum = state_.permGen ? options.maxPermSize : options.maxMetaspaceSize.value_or(0_B);
    state_.threshold = firstThreshold_ =
        capped(state_.permGen ? options.permSize : options.metaspaceSize, state_.maximum);
}

MetaspaceState Metaspace::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

void Metaspace::add(Bytes size) {
    const std::scoped_lock lock(mutex_);
    state_.used += size;
    ++state_.loaded;
}

bool Metaspace::tryAdd(Bytes size, bool raiseThreshold) {
    const std::scoped_lock lock(mutex_);
    const Bytes wanted = state_.used + size;
    if (wanted > state_.threshold) {
        if (!raiseThreshold || wanted != capped(wanted, state_.maximum)) return false;
        state_.threshold = capped(wanted + firstThreshold_ / 4, state_.maximum);
    }
    state_.used = wanted;
    ++state_.loaded;
    return true;
}

void Metaspace::unload(uint32_t classes, Bytes size) {
    const std::scoped_lock lock(mutex_);
    state_.used -= size;
    state_.unloaded += classes;
}

void Metaspace::moveThreshold() {
    const std::scoped_lock lock(mutex_);
    // PermGen may grow by one step before the next collection; Metaspace keeps 40% to 70% of its threshold free.
    const Bytes wanted = state_.permGen
                             ? state_.used + std::min(permGenStep, firstThreshold_ / 4)
                             : std::clamp(state_.threshold, state_.used.scaled(1 / 0.6), state_.used.scaled(1 / 0.3));
    state_.threshold = capped(std::max(wanted, firstThreshold_), state_.maximum);
}

} // namespace gclab
