#pragma once

#include "core-gc/base/ids.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace gclab {

/// A worker's stack of things to do. It pushes and pops its own part with no synchronisation at all. Now and then it
/// offers the older half, which others may steal: old entries lie near the roots, and so lead to the most work.
template <typename Item>
class WorkQueue {
public:
    void push(Item item) { own_.push_back(item); }

    /// The newest entry. False if there is none, not even on offer.
    bool pop(Item& item) {
        if (own_.empty() && !takeBackOffer()) return false;
        item = own_.back();
        own_.pop_back();
        return true;
    }

    // While no other worker is active:
    size_t size() const { return own_.size() + offered_.size(); }
    std::span<const Item> own() const { return own_; }
    /// Makes all entries of `other`, which may be this queue, part of this one's own.
    void absorb(WorkQueue& other) {
        own_.insert(own_.end(), other.offered_.begin(), other.offered_.end());
        other.offered_.clear();
        other.onOffer_ = 0;
        if (&other == this) return;
        own_.insert(own_.end(), other.own_.begin(), other.own_.end());
        other.own_.clear();
    }

    void offerHalf() {
        if (own_.size() < 2 || onOffer_.load(std::memory_order_relaxed) != 0) return;
        const std::scoped_lock lock(mutex_);
        moveOldest(own_.size() / 2, own_, offered_);
        onOffer_.store(offered_.size(), std::memory_order_relaxed);
    }

    /// Takes half of what `victim` offers into this queue, which is empty. Returns how many.
    size_t stealFrom(WorkQueue& victim) {
        if (victim.onOffer_.load(std::memory_order_relaxed) == 0) return 0;
        const std::scoped_lock lock(victim.mutex_);
        moveOldest((victim.offered_.size() + 1) / 2, victim.offered_, own_);
        victim.onOffer_.store(victim.offered_.size(), std::memory_order_relaxed);
        return own_.size();
    }

private:
    static void moveOldest(size_t count, std::vector<Item>& from, std::vector<Item>& to) {
        to.assign(from.begin(), from.begin() + count);
        from.erase(from.begin(), from.begin() + count);
    }

    [[gnu::noinline]] bool takeBackOffer() {
        if (onOffer_.load(std::memory_order_relaxed) == 0) return false;
        const std::scoped_lock lock(mutex_);
        own_.swap(offered_);
        onOffer_.store(0, std::memory_order_relaxed);
        return !own_.empty();
    }

    std::vector<Item> own_;
    alignas(64) std::mutex mutex_; // thieves keep off the owner's cache line
    std::vector<Item> offered_;
    std::atomic<size_t> onOffer_ = 0;
};

struct Theft {
    WorkerId victim;
    size_t count;
};

/// Tries the other workers in turn, starting with the thief's neighbour.
template <typename Item>
std::optional<Theft> steal(std::span<WorkQueue<Item>> queues, WorkerId thief) {
    for (size_t i = 1; i < queues.size(); ++i) {
        const size_t victim = (number(thief) + i) % queues.size();
        if (const size_t count = queues[number(thief)].stealFrom(queues[victim])) return Theft{WorkerId(victim), count};
    }
    return {};
}

/// A list that workers share out by claiming the next few entries.
template <typename Item>
class SharedList {
public:
    explicit SharedList(std::span<const Item> items) : items_(items) {}

    size_t size() const { return items_.size(); }

    std::span<const Item> claim(size_t most) {
        if (next_.load(std::memory_order_relaxed) >= items_.size()) return {};
        const size_t first = std::min(next_.fetch_add(most, std::memory_order_relaxed), items_.size());
        return items_.subspan(first, std::min(most, items_.size() - first));
    }

private:
    std::span<const Item> items_;
    std::atomic<size_t> next_ = 0;
};

} // namespace gclab
