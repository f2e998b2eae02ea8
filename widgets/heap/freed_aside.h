#pragma once

#include <QThreadPool>

#include <memory>

namespace gclab {

/// From so many objects on, work on a whole scene is kept off the GUI thread.
inline constexpr size_t manyObjects = 50'000;

/// Shares a value that may hold hundreds of megabytes. Giving them back takes longer than a frame, so whoever lets go
/// of a large one last leaves that to another thread.
template <typename Value>
std::shared_ptr<const Value> freedAside(Value value, size_t objects) {
    if (objects < manyObjects) return std::make_shared<const Value>(std::move(value));
    const auto free = [](const Value* large) {
        if (QThreadPool* pool = QThreadPool::globalInstance()) // there is none once the application is closing
            pool->start([large] { delete large; });
        else
            delete large;
    };
    return {new Value(std::move(value)), free};
}

} // namespace gclab
