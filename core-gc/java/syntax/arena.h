#pragma once

#include <memory>
#include <memory_resource>
#include <utility>
#include <vector>

namespace gclab::java {

/// Owns the trees and symbols of one compilation, which point at each other freely and all die together.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena() {
        for (const auto& [object, destroy] : objects_) destroy(object);
    }

    template <typename T, typename... Arguments>
    T* make(Arguments&&... arguments) {
        T* object = new (memory_.allocate(sizeof(T), alignof(T))) T{std::forward<Arguments>(arguments)...};
        if constexpr (!std::is_trivially_destructible_v<T>) {
            objects_.emplace_back(object, [](void* dead) { std::destroy_at(static_cast<T*>(dead)); });
        }
        return object;
    }

    template <typename T>
    T* makeArray(std::size_t count) {
        return std::pmr::polymorphic_allocator<T>(&memory_).allocate(count);
    }

private:
    std::pmr::monotonic_buffer_resource memory_;
    std::vector<std::pair<void*, void (*)(void*)>> objects_;
};

} // namespace gclab::java
