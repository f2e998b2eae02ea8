#pragma once

#include <QString>

#include <array>
#include <atomic>
#include <thread>

namespace gclab {

/// Remembers the last actions, and prints them with the seed if the process crashes or stops responding.
class Trail {
public:
    explicit Trail(uint64_t seed);
    ~Trail();

    void add(uint64_t action, const QString& deed);
    /// Safe in a signal handler.
    void print() const;

private:
    void watch(const std::stop_token& stop, pthread_t guiThread) const;

    using Line = std::array<char, 160>;
    Line heading_{};
    std::array<Line, 60> lines_{};
    std::atomic<size_t> count_ = 0;
    std::jthread watchdog_;
};

} // namespace gclab
