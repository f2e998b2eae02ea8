#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace gclab {

/// Entries in the order of their `uint64_t key()`, kept in chunks that copies of the list share until one of them
/// writes. That is what makes a keyframe of a million objects cheap. A copy may be read on another thread.
template <typename Entry>
class SharedSortedList {
public:
    using Chunk = std::vector<Entry>;

    SharedSortedList() = default;
    SharedSortedList(const SharedSortedList& other) { *this = other; }
    SharedSortedList(SharedSortedList&& other) noexcept { *this = std::move(other); }
    SharedSortedList& operator=(const SharedSortedList& other) {
        if (other.ownsChunks_.exchange(false, std::memory_order_relaxed))
            for (const Slot& slot : other.slots_) slot.owned = false;
        slots_ = other.slots_;
        size_ = other.size_;
        return *this;
    }
    SharedSortedList& operator=(SharedSortedList&& other) noexcept {
        slots_ = std::move(other.slots_);
        size_ = other.size_;
        ownsChunks_.store(other.ownsChunks_.load(std::memory_order_relaxed), std::memory_order_relaxed);
        return *this;
    }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    const Entry* find(uint64_t key) const {
        const Entry* entry = lastUpTo(key);
        return entry && entry->key() == key ? entry : nullptr;
    }

    /// The entry with the greatest key that is not above `key`, or null.
    const Entry* lastUpTo(uint64_t key) const {
        if (empty() || key < slots_.front().firstKey) return nullptr;
        const Chunk& chunk = *slots_[slotFor(key)].chunk;
        return &chunk[countBelow(chunk, key + 1) - 1];
    }

    /// Calls `visit` for each entry with a key in [from, to), for as long as it returns true.
    template <typename Visit>
    void forEachWhile(uint64_t from, uint64_t to, Visit visit) const {
        if (empty()) return;
        const size_t first = slotFor(from);
        for (size_t s = first; s < slots_.size(); ++s) {
            const Chunk& chunk = *slots_[s].chunk;
            for (size_t i = s == first ? countBelow(chunk, from) : 0; i < chunk.size(); ++i)
                if (chunk[i].key() >= to || !visit(chunk[i])) return;
        }
    }
    template <typename Visit>
    void forEach(uint64_t from, uint64_t to, Visit visit) const {
        forEachWhile(from, to, [&](const Entry& entry) { return visit(entry), true; });
    }
    template <typename Visit>
    void forEach(Visit visit) const {
        forEach(0, UINT64_MAX, visit);
    }

    /// How many entries have a key in [from, to). Costs by the chunk, not by the entry.
    size_t count(uint64_t from, uint64_t to) const {
        if (empty() || from >= to) return 0;
        const size_t first = slotFor(from), last = slotFor(to);
        size_t total = countBelow(*slots_[last].chunk, to);
        for (size_t s = first; s < last; ++s) total += slots_[s].chunk->size();
        return total - countBelow(*slots_[first].chunk, from);
    }

    /// The entry, to change anything but its key; or null.
    Entry* edit(uint64_t key) {
        if (empty()) return nullptr;
        const size_t s = slotFor(key), i = countBelow(*slots_[s].chunk, key);
        if (i == slots_[s].chunk->size() || (*slots_[s].chunk)[i].key() != key) return nullptr;
        return &writable(s)[i];
    }

    /// Adds the entry, or replaces the one with its key.
    void put(const Entry& entry) {
        const uint64_t key = entry.key();
        if (empty()) return startChunk(0, {entry}, 1);
        const size_t s = slotFor(key), i = countBelow(*slots_[s].chunk, key);
        if (i >= chunkCapacity && i == slots_[s].chunk->size()) return startChunk(s + 1, {entry}, 1);
        Chunk& chunk = writable(s);
        if (i < chunk.size() && chunk[i].key() == key) {
            chunk[i] = entry;
            return;
        }
        chunk.insert(chunk.begin() + i, entry);
        ++size_;
        slots_[s].firstKey = chunk.front().key();
        if (chunk.size() <= chunkCapacity) return;
        Chunk upperHalf(chunk.begin() + chunkCapacity / 2, chunk.end());
        chunk.resize(chunkCapacity / 2);
        startChunk(s + 1, std::move(upperHalf), 0);
    }

    /// Removes the entries with keys in [from, to).
    void erase(uint64_t from, uint64_t to) {
        if (empty() || from >= to) return;
        const size_t first = slotFor(from);
        size_t s = first;
        for (; s < slots_.size() && slots_[s].firstKey < to; ++s) {
            const size_t begin = countBelow(*slots_[s].chunk, from), end = countBelow(*slots_[s].chunk, to);
            size_ -= end - begin;
            if (end - begin == slots_[s].chunk->size()) {
                slots_[s].chunk = nullptr;
            } else if (begin != end) {
                Chunk& chunk = writable(s);
                chunk.erase(chunk.begin() + begin, chunk.begin() + end);
                slots_[s].firstKey = chunk.front().key();
            }
        }
        const auto stop = slots_.begin() + s;
        slots_.erase(std::remove_if(slots_.begin() + first, stop, [](const Slot& slot) { return !slot.chunk; }), stop);
    }
    void erase(uint64_t key) { erase(key, key + 1); }

    /// The memory that a copy made now would not share with the previous copy.
    size_t unsharedBytes() const {
        size_t bytes = slots_.size() * sizeof(Slot);
        for (const Slot& slot : slots_) bytes += slot.owned ? slot.chunk->capacity() * sizeof(Entry) : 0;
        return bytes;
    }

private:
    static constexpr size_t chunkCapacity = 128;

    struct Slot {
        uint64_t firstKey;
        std::shared_ptr<Chunk> chunk; // never empty
        mutable bool owned;           // made since the list was last copied, so nobody else can see it
    };

    static size_t countBelow(const Chunk& chunk, uint64_t key) {
        if (chunk.back().key() < key) return chunk.size();
        const auto below = [key](const Entry& entry) { return entry.key() < key; };
        return size_t(std::partition_point(chunk.begin(), chunk.end(), below) - chunk.begin());
    }

    size_t slotFor(uint64_t key) const {
        if (slots_.back().firstKey <= key) return slots_.size() - 1;
        const auto notAbove = [key](const Slot& slot) { return slot.firstKey <= key; };
        return size_t(std::partition_point(slots_.begin() + 1, slots_.end(), notAbove) - slots_.begin()) - 1;
    }

    Chunk& writable(size_t s) {
        if (!slots_[s].owned) {
            slots_[s].chunk = std::make_shared<Chunk>(*slots_[s].chunk);
            slots_[s].owned = true;
            ownsChunks_.store(true, std::memory_order_relaxed);
        }
        return *slots_[s].chunk;
    }

    void startChunk(size_t s, Chunk entries, size_t added) {
        const uint64_t firstKey = entries.front().key();
        slots_.insert(slots_.begin() + s, Slot{firstKey, std::make_shared<Chunk>(std::move(entries)), true});
        size_ += added;
        ownsChunks_.store(true, std::memory_order_relaxed);
    }

    std::vector<Slot> slots_;
    size_t size_ = 0;
    mutable std::atomic<bool> ownsChunks_ = false;
};

} // namespace gclab
