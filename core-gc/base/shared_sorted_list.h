#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace gclab {

/// Entries in the order of their `uint64_t key()`. They lie in chunks, and the chunks are listed on pages. Copies of
/// the list share both until one of them writes, which is what makes a keyframe of a million objects cheap. A copy may
/// be read on other threads.
template <typename Entry>
class SharedSortedList {
public:
    SharedSortedList() = default;
    SharedSortedList(const SharedSortedList& other) { *this = other; }
    SharedSortedList(SharedSortedList&& other) noexcept { *this = std::move(other); }
    SharedSortedList& operator=(const SharedSortedList& other) {
        if (other.ownsPages_.exchange(false, std::memory_order_relaxed))
            for (const Page& page : other.pages_) page.owned = false;
        pages_ = other.pages_;
        size_ = other.size_;
        return *this;
    }
    SharedSortedList& operator=(SharedSortedList&& other) noexcept {
        pages_ = std::move(other.pages_);
        size_ = other.size_;
        ownsPages_.store(other.ownsPages_.load(std::memory_order_relaxed), std::memory_order_relaxed);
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
        if (empty() || key < pages_.front().firstKey) return nullptr;
        const Place place = placeOf(key, lastRead_);
        return &chunkAt(place)[place.entry];
    }

    /// Calls `visit` for each entry with a key in [from, to), for as long as it returns true.
    template <typename Visit>
    void forEachWhile(uint64_t from, uint64_t to, Visit visit) const {
        if (empty()) return;
        for (Place at = firstFrom(from); at.page < pages_.size(); ++at.page, at.chunk = 0)
            for (; at.chunk < pages_[at.page].chunks->size(); ++at.chunk, at.entry = 0)
                for (const Entry& entry : chunkAt(at).all().subspan(at.entry))
                    if (entry.key() >= to || !visit(entry)) return;
    }
    template <typename Visit>
    void forEach(uint64_t from, uint64_t to, Visit visit) const {
        forEachWhile(from, to, [&](const Entry& entry) { return visit(entry), true; });
    }
    template <typename Visit>
    void forEach(Visit visit) const {
        forEach(0, UINT64_MAX, visit);
    }

    /// How many entries have a key in [from, to). Costs by the page, not by the entry.
    size_t count(uint64_t from, uint64_t to) const {
        if (empty() || from >= to) return 0;
        Place at = firstFrom(from);
        const Place end = firstFrom(to);
        size_t total = size_t(end.entry) - at.entry;
        for (; at.page < end.page; ++at.page, at.chunk = 0) {
            total += pages_[at.page].size;
            while (at.chunk > 0) total -= (*pages_[at.page].chunks)[--at.chunk].size;
        }
        for (; at.chunk < end.chunk; ++at.chunk) total += chunkAt(at).size;
        return total;
    }

    /// The entry, to change anything but its key; or null.
    Entry* edit(uint64_t key) {
        if (empty()) return nullptr;
        const Place place = placeOf(key, lastRead_);
        return chunkAt(place)[place.entry].key() == key ? &writable(place)[place.entry] : nullptr;
    }

    /// Adds the entry, or replaces the one with its key.
    void put(const Entry& entry) {
        if (empty()) return start(entry);
        Place place = placeOf(entry.key(), lastPut_);
        const uint64_t found = chunkAt(place)[place.entry].key();
        if (found == entry.key()) {
            writable(place)[place.entry] = entry;
            return;
        }
        place.entry += found < entry.key();
        if (chunkAt(place).size == chunkCapacity) return putInFullChunk(place, entry);
        Chunk& chunk = writable(place, 1);
        for (size_t i = chunk.size++; i > place.entry; --i) chunk[i] = chunk[i - 1];
        chunk[place.entry] = entry;
        if (place.entry == 0) pages_.front().firstKey = chunk.firstKey = entry.key(); // it is the least of all
        ++pages_[place.page].size;
        ++size_;
    }

    /// Removes the entries with keys in [from, to).
    void erase(uint64_t from, uint64_t to) {
        while (from < to && !empty() && pages_.front().firstKey < to) { // a chunk at a time, from the top down
            const Place last = placeOf(to - 1, lastPut_);
            const Chunk& chunk = chunkAt(last);
            uint16_t begin = chunk.firstKey >= from ? 0 : last.entry + 1;
            while (begin > 0 && chunk[begin - 1].key() >= from) --begin;
            to = chunk.firstKey;
            if (begin <= last.entry) removeFrom(last, begin);
        }
    }
    void erase(uint64_t key) { erase(key, key + 1); }

