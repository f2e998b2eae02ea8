#include "core-gc/journal/history/timelines.h"

namespace gclab {
namespace {

constexpr size_t maxSamples = 4096;
constexpr size_t maxCollections = 50'000;
constexpr size_t maxTextBytes = 2 << 20;
constexpr StepNumber stillOpen = UINT64_MAX;

template <typename Iterator>
auto evenSelection(Iterator first, Iterator last, size_t most) {
    const size_t count = first < last ? size_t(last - first) : 0, taken = std::min(count, most);
    std::vector<typename Iterator::value_type> selection;
    selection.reserve(taken);
    for (size_t i = 0; i < taken; ++i) selection.push_back(first[i * count / taken]);
    return selection;
}

} // namespace

void SampleSeries::add(const Sample& sample) {
    // A level stretch needs only its two ends.
    const auto same = [&](const Sample& other) {
        return other.usage == sample.usage && other.collecting == sample.collecting &&
               other.metaspace == sample.metaspace;
    };
    if (samples_.size() >= 2 && same(samples_.back()) && same(samples_.end()[-2])) samples_.pop_back();
    samples_.push_back(sample);
    if (samples_.size() >= maxSamples) thin();
}

void SampleSeries::thin() {
    const size_t older = samples_.size() * 3 / 4;
    std::vector<Sample> kept;
    for (size_t i = 0; i < older; ++i) // first, all but the corners of the sawtooth
        if (i == 0 || samples_[i - 1].collecting != samples_[i].collecting ||
            samples_[i + 1].collecting != samples_[i].collecting ||
            samples_[i].usage.old.used != samples_[i - 1].usage.old.used)
            kept.push_back(samples_[i]);

    if (constexpr size_t bucket = 8; kept.size() > maxSamples / 2) { // then, all but each bucket's peak and trough
        const std::vector<Sample> corners = std::move(kept);
        kept.clear();
        for (size_t i = 0; i < corners.size(); i += bucket) {
            const auto [low, high] =
                std::minmax_element(corners.begin() + i, corners.begin() + std::min(i + bucket, corners.size()),
                                    [](const Sample& a, const Sample& b) { return a.usage.used() < b.usage.used(); });
            kept.push_back(*std::min(low, high));
            if (low != high) kept.push_back(*std::max(low, high));
        }
    }
    kept.insert(kept.end(), samples_.begin() + older, samples_.end());
    samples_ = std::move(kept);
}

std::vector<Sample> SampleSeries::upTo(StepNumber last) const {
    return {samples_.begin(),
            std::partition_point(samples_.begin(), samples_.end(), [&](const Sample& s) { return s.step <= last; })};
}

void CollectionList::update(const CollectionRecord& record) {
    if (!records_.empty() && records_.back().number == record.number) records_.pop_back();
    records_.push_back(record);
    if (records_.size() > maxCollections) records_.pop_front();
}

std::optional<CollectionRecord> CollectionList::find(uint32_t number) const {
    if (records_.empty() || number < records_.front().number || number > records_.back().number) return {};
    return records_[number - records_.front().number];
}

std::vector<CollectionRecord> CollectionList::overlapping(StepNumber first, StepNumber last, size_t most) const {
    const auto begin = records_.begin(), end = records_.end();
    return evenSelection(std::partition_point(begin, end, [&](const auto& record) { return record.lastStep < first; }),
                         std::partition_point(begin, end, [&](const auto& record) { return record.firstStep <= last; }),
                         most);
}

void LaneSet::change(Actor actor, Activity activity, StepNumber step) {
    std::deque<Span>& spans = lanes_[actor].spans;
    if (!spans.empty() && spans.back().endStep == stillOpen) {
        if (spans.back().activity == activity) return;
        spans.back().endStep = step;
        // A folded step may hold any number of changes; one empty span stands for them all.
        if (spans.size() >= 2 && spans.end()[-2].firstStep == step) spans.pop_back();
    }
    if (activity != Activity::Idle) spans.push_back({step, stillOpen, activity});
}

void LaneSet::forgetBefore(StepNumber step) {
    for (auto& [actor, track] : lanes_)
        while (!track.spans.empty() && track.spans.front().endStep < step) track.spans.pop_front();
    std::erase_if(lanes_,
                  [](const auto& lane) { return lane.first.kind == Actor::Kind::Thread && lane.second.spans.empty(); });
}

std::vector<Lane> LaneSet::within(StepNumber first, StepNumber last, size_t most) const {
    std::vector<Lane> lanes;
    for (const auto& [actor, track] : lanes_) {
        const auto begin = track.spans.begin(), end = track.spans.end();
        std::vector<Span> spans = evenSelection(
            std::partition_point(begin, end, [&](const Span& span) { return span.endStep < first; }),
            std::partition_point(begin, end, [&](const Span& span) { return span.firstStep <= last; }), most);
        if (!spans.empty()) spans.back().endStep = std::min(spans.back().endStep, last + 1);
        if (!spans.empty() || actor.kind != Actor::Kind::Thread) lanes.push_back({actor, track.name, std::move(spans)});
    }
    return lanes;
}

size_t LaneSet::bytes() const {
    constexpr size_t emptyTrack = 700; // a deque begins with one block
    size_t bytes = 0;
    for (const auto& [actor, track] : lanes_) bytes += emptyTrack + track.spans.size() * sizeof(Span);
    return bytes;
}

void TextLog::add(Stream stream, uint32_t collection, std::string_view text) {
    records_.push_back({++lastSerial_, 0, stream, collection, std::string(text.substr(0, maxTextBytes / 2))});
    bytes_ += sizeof(TextRecord) + records_.back().text.size();
    for (; bytes_ > maxTextBytes; records_.pop_front()) bytes_ -= sizeof(TextRecord) + records_.front().text.size();
}

void TextLog::assignTo(StepNumber step) {
    for (auto record = records_.rbegin(); record != records_.rend() && record->serial > lastAssigned_; ++record)
        record->step = step;
    lastAssigned_ = lastSerial_;
}

std::vector<TextRecord> TextLog::since(uint64_t serial) const {
    const auto after = [&](uint64_t bound) {
        return std::partition_point(records_.begin(), records_.end(),
                                    [&](const auto& record) { return record.serial <= bound; });
    };
    return {after(std::min(serial, lastAssigned_)), after(lastAssigned_)};
}

} // namespace gclab
