#pragma once

#include "core-gc/heap/mark_word.h"
#include "core-gc/journal/events/collector_events.h"

#include <array>

namespace gclab {

/// How many bytes of each age a young collection has put in the survivor space.
struct AgeTable {
    std::array<Bytes, MarkWord::maxAge + 1> bytes;

    void add(const AgeTable& other) {
        for (size_t age = 0; age < bytes.size(); ++age) bytes[age] += other.bytes[age];
    }

    /// The dynamic threshold: the first age at which all ages up to it together take more than `desired`.
    event::ThresholdSet chooseThreshold(uint32_t current, uint32_t maximum, Bytes desired) const {
        Bytes total;
        for (uint32_t age = 1; age < bytes.size(); ++age) {
            total += bytes[age];
            if (total > desired)
                return {uint8_t(current),
                        uint8_t(std::min(age, maximum)),
                        uint8_t(age),
                        event::ThresholdReason::AgesExceed,
                        total,
                        desired};
        }
        return {uint8_t(current), uint8_t(maximum), 0, event::ThresholdReason::AgesFit, total, desired};
    }
};

} // namespace gclab
