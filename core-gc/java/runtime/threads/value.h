#pragma once

#include "core-gc/heap/address.h"

#include <bit>
#include <cstring>
#include <type_traits>

namespace gclab::java {

/// One slot of a frame. A reference lies in the low half, where the collector updates it in place.
class alignas(8) Value {
public:
    template <typename Type>
    Type as() const {
        Type value;
        std::memcpy(&value, this, sizeof value);
        return value;
    }

    /// Always writes the whole slot: a processor stalls on a wide load of what it has just stored narrowly.
    template <typename Type>
    void set(Type value) {
        uint64_t bits = 0;
        if constexpr (sizeof value == 8)
            bits = std::bit_cast<uint64_t>(value);
        else if constexpr (sizeof value == 4)
            bits = std::bit_cast<uint32_t>(value);
        else
            bits = uint32_t(int32_t(value));
        std::memcpy(static_cast<void*>(this), &bits, sizeof bits);
    }

    Ref& ref() { return low_; }

private:
    static_assert(std::endian::native == std::endian::little);

    Ref low_;
    [[maybe_unused]] uint32_t high_;
};

} // namespace gclab::java
