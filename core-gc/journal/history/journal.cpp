#include "core-gc/journal/history/journal.h"

#include "core-gc/journal/scene/apply.h"

#include <utility>

namespace gclab {
namespace {

/// A fold ends here at the latest, so that an endless loop still yields steps.
constexpr uint32_t maxPartsInFold = 100'000;
/// A prime, so that the samples do not keep falling on the same statement of a loop.
constexpr uint32_t partsPerSample = 257;

/// How many events lie between keyframes. More than the least only where keyframes are dear: in a large scene, and
/// where scattered events leave few chunks to share. The most bounds the time that a seek takes.
constexpr size_t leastEventsPerKeyframe = 16'384, mostEventsPerKeyframe = 131'072;
constexpr size_t keyframeBytesPerEvent = 64;

struct SceneFootprint {
    size_t bytes, unshared;
};

SceneFootprint footprintOf(const Scene& scene) {
    const size_t copied = sizeof(Scene) + scene.spaces.size() * sizeof(SpaceState) +
                          scene.regionFacts.size() * sizeof(RegionFacts) + scene.regions.size() * sizeof(SceneRegion) +
                          scene.ranking.size() * sizeof(RankedRegion) + scene.threads.size() * sizeof(SceneThread);
    const auto sum = [&](const auto&... lists) {
        return SceneFootprint{(copied + ... + lists.bytes), (copied + ... + lists.unshared)};
    };
    return sum(scene.objects.footprint(), scene.blocks.footprint(), scene.edges.footprint(), scene.fields.footprint(),
               scene.roots.footprint(), scene.dirtyCards.footprint(), scene.work.footprint(), scene.holes.footprint(),
               scene.modUnion.footprint(), scene.remembered.footprint(), scene.satb.footprint());
}

Sample sampleOf(StepNumber step, Duration time, const HeapUsage& usage, bool collecting,
                const MetaspaceState& metaspace) {
    return {step, time, usage, collecting, metaspace.used, metaspace.loaded, metaspace.unloaded};
}

} // namespace

Journal::Journal(Scene start, Bytes memoryCap, uint32_t shownBeforeFolding)
    : scene_(std::move(start)), folding_(shownBeforeFolding), memoryCap_(memoryCap) {}

void Journal::add(const event::Quiet& change) {
    const size_t blocksBefore = scene_.blocks.size();
    applyTo(scene_, change);
    tape_.write(change);
    replayCost_ += 1 + (blocksBefore - std::min(blocksBefore, scene_.blocks.size())) / 4;
    if (std::holds_alternative<event::ThreadAdded>(change) || std::holds_alternative<event::ActivityChanged>(change))
        laneChanges_.push_back(change);
}

bool Journal::add(const Happening& happening, FunctionRef<void()> beforeShown) {
    applyTo(scene_, happening);
    const bool repeat = folding_.absorb(happening, scene_);
    const bool endsLongFold = repeat && openParts_ + 1 == maxPartsInFold;
    if (wantsKeyframe(endsLongFold))
        startSegment(happening);
    else
        tape_.write(happening);
    ++partCount_;

    const bool complete = !repeat || endsLongFold;
    const bool stepOrSample = complete || openParts_ % partsPerSample == 0;
    if (stepOrSample || openParts_ < partsPerSample) beforeShown();
    if (!stepOrSample && laneChanges_.empty() && !hasNewText_.load(std::memory_order_relaxed) &&
        inCollection_ == scene_.collection.has_value()) {
        ++openParts_;
        return false;
    }
    const std::scoped_lock lock(mutex_);
    if (!repeat) closeFold();
    index(happening, steps_.end());
    ++openParts_;
    if (complete) closeFold();
    return complete;
}

void Journal::closeFold() {
    if (openParts_ != 0) steps_.add(std::exchange(openParts_, 0), folding_.takeGroups());
}

void Journal::index(const Happening& happening, StepNumber step) {
    for (const event::Quiet& change : laneChanges_) {
        if (const auto* added = std::get_if<event::ThreadAdded>(&change))
            lanes_.name(Actor::of(added->thread), added->name);
        if (const auto* changed = std::get_if<event::ActivityChanged>(&change))
            lanes_.change(changed->actor, changed->activity, step);
    }
    laneChanges_.clear();
    text_.assignTo(step);
    hasNewText_.store(false, std::memory_order_relaxed);

    const std::optional<SceneCollection>& collection = scene_.collection;
    const bool began = std::holds_alternative<event::CollectionBegan>(happening.headline);
    const bool resumed = inCollection_ && !collection;
    inCollection_ = collection.has_value();
    if (began) landmarks_[number(Landmark::Collection)].push_back(step);
    if (began || resumed || std::holds_alternative<event::PhaseBegan>(happening.headline) ||
        std::holds_alternative<event::CyclePhaseBegan>(happening.headline))
        landmarks_[number(Landmark::Phase)].push_back(step);

    if (scene_.handThread && happening.actor == Actor::of(*scene_.handThread))
        landmarks_[number(Landmark::HandAction)].push_back(step);

    if (collection) {
        current_ = {collection->number,
                    collection->kind,
                    collection->cause,
                    began ? step : current_.firstStep,
                    step,
                    began ? happening.time : current_.start,
                    happening.time,
                    collection->ended};
        collections_.update(current_);
    }
    if (openParts_ % partsPerSample == 0)
        samples_.add(
            sampleOf(step, happening.time, scene_.usage(), collection && !collection->ended, scene_.metaspace));
}

void Journal::rewrite(FunctionRef<void(Scene&)> change) {
    change(scene_);
    const std::scoped_lock lock(mutex_);
    closeFold();
    laneChanges_.clear();
    rewritten_ = true;
}

bool Journal::wantsKeyframe(bool endsLongFold) {
    // The end of a long fold is the only place in it that is shown unasked.
    if (rewritten_ || endsLongFold) return true;
    if (++replayCost_ < nextKeyframeCheck_) return false;
    nextKeyframeCheck_ = replayCost_ + leastEventsPerKeyframe;
    return replayCost_ >= mostEventsPerKeyframe || footprintOf(scene_).unshared <= replayCost_ * keyframeBytesPerEvent;
}

void Journal::startSegment(const Happening& first) {
    const SceneFootprint now = footprintOf(scene_);
    auto segment = std::make_shared<Segment>(Segment{partCount_, first, scene_});
    tape_.begin(segment->tape);
    replayCost_ = 0;
    nextKeyframeCheck_ = std::clamp(scene_.blocks.size() / 32, leastEventsPerKeyframe, mostEventsPerKeyframe);
    rewritten_ = false;
    {
        const std::scoped_lock lock(mutex_);
        if (!segments_.empty()) { // it is the last to hold what the new keyframe has not taken over
            Segment& last = *segments_.back();
            last.bytes = last.tape.bytes() + keyframeBytes_ - (now.bytes - now.unshared);
            closedBytes_ += last.bytes;
        }
        keyframeBytes_ = now.bytes;
        workingBytes_ = 2 * now.unshared;
        segments_.push_back(std::move(segment));
    }
    while (takeOldestIfOverCap()) { // and frees it, with no lock held
    }
}

std::shared_ptr<const Journal::Segment> Journal::takeOldestIfOverCap() {
    const std::scoped_lock lock(mutex_);
    const Bytes allowed = memoryCap_ - memoryCap_ / 16; // the rest is for what comes before the next look
    // The latest step must stay whole, whatever the cap.
    if (Bytes(bytesUsed()) <= allowed || segments_.size() <= 1 || segments_[1]->firstPart > steps_.lastStart())
        return nullptr;
    std::shared_ptr<const Segment> oldest = std::move(segments_.front());
    segments_.pop_front();
    closedBytes_ -= oldest->bytes;
    steps_.forgetBefore(segments_.front()->firstPart);
    for (std::deque<StepNumber>& steps : landmarks_)
        while (!steps.empty() && steps.front() < steps_.first()) steps.pop_front();
    lanes_.forgetBefore(steps_.first());
    return oldest;
}

Duration Journal::shareCap(size_t bytes) {
    std::unique_lock lock(mutex_);
    othersBytes_ = bytes;
    lock.unlock();
    while (takeOldestIfOverCap()) {
    }
    return segments_.empty() ? Duration() : segments_.front()->first.time;
}

size_t Journal::bytesUsed() const {
    size_t bytes = closedBytes_ + keyframeBytes_ + workingBytes_ + othersBytes_ + steps_.bytes() + lanes_.bytes();
    for (const std::deque<StepNumber>& steps : landmarks_) bytes += steps.size() * sizeof(StepNumber);
    return bytes;
}

void Journal::addText(Stream stream, uint32_t collection, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    text_.add(stream, collection, text);
    hasNewText_.store(true, std::memory_order_relaxed);
}

void Journal::addUnrecordedCollection(CollectionRecord record, const HeapUsage& before, const HeapUsage& after,
                                      const MetaspaceState& metaspace) {
    const std::scoped_lock lock(mutex_);
    record.firstStep = record.lastStep = steps_.end();
    collections_.update(record);
    samples_.add(sampleOf(record.firstStep, record.start, before, true, metaspace));
    samples_.add(sampleOf(record.firstStep, record.end, after, false, metaspace));
}

Moment Journal::at(Position position) const {
    const std::scoped_lock reading(readerMutex_);
    std::unique_lock lock(mutex_);
    position.step = std::clamp(position.step, steps_.first(), steps_.end() - 1);
    StepList::Step step = steps_[position.step];
    if (step.parts == 1) position.part = Position::whole;
    if (position.part != Position::whole) position.part = std::min(position.part, step.parts - 1);
    const uint64_t part = step.firstPart + std::min(position.part, step.parts - 1);
    std::shared_ptr<const Segment> segment = segmentOf(part);
    lock.unlock();

    shown_.moveTo(std::move(segment), part, &shownScene_);
    if (position.part != Position::whole) step.folded.clear();
    return {position, shownScene_, shown_.happening, step.parts, std::move(step.folded)};
}

std::shared_ptr<const Journal::Segment> Journal::segmentOf(uint64_t part) const {
    return std::partition_point(segments_.begin(), segments_.end(),
                                [&](const auto& segment) { return segment->firstPart <= part; })[-1];
}

std::optional<Position> Journal::find(Position from, FunctionRef<bool(const Happening&)> matches) const {
    const std::scoped_lock lock(readerMutex_, mutex_);
    if (from.step < steps_.first() || from.step >= steps_.end()) return {};
    const StepList::Step step = steps_[from.step];
    for (uint32_t part = from.part == Position::whole ? 0 : from.part; part < step.parts; ++part) {
        searched_.moveTo(segmentOf(step.firstPart + part), step.firstPart + part, nullptr);
        if (matches(searched_.happening)) return Position{from.step, step.parts == 1 ? Position::whole : part};
    }
    return {};
}

void Journal::Cursor::moveTo(std::shared_ptr<const Segment> target, uint64_t targetPart, Scene* scene) {
    if (target != segment || targetPart < part) {
        segment = std::move(target);
        part = segment->firstPart;
        happening = segment->first;
        reader.begin(segment->tape);
        if (scene) *scene = segment->keyframe;
    }
    for (; part < targetPart; ++part) happening = reader.next(scene);
}

StepNumber Journal::firstStep() const {
    const std::scoped_lock lock(mutex_);
    return steps_.first();
}

StepNumber Journal::lastStep() const {
    const std::scoped_lock lock(mutex_);
    return steps_.end() - 1;
}

std::optional<StepNumber> Journal::next(Landmark landmark, StepNumber after) const {
    const std::scoped_lock lock(mutex_);
    const std::deque<StepNumber>& steps = landmarks_[number(landmark)];
    const auto found = std::upper_bound(steps.begin(), steps.end(), after);
    return found != steps.end() && *found < steps_.end() ? std::optional(*found) : std::nullopt;
}

std::optional<StepNumber> Journal::previous(Landmark landmark, StepNumber before) const {
    const std::scoped_lock lock(mutex_);
    const std::deque<StepNumber>& steps = landmarks_[number(landmark)];
    const auto found = std::lower_bound(steps.begin(), steps.end(), std::min(before, steps_.end()));
    return found != steps.begin() ? std::optional(found[-1]) : std::nullopt;
}

std::optional<CollectionRecord> Journal::collection(uint32_t number) const {
    const std::scoped_lock lock(mutex_);
    return collections_.find(number);
}

std::vector<CollectionRecord> Journal::collections(StepNumber first, StepNumber last, size_t most) const {
    const std::scoped_lock lock(mutex_);
    return collections_.overlapping(first, last, most);
}

std::vector<Sample> Journal::samples(StepNumber last) const {
    const std::scoped_lock lock(mutex_);
    return samples_.upTo(last);
}

std::vector<Lane> Journal::lanes(StepNumber first, StepNumber last, size_t most) const {
    const std::scoped_lock lock(mutex_);
    return lanes_.within(first, std::min(last, steps_.end() - 1), most);
}

std::vector<TextRecord> Journal::textSince(uint64_t serial) const {
    const std::scoped_lock lock(mutex_);
    return text_.since(serial);
}

Bytes Journal::memoryUsed() const {
    const std::scoped_lock lock(mutex_);
    return Bytes(bytesUsed());
}

} // namespace gclab
