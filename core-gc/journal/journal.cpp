#include "core-gc/journal/journal.h"

#include "core-gc/journal/apply.h"

namespace gclab {
namespace {

/// A fold ends here at the latest, so that an endless loop still yields steps.
constexpr uint32_t maxPartsInFold = 100'000;

/// A keyframe costs by the size of the scene, so a larger scene gets them less often.
size_t keyframeInterval(const Scene& scene) {
    return std::max<size_t>(2048, scene.blocks.size() / 32);
}

size_t unsharedBytes(const Scene& scene) {
    return sizeof(Scene) + scene.spaces.size() * sizeof(SpaceState) + scene.objects.unsharedBytes() +
           scene.blocks.unsharedBytes() + scene.edges.unsharedBytes() + scene.fields.unsharedBytes() +
           scene.roots.unsharedBytes() + scene.dirtyCards.unsharedBytes() + scene.work.unsharedBytes() +
           scene.holes.unsharedBytes() + scene.remembered.unsharedBytes();
}

Sample sampleOf(StepNumber step, Duration time, const HeapUsage& usage, bool collecting,
                const MetaspaceState& metaspace) {
    return {step, time, usage, collecting, metaspace.used, metaspace.loaded, metaspace.unloaded};
}

} // namespace

Journal::Journal(Scene start, Bytes memoryCap, uint32_t shownBeforeFolding)
    : scene_(std::move(start)), folding_(shownBeforeFolding), memoryCap_(memoryCap) {
    startSegment();
}

void Journal::add(const event::Quiet& change) {
    const size_t blocksBefore = scene_.blocks.size();
    applyTo(scene_, change);
    replayCost_ += 1 + (blocksBefore - std::min(blocksBefore, scene_.blocks.size())) / 4;
    pending_.push_back(change);
}

bool Journal::add(const Happening& happening) {
    applyTo(scene_, happening);
    const bool repeat = folding_.absorb(happening, scene_);

    const std::scoped_lock lock(mutex_);
    if (!repeat) closeFold();
    index(happening, nextStep());
    Segment& segment = segments_.back();
    segment.quiet.insert(segment.quiet.end(), pending_.begin(), pending_.end());
    segment.parts.push_back({happening, uint32_t(segment.quiet.size())});
    pending_.clear();
    ++partCount_;
    ++openParts_;

    const bool complete = !repeat || openParts_ == maxPartsInFold;
    if (complete) closeFold();
    if (++replayCost_ >= keyframeInterval(scene_)) startSegment();
    return complete;
}

void Journal::closeFold() {
    if (openParts_ == 0) return;
    steps_.push_back({partCount_ - openParts_, openParts_, folding_.takeGroups()});
    openParts_ = 0;
}

void Journal::index(const Happening& happening, StepNumber step) {
    for (const event::Quiet& change : pending_) {
        if (const auto* added = std::get_if<event::ThreadAdded>(&change))
            lanes_.name(Actor::of(added->thread), added->name);
        if (const auto* changed = std::get_if<event::ActivityChanged>(&change))
            lanes_.change(changed->actor, changed->activity, step);
    }
    text_.assignTo(step);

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
    if (openParts_ % 256 == 0)
        samples_.add(
            sampleOf(step, happening.time, scene_.usage(), collection && !collection->ended, scene_.metaspace));
}

void Journal::rewrite(FunctionRef<void(Scene&)> change) {
    change(scene_);
    const std::scoped_lock lock(mutex_);
    closeFold();
    pending_.clear(); // the keyframe has them
    startSegment();
}

void Journal::startSegment() {
    if (!segments_.empty()) {
        Segment& last = segments_.back();
        last.parts.shrink_to_fit();
        last.quiet.shrink_to_fit();
        const size_t events =
            last.parts.size() * (sizeof(Part) + sizeof(Step)) + last.quiet.size() * sizeof(event::Quiet);
        last.bytes += events;
        closedBytes_ += events;
    }
    const size_t keyframeBytes = unsharedBytes(scene_);
    closedBytes_ += keyframeBytes;
    segments_.push_back({partCount_, scene_, {}, {}, keyframeBytes});
    replayCost_ = 0;
    dropOldest();
}

void Journal::dropOldest() {
    // The latest step must stay whole, whatever the cap.
    while (Bytes(closedBytes_) > memoryCap_ && segments_.size() > 1 && !steps_.empty() &&
           segments_[1].firstPart <= steps_.back().firstPart) {
        closedBytes_ -= segments_.front().bytes;
        segments_.pop_front();
        for (; steps_.front().firstPart < segments_.front().firstPart; ++firstStep_) steps_.pop_front();
        for (std::deque<StepNumber>& steps : landmarks_)
            while (!steps.empty() && steps.front() < firstStep_) steps.pop_front();
        lanes_.forgetBefore(firstStep_);
    }
}

void Journal::addText(Stream stream, uint32_t collection, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    text_.add(stream, collection, text);
}

void Journal::addUnrecordedCollection(CollectionRecord record, const HeapUsage& before, const HeapUsage& after,
                                      const MetaspaceState& metaspace) {
    const std::scoped_lock lock(mutex_);
    record.firstStep = record.lastStep = nextStep();
    collections_.update(record);
    samples_.add(sampleOf(record.firstStep, record.start, before, true, metaspace));
    samples_.add(sampleOf(record.firstStep, record.end, after, false, metaspace));
}

Moment Journal::at(Position position) const {
    const std::scoped_lock lock(mutex_);
    position.step = std::clamp(position.step, firstStep_, nextStep() - 1);
    const Step& step = steps_[position.step - firstStep_];
    if (step.parts == 1) position.part = Position::whole;
    if (position.part != Position::whole) position.part = std::min(position.part, step.parts - 1);

    const uint64_t part = step.firstPart + std::min(position.part, step.parts - 1);
    const Segment& segment = segmentOf(part);
    replayThrough(segment, part);
    Moment moment{position, cursor_, segment.parts[part - segment.firstPart].happening, step.parts};
    if (step.parts > 1 && position.part == Position::whole) moment.folded = step.folded;
    return moment;
}

const Journal::Segment& Journal::segmentOf(uint64_t part) const {
    return std::partition_point(segments_.begin(), segments_.end(),
                                [&](const Segment& s) { return s.firstPart <= part; })[-1];
}

std::optional<Position> Journal::find(Position from, FunctionRef<bool(const Happening&)> matches) const {
    const std::scoped_lock lock(mutex_);
    if (from.step < firstStep_ || from.step >= nextStep()) return {};
    const Step& step = steps_[from.step - firstStep_];
    for (uint32_t part = from.part == Position::whole ? 0 : from.part; part < step.parts; ++part) {
        const Segment& segment = segmentOf(step.firstPart + part);
        if (matches(segment.parts[step.firstPart + part - segment.firstPart].happening))
            return Position{from.step, step.parts == 1 ? Position::whole : part};
    }
    return {};
}

void Journal::replayThrough(const Segment& segment, uint64_t part) const {
    if (cursorParts_ <= segment.firstPart || cursorParts_ > part + 1) {
        cursor_ = segment.keyframe;
        cursorParts_ = segment.firstPart;
    }
    for (; cursorParts_ <= part; ++cursorParts_) {
        const size_t index = cursorParts_ - segment.firstPart;
        for (uint32_t i = index == 0 ? 0 : segment.parts[index - 1].quietEnd; i < segment.parts[index].quietEnd; ++i)
            applyTo(cursor_, segment.quiet[i]);
        applyTo(cursor_, segment.parts[index].happening);
    }
}

StepNumber Journal::firstStep() const {
    const std::scoped_lock lock(mutex_);
    return firstStep_;
}

StepNumber Journal::lastStep() const {
    const std::scoped_lock lock(mutex_);
    return nextStep() - 1;
}

std::optional<StepNumber> Journal::next(Landmark landmark, StepNumber after) const {
    const std::scoped_lock lock(mutex_);
    const std::deque<StepNumber>& steps = landmarks_[number(landmark)];
    const auto found = std::upper_bound(steps.begin(), steps.end(), after);
    return found != steps.end() && *found < nextStep() ? std::optional(*found) : std::nullopt;
}

std::optional<StepNumber> Journal::previous(Landmark landmark, StepNumber before) const {
    const std::scoped_lock lock(mutex_);
    const std::deque<StepNumber>& steps = landmarks_[number(landmark)];
    const auto found = std::lower_bound(steps.begin(), steps.end(), std::min(before, nextStep()));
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
    return lanes_.within(first, std::min(last, nextStep() - 1), most);
}

std::vector<TextRecord> Journal::textSince(uint64_t serial) const {
    const std::scoped_lock lock(mutex_);
    return text_.since(serial);
}

Bytes Journal::memoryUsed() const {
    const std::scoped_lock lock(mutex_);
    return Bytes(closedBytes_);
}

} // namespace gclab