    struct Footprint {
        size_t bytes = 0;
        size_t unshared = 0; ///< of them, those that the previous copy does not have
    };
    Footprint footprint() const {
        const size_t index = pages_.size() * sizeof(Page);
        Footprint total{index, index};
        for (const Page& page : pages_) {
            const size_t list = pageCapacity * sizeof(Chunk); // at most
            total.bytes += list + page.bytes;
            if (!page.owned) continue;
            total.unshared += list;
            for (const Chunk& chunk : *page.chunks) total.unshared += chunk.owned ? chunk.bytes() : 0;
        }
        return total;
    }

private:
    static constexpr uint16_t chunkCapacity = 64, pageCapacity = 64;
    using Entries = Entry[]; // NOLINT(modernize-avoid-c-arrays): one allocation, with its count of owners

    // Neither a chunk nor a page is ever empty. `owned` says that it was made since the list was last copied, so that
    // nobody else can see it; a chunk's counts only on a page that is owned.
    struct Chunk {
        uint64_t firstKey;
        std::shared_ptr<Entries> entries;
        uint16_t size, capacity;
        bool owned;

        Entry& operator[](size_t index) const { return entries.get()[index]; }
        std::span<Entry> all() const { return {entries.get(), size}; }
        size_t bytes() const { return capacity * sizeof(Entry) + 48; } // and what the allocator adds
    };
    struct Page {
        uint64_t firstKey;
        std::shared_ptr<std::vector<Chunk>> chunks;
        size_t size, bytes; // of all its chunks
        mutable bool owned;
    };
    struct Place {
        uint32_t page = 0;
        uint16_t chunk = 0, entry = 0;
    };
    /// Where the last search ended. The next mostly ends close by; if the list has changed, it is only a bad guess.
    using Finger = std::atomic<uint64_t>;

    const Chunk& chunkAt(Place place) const { return (*pages_[place.page].chunks)[place.chunk]; }

    /// The last of the pages or chunks that starts at or below the key, or else the first.
    template <typename Part>
    static size_t partFor(uint64_t key, const std::vector<Part>& parts, size_t guess) {
        const size_t count = parts.size();
        if (guess < count && parts[guess].firstKey <= key && (guess + 1 == count || key < parts[guess + 1].firstKey))
            return guess;
        size_t low = 0;
        for (size_t left = count; left > 1; left -= left / 2) // a binary search with no branch to mispredict
            low += parts[low + left / 2].firstKey <= key ? left / 2 : 0;
        return low;
    }

    /// Of the last entry at or below the key, or else of the first.
    Place placeOf(uint64_t key, Finger& finger) const {
        const uint64_t last = finger.load(std::memory_order_relaxed);
        const size_t page = partFor(key, pages_, last >> 32);
        const std::vector<Chunk>& chunks = *pages_[page].chunks;
        const size_t index = partFor(key, chunks, uint16_t(last >> 16));
        const Chunk& chunk = chunks[index];
        const uint64_t here = page << 32 | index << 16;

        size_t entry = last - here; // in the same chunk as last time
        if (entry >= chunk.size) entry = estimate(key, chunk, index + 1 < chunks.size() ? &chunk + 1 : nullptr);
        while (entry + 1 < chunk.size && chunk[entry + 1].key() <= key) ++entry;
        while (entry > 0 && chunk[entry].key() > key) --entry;
        finger.store(here | entry, std::memory_order_relaxed);
        return {uint32_t(page), uint16_t(index), uint16_t(entry)};
    }

    /// Ids and addresses are spread evenly, so proportion finds an entry with one cache miss.
    static size_t estimate(uint64_t key, const Chunk& chunk, const Chunk* next) {
        const uint64_t end = next ? next->firstKey : chunk.all().back().key();
        if (key <= chunk.firstKey) return 0;
        if (key >= end) return chunk.size - 1;
        const double share = double(key - chunk.firstKey) / double(end - chunk.firstKey);
        return std::min<size_t>(int(share * chunk.size), chunk.size - 1);
    }

    /// Of the first entry at or above the key, which may be one past the end of a chunk.
    Place firstFrom(uint64_t key) const {
        Place place = placeOf(key, lastRead_);
        place.entry += chunkAt(place)[place.entry].key() < key;
        return place;
    }

    static Chunk chunkOf(std::span<const Entry> entries, size_t room) {
        const auto capacity = uint16_t(std::min<size_t>(entries.size() + room, chunkCapacity));
        Chunk chunk{entries.front().key(), std::make_shared<Entries>(capacity), uint16_t(entries.size()), capacity,
                    true};
        std::copy(entries.begin(), entries.end(), chunk.entries.get());
        return chunk;
    }

