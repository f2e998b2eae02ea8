#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace gclab {

/// HotSpot's decaying average, in its single precision. Early samples weigh more, so that it is soon of use.
class WeightedAverage {
public:
    explicit WeightedAverage(uint32_t percentForNewSample) : leastWeight_(percentForNewSample) {}

    float value() const { return average_; }
    uint32_t count() const { return count_; }

    void sample(double value) {
        count_ = std::min(count_ + 1, 1000U);
        average_ = blend(average_, float(value));
    }

    float blend(float old, float sample) const {
        const float weight = float(std::max(leastWeight_, 100 / count_)) / 100;
        return (1 - weight) * old + weight * sample;
    }

private:
    uint32_t leastWeight_;
    uint32_t count_ = 0;
    float average_ = 0;
};

/// An average plus three deviations: what the next sample will hardly exceed.
class PaddedAverage {
public:
    enum class Zeros : uint8_t { LeaveDeviation, Count };

    explicit PaddedAverage(Zeros zeros = Zeros::LeaveDeviation, uint32_t percentForNewSample = 10)
        : zeros_(zeros), average_(percentForNewSample) {}

    float padded() const { return average_.value() + 3 * deviation_; }

    void sample(double value) {
        average_.sample(value);
        if (value != 0 || zeros_ == Zeros::Count)
            deviation_ = average_.blend(deviation_, std::abs(float(value) - average_.value()));
    }

private:
    Zeros zeros_;
    WeightedAverage average_;
    float deviation_ = 0;
};

} // namespace gclab
