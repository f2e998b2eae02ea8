#pragma once

#include "core-gc/heap/address.h"

#include <algorithm>
#include <atomic>

namespace gclab {

/// A stretch of the heap that fills from the bottom up:
///
///     bottom ... used ... top ... free ... end ... reserved, not committed ... bottom + maximum
class Space {
public:
    Space(Address bottom, Bytes capacity, Bytes maximum)
        : bottom_(bottom), maximum_(maximum), top_(bottom), end_(bottom + capacity) {}

    Address bottom() const { return bottom_; }
    Address top() const { return top_.load(std::memory_order_relaxed); }
    Address end() const { return end_.load(std::memory_order_relaxed); }
    Bytes used() const { return top() - bottom_; }
    Bytes free() const { return capacity().less(used()); }
    Bytes capacity() const { return end() - bottom_; }
    Bytes maximum() const { return maximum_; }
    bool empty() const { return top() == bottom_; }
    Range usedRange() const { return {bottom_, top()}; }
    Range committed() const { return {bottom_, end()}; }
    Range reserved() const { return {bottom_, bottom_ + maximum_}; }

    /// Takes `most` bytes, or all that is left if that is at least `least`; otherwise nothing. Any thread may call it.
    Range claim(Bytes least, Bytes most) {
        Address start = top_.load(std::memory_order_acquire);
        for (;;) {
            const Bytes size = std::min(most, end() - start);
            if (size < least) return {};
            if (top_.compare_exchange_weak(start, start + size, std::memory_order_acq_rel))
                return {start, start + size};
        }
    }
    Range claim(Bytes size) { return claim(size, size); }

    void setTop(Address top) { top_.store(top, std::memory_order_relaxed); }
    void clear() { setTop(bottom_); }
    void setCapacity(Bytes capacity) { end_.store(bottom_ + capacity, std::memory_order_relaxed); }

private:
    Address bottom_;
    Bytes maximum_;
    std::atomic<Address> top_;
    std::atomic<Address> end_;
};

} // namespace gclab
