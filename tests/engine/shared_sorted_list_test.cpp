#include "core-gc/base/shared_sorted_list.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace gclab::test {
namespace {

struct Numbered {
    uint64_t number;
    uint64_t value;

    uint64_t key() const { return number; }
};

/// A list, and a plain map that has had the same changes.
struct Twins {
    SharedSortedList<Numbered> list;
    std::map<uint64_t, uint64_t> map;

    void put(uint64_t key, uint64_t value) {
        list.put({key, value});
        map[key] = value;
    }
    void erase(uint64_t from, uint64_t to) {
        list.erase(from, to);
        map.erase(map.lower_bound(from), map.lower_bound(to));
    }
    void expectSameIn(uint64_t from, uint64_t to) const {
        using Pairs = std::vector<std::pair<uint64_t, uint64_t>>;
        const Pairs expected(map.lower_bound(from), map.lower_bound(to));
        Pairs found;
        list.forEach(from, to, [&](const Numbered& entry) { found.emplace_back(entry.number, entry.value); });
        EXPECT_EQ(found, expected);
        EXPECT_EQ(list.count(from, to), expected.size());
        EXPECT_EQ(list.size(), map.size());
        const Numbered* last = list.lastUpTo(from);
        ASSERT_EQ(last != nullptr, map.upper_bound(from) != map.begin());
        EXPECT_TRUE(last == nullptr || last->number == std::prev(map.upper_bound(from))->first);
    }
};

TEST(SharedSortedList, BehavesAsAMapAndLeavesItsCopiesAlone) {
    for (const uint64_t keys : {40, 700, 40'000}) {
        std::mt19937_64 random(keys);
        Twins now;
        std::vector<Twins> copies;
        for (int round = 0; round < 1000 && !HasFailure(); ++round) {
            const uint64_t from = random() % keys, length = 1 + random() % (keys / 40 + 2), gap = 1 + random() % 3;
            const uint64_t choice = random() % 8;
            for (uint64_t i = 0; i < length && choice < 5; i += gap) {
                if (choice < 3) now.put(choice == 0 ? from + length - i : from + i, random());
                if (choice == 3) now.erase(from + i, from + i + 1);
                if (Numbered* entry = choice == 4 ? now.list.edit(from + i) : nullptr)
                    entry->value = ++now.map.at(from + i);
            }
            if (choice == 5) now.erase(from, from + length * (random() % 30 == 0 ? 30 : 1));
            if (random() % 100 == 0) copies.push_back(now);
            now.expectSameIn(from - std::min(from, length), from + length);
        }
        for (const Twins& copy : copies) copy.expectSameIn(0, UINT64_MAX);
    }
}

TEST(SharedSortedList, HoldsLittleForAFewSurvivorsAndSharesWhatDoesNotChange) {
    SharedSortedList<Numbered> list;
    for (uint64_t key = 0; key < 100'000; ++key) list.put({key, 0});
    const size_t full = list.footprint().bytes;
    const SharedSortedList<Numbered> copy = list;
    list.edit(50'000)->value = 1;
    EXPECT_EQ(copy.find(50'000)->value, 0U);
    EXPECT_LT(list.footprint().unshared, full / 100);
    for (uint64_t key = 0; key < 100'000; key += 50) list.erase(key + 1, key + 50);
    EXPECT_LT(list.footprint().bytes, full / 8);
}

} // namespace
} // namespace gclab::test
