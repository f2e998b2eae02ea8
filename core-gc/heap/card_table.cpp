#include "core-gc/heap/card_table.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gclab {

CardTable::CardTable(Address end, Bytes cardSize)
    : shift_(unsigned(std::countr_zero(cardSize.count()))), memory_(Bytes((end.offset() >> shift_) + 1)),
      table_(memory_.data<uint8_t>()) {
    clean({heapStart, end});
}

void CardTable::dirty(Range range) {
    if (range.empty()) return;
    for (Address card = cardStart(range.start); card < range.end; card += cardSize()) dirty(card);
}

void CardTable::clean(Range range) {
    if (!range.empty()) std::fill(byteOf(range.start), byteOf(range.end - 1_B) + 1, cleanCard);
}

void CardTable::forEachDirtyRun(Range range, FunctionRef<void(Range)> visit) const {
    if (range.empty()) return;
    const auto addressOf = [&](const uint8_t* card) { return Address(uint64_t(card - table_) << shift_); };
    const uint8_t* const end = byteOf(range.end - 1_B) + 1;
    for (const uint8_t* card = byteOf(range.start); card < end;) {
        // Most cards are clean, and are skipped eight at a time.
        for (uint64_t eight = 0; end - card >= 8 && (std::memcpy(&eight, card, 8), eight == UINT64_MAX);) card += 8;
        const uint8_t* first = std::find_if(card, end, [](uint8_t state) { return state != cleanCard; });
        if (first == end) return;
        card = std::find(first, end, cleanCard);
        visit({addressOf(first), std::min(addressOf(card), range.end)});
    }
}

} // namespace gclab
