#pragma once

#include <array>
#include <cstdint>

namespace gclab {

/// A short first-in, first-out queue, in which things wait while the memory that they need is prefetched.
template <typename Item, uint32_t capacity>
class WaitingLine {
public:
    bool empty() const { return added_ == taken_; }
    bool full() const { return added_ - taken_ == capacity; }
    void add(Item item) { items_[added_++ % capacity] = item; }
    Item takeOldest() { return items_[taken_++ % capacity]; }

private:
    uint32_t added_ = 0;
    uint32_t taken_ = 0;
    std::array<Item, capacity> items_;
};

} // namespace gclab
