#pragma once

#include "core-gc/journal/events/vocabulary.h"

#include <mutex>

namespace gclab {

/// The account of class metadata: Metaspace, or with --jdk 7 the permanent generation. It lies outside the heap, but
/// only a collection of the heap can find out that a class is dead. Any thread may use it.
class Metaspace {
public:
    explicit Metaspace(const Options& options);

    MetaspaceState state() const;

    /// For a class that is loaded whatever the limits.
    void add(Bytes size);
    /// False if it would pass the threshold; or, with `raiseThreshold`, the maximum.
    bool tryAdd(Bytes size, bool raiseThreshold);
    void unload(uint32_t classes, Bytes size);

    /// After a collection that could unload classes.
    void moveThreshold();

private:
    mutable std::mutex mutex_;
    Bytes firstThreshold_;
    MetaspaceState state_;
};

} // namespace gclab
