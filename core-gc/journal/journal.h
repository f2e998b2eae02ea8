#pragma once

#include "core-gc/journal/folding.h"
#include "core-gc/journal/timelines.h"

namespace gclab {

/// The History of a run, and its writing side. One thread at a time writes: the one whose turn it is, or the one that
/// has stopped the world.
class Journal final : public History {
public:
    Journal(Scene start, Bytes memoryCap, uint32_t shownBeforeFolding);

    /// The writer's own scene, with every event so far.
    const Scene& scene() const { return scene_; }

    void add(const event::Quiet& change);
    /// True if it completed a step; false if it joined a fold that is still open.
    bool add(const Happening& happening);
    /// Changes the scene without events, as a stretch at full speed does. A keyframe keeps the result.
    void rewrite(FunctionRef<void(Scene&)> change);
    /// From any thread.
    void addText(Stream stream, uint32_t collection, std::string_view text);
    void addUnrecordedCollection(CollectionRecord record, const HeapUsage& before, const HeapUsage& after,
                                 const MetaspaceState& metaspace);
    /// The step that the next happening will belong to, unless it closes a fold.
    StepNumber currentStep() const { return nextStep(); }

    StepNumber firstStep() const override;
    StepNumber lastStep() const override;
    Moment at(Position position) const override;
    std::optional<StepNumber> next(Landmark landmark, StepNumber after) const override;
    std::optional<StepNumber> previous(Landmark landmark, StepNumber before) const override;
    std::optional<Position> find(Position from, FunctionRef<bool(const Happening&)> matches) const override;
    std::optional<CollectionRecord> collection(uint32_t number) const override;
    std::vector<CollectionRecord> collections(StepNumber first, StepNumber last, size_t most) const override;
    std::vector<Sample> samples(StepNumber last) const override;
    std::vector<Lane> lanes(StepNumber first, StepNumber last, size_t most) const override;
    std::vector<TextRecord> textSince(uint64_t serial) const override;
    Bytes memoryUsed() const override;

private:
    /// A happening, after the quiet changes that lead up to it.
    struct Part {
        Happening happening;
        uint32_t quietEnd;
    };
    /// A keyframe and the parts that follow it.
    struct Segment {
        uint64_t firstPart;
        Scene keyframe;
        std::vector<Part> parts;
        std::vector<event::Quiet> quiet;
        size_t bytes;
    };
    struct Step {
        uint64_t firstPart;
        uint32_t parts;
        std::vector<FoldedGroup> folded;
    };

    StepNumber nextStep() const { return firstStep_ + steps_.size(); }
    void closeFold();
    void index(const Happening& happening, StepNumber step);
    void startSegment();
    void dropOldest();
    const Segment& segmentOf(uint64_t part) const;
    void replayThrough(const Segment& segment, uint64_t part) const;

    // The writer's alone.
    Scene scene_;
    Folding folding_;
    std::vector<event::Quiet> pending_;
    size_t replayCost_ = 0; // of the last segment
    bool inCollection_ = false;

    mutable std::mutex mutex_;
    Bytes memoryCap_;
    size_t closedBytes_ = 0;
    std::deque<Segment> segments_;
    std::deque<Step> steps_;
    StepNumber firstStep_ = 0;
    uint64_t partCount_ = 0;
    uint32_t openParts_ = 0;
    std::array<std::deque<StepNumber>, 3> landmarks_;
    CollectionRecord current_{};
    CollectionList collections_;
    SampleSeries samples_;
    LaneSet lanes_;
    TextLog text_;

    // Where the reader last looked, so that stepping forwards replays only what is new.
    mutable Scene cursor_;
    mutable uint64_t cursorParts_ = 0;
};

} // namespace gclab