    Page pageOf(std::vector<Chunk> chunks) {
        Page page{chunks.front().firstKey, std::make_shared<std::vector<Chunk>>(std::move(chunks)), 0, 0, true};
        for (const Chunk& chunk : *page.chunks) page.size += chunk.size, page.bytes += chunk.bytes();
        ownsPages_.store(true, std::memory_order_relaxed);
        return page;
    }

    [[gnu::noinline]] void start(const Entry& entry) {
        pages_.push_back(pageOf({chunkOf({&entry, 1}, 7)}));
        size_ = 1;
    }

    std::vector<Chunk>& writableChunks(Page& page) {
        if (!page.owned) {
            page = pageOf(*page.chunks);
            for (Chunk& chunk : *page.chunks) chunk.owned = false;
        }
        return *page.chunks;
    }

    /// The chunk, as this list's own, and with room for that many more entries.
    Chunk& writable(Place place, size_t room = 0) {
        Page& page = pages_[place.page];
        Chunk& chunk = (*page.chunks)[place.chunk];
        return page.owned && chunk.owned && chunk.size + room <= chunk.capacity ? chunk : copyChunk(place, room);
    }

    [[gnu::noinline]] Chunk& copyChunk(Place place, size_t room) {
        Page& page = pages_[place.page];
        Chunk& chunk = writableChunks(page)[place.chunk];
        page.bytes -= chunk.bytes();
        chunk = chunkOf(chunk.all(), room == 0 ? 0 : room + chunk.size);
        page.bytes += chunk.bytes();
        return chunk;
    }

    /// Entries mostly come in rising order, so the chunk is cut where the new one goes, unless that is in its lower
    /// half.
    [[gnu::noinline]] void putInFullChunk(Place place, const Entry& entry) {
        Page& page = pages_[place.page];
        std::vector<Chunk>& chunks = writableChunks(page);
        const uint16_t cut = std::max<uint16_t>(place.entry, chunkCapacity / 2);
        const bool follows = cut == chunkCapacity;
        const std::span<const Entry> upper = chunks[place.chunk].all().subspan(cut);
        Chunk added = chunkOf(follows ? std::span(&entry, 1) : upper, chunkCapacity);
        page.bytes += added.bytes();
        page.size += follows;
        size_ += follows;
        chunks[place.chunk].size = cut;
        chunks.insert(chunks.begin() + place.chunk + 1, std::move(added));
        if (chunks.size() > pageCapacity) {
            const auto middle = std::make_move_iterator(chunks.begin() + pageCapacity / 2);
            Page second = pageOf({middle, std::make_move_iterator(chunks.end())});
            page = pageOf({std::make_move_iterator(chunks.begin()), middle});
            pages_.insert(pages_.begin() + place.page + 1, std::move(second));
        }
        if (!follows) put(entry);
    }

    /// Removes a chunk's entries from `begin` up to and including `last`.
    void removeFrom(Place last, uint16_t begin) {
        Page& page = pages_[last.page];
        std::vector<Chunk>& chunks = writableChunks(page);
        const size_t end = last.entry + 1, removed = end - begin;
        if (end < chunks[last.chunk].size) { // a chunk that only gets shorter can still be shared
            const std::span<Entry> entries = writable(last).all();
            std::copy(entries.begin() + end, entries.end(), entries.begin() + begin);
            chunks[last.chunk].firstKey = entries.front().key();
        }
        Chunk& chunk = chunks[last.chunk];
        chunk.size -= removed;
        page.size -= removed;
        size_ -= removed;
        if (chunk.size == 0 || (last.chunk > 0 && chunks[last.chunk - 1].size + chunk.size <= chunkCapacity * 3 / 4))
            dissolve(last);
        else
            page.firstKey = chunks.front().firstKey;
    }

    /// Removes a chunk, and gives what is left in it to the one before, so that a few survivors hold few chunks.
    [[gnu::noinline]] void dissolve(Place place) {
        Page& page = pages_[place.page];
        std::vector<Chunk>& chunks = *page.chunks;
        if (const std::span<const Entry> rest = chunks[place.chunk].all(); !rest.empty()) {
            Chunk& before = writable({place.page, uint16_t(place.chunk - 1)}, rest.size());
            std::copy(rest.begin(), rest.end(), &before[before.size]);
            before.size += rest.size();
        }
        page.bytes -= chunks[place.chunk].bytes();
        chunks.erase(chunks.begin() + place.chunk);
        if (chunks.empty())
            pages_.erase(pages_.begin() + place.page);
        else
            page.firstKey = chunks.front().firstKey;
    }

    std::vector<Page> pages_;
    size_t size_ = 0;
    mutable std::atomic<bool> ownsPages_ = false;
    mutable Finger lastRead_ = 0, lastPut_ = 0;
};

} // namespace gclab
