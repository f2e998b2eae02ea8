#pragma once

#include "core-gc/journal/history/folding.h"
#include "core-gc/journal/history/step_list.h"
#include "core-gc/journal/history/tape.h"
#include "core-gc/journal/history/timelines.h"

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
    /// `beforeShown` is called when the scene has it and no reader has yet; deep in a fold, only now and then.
    bool add(const Happening& happening, FunctionRef<void()> beforeShown);
    /// Changes the scene without events, as a stretch at full speed does. A keyframe keeps the result.
    void rewrite(FunctionRef<void(Scene&)> change);
    /// From any thread.
    void addText(Stream stream, uint32_t collection, std::string_view text);
    void addUnrecordedCollection(CollectionRecord record, const HeapUsage& before, const HeapUsage& after,
                                 const MetaspaceState& metaspace);
    /// The step that the next happening will belong to, unless it closes a fold.
    StepNumber currentStep() const { return steps_.end(); }

    /// For whoever keeps more about the same steps: that much counts against the cap too. Returns the time before which
    /// it can all be forgotten.
    Duration shareCap(size_t bytes);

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
    /// A happening with the scene after it, its keyframe, and a tape of the events up to the next keyframe.
    struct Segment {
        uint64_t firstPart;
        Happening first;
        Scene keyframe;
        Tape tape;
        size_t bytes; // that dropping it frees, once it is the oldest; known when the next one begins
    };
    /// A reader's place on a tape, so that going forwards reads only what is new.
    struct Cursor {
        /// Keeps `scene` as of the part too, if there is one.
        void moveTo(std::shared_ptr<const Segment> target, uint64_t targetPart, Scene* scene);

        std::shared_ptr<const Segment> segment;
        uint64_t part = 0;
        Happening happening;
        TapeReader reader;
    };

    void closeFold();
    void index(const Happening& happening, StepNumber step);
    bool wantsKeyframe(bool endsLongFold);
    void startSegment(const Happening& first);
    std::shared_ptr<const Segment> takeOldestIfOverCap();
    size_t bytesUsed() const;
    std::shared_ptr<const Segment> segmentOf(uint64_t part) const;

    // The writer's alone. It adds to an open fold with no lock, since no reader looks there.
    Scene scene_;
    Folding folding_;
    TapeWriter tape_;
    std::vector<event::Quiet> laneChanges_; // since the last happening
    size_t replayCost_ = 0;                 // of the last segment, in events
    size_t nextKeyframeCheck_ = 0;
    bool rewritten_ = true;
    bool inCollection_ = false;
    uint64_t partCount_ = 0;
    uint32_t openParts_ = 0;

    mutable std::mutex mutex_;
    Bytes memoryCap_;
    size_t closedBytes_ = 0;   // of all segments but the last
    size_t keyframeBytes_ = 0; // of the last one's keyframe
    size_t workingBytes_ = 0;  // what the writer's and the reader's scenes are expected to add to that
    size_t othersBytes_ = 0;
    std::deque<std::shared_ptr<Segment>> segments_;
    StepList steps_;
    std::atomic<bool> hasNewText_ = false;
    std::array<std::deque<StepNumber>, 3> landmarks_;
    CollectionRecord current_{};
    CollectionList collections_;
    SampleSeries samples_;
    LaneSet lanes_;
    TextLog text_;

    mutable std::mutex readerMutex_; // taken before mutex_, which a replay does not hold
    mutable Cursor shown_, searched_;
    mutable Scene shownScene_;
};

} // namespace gclab
