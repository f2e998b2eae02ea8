#pragma once

// The parts of a history that are small enough to be kept whole, or nearly: they need no replay.

#include "core-gc/journal/history/history.h"

#include <deque>
#include <map>

namespace gclab {

class SampleSeries {
public:
    void add(const Sample& sample);
    std::vector<Sample> upTo(StepNumber last) const;

private:
    void thin();

    std::vector<Sample> samples_;
};

class CollectionList {
public:
    /// Adds the collection, or replaces the latest if it has that number.
    void update(const CollectionRecord& record);
    std::optional<CollectionRecord> find(uint32_t number) const;
    std::vector<CollectionRecord> overlapping(StepNumber first, StepNumber last, size_t most) const;

private:
    std::deque<CollectionRecord> records_;
};

class LaneSet {
public:
    void name(Actor actor, Symbol name) { lanes_[actor].name = name; }
    void change(Actor actor, Activity activity, StepNumber step);
    void forgetBefore(StepNumber step);
    std::vector<Lane> within(StepNumber first, StepNumber last, size_t most) const;
    size_t bytes() const;

private:
    struct Track {
        Symbol name = Symbol::None;
        std::deque<Span> spans; // the last may be open
    };
    std::map<Actor, Track> lanes_;
};

class TextLog {
public:
    void add(Stream stream, uint32_t collection, std::string_view text);
    /// All that was added since the last call appears at this step.
    void assignTo(StepNumber step);
    std::vector<TextRecord> since(uint64_t serial) const;

private:
    std::deque<TextRecord> records_;
    uint64_t lastSerial_ = 0;
    uint64_t lastAssigned_ = 0;
    size_t bytes_ = 0;
};

} // namespace gclab
