#pragma once

#include "core-gc/collectors/g1/evacuation_pause.h"

namespace gclab {

/// Foretells how long a pause will take from what earlier ones took: a fixed part, and a part that follows the bytes
/// copied and the cards scanned. Its times are on the scale of MaxGCPauseMillis, whichever clock runs.
class PausePredictor {
public:
    explicit PausePredictor(Machine& machine);

    void learn(const PauseOutcome& outcome, Duration pause, Bytes youngCollected, bool mixed);

    Bytes survivorsOf(Bytes young) const { return young.scaled(std::min(1.0, survivalRate_.predict())); }
    Duration youngPause(Bytes young) const;
    Duration evacuation(Bytes live, size_t cards) const;

private:
    /// A decaying average that errs on the high side, the more so while it has few samples.
    class Prediction {
    public:
        explicit Prediction(double firstGuess) : average_(firstGuess) {}
        void sample(double value);
        double predict() const;

    private:
        double average_;
        double variance_ = 0;
        uint32_t samples_ = 0;
    };

    Machine& machine_;
    Prediction fixedNanoseconds_;
    Prediction nanosecondsPerByte_;
    Prediction survivalRate_{0.2};
    Prediction youngCards_{0};
};

} // namespace gclab
