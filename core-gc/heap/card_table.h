#pragma once

#include "core-gc/base/function_ref.h"
#include "core-gc/base/platform.h"
#include "core-gc/heap/address.h"

namespace gclab {

/// One byte for each card (512 bytes) of the heap. The write barrier dirties it, so that a young collection can find
/// the old objects that may point to young ones without walking all of Old.
class CardTable {
public:
    /// A precleaned card is dirty to a young collection, but CMS has rescanned it since the last store.
    static constexpr uint8_t dirtyCard = 0, precleanedCard = 1, cleanCard = 0xFF;

    CardTable(Address end, Bytes cardSize);

    Bytes cardSize() const { return Bytes(uint64_t(1) << shift_); }
    unsigned shift() const { return shift_; }
    uint8_t* bytes() const { return table_; }
    Address cardStart(Address address) const { return Address(address.offset() >> shift_ << shift_); }

    uint8_t state(Address address) const { return __atomic_load_n(byteOf(address), __ATOMIC_ACQUIRE); }
    bool isDirty(Address address) const { return state(address) != cleanCard; }
    /// Also a fence, so that this thread and one that stores beside it cannot both miss the other's write.
    uint8_t exchange(Address address, uint8_t state) {
        return __atomic_exchange_n(byteOf(address), state, __ATOMIC_SEQ_CST);
    }
    void dirty(Address address) { __atomic_store_n(byteOf(address), dirtyCard, __ATOMIC_RELEASE); }

    /// Every card that the range touches. Safe beside running threads.
    void dirty(Range range);
    /// The same, but only at a safepoint.
    void clean(Range range);

    /// Calls `visit` with each run of adjacent dirty cards, cut to `range`, which starts on a card. At a safepoint.
    void forEachDirtyRun(Range range, FunctionRef<void(Range)> visit) const;

private:
    uint8_t* byteOf(Address address) const { return table_ + (address.offset() >> shift_); }

    unsigned shift_;
    ReservedMemory memory_;
    uint8_t* table_;
};

} // namespace gclab
