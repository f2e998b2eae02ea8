#pragma once

#include "app/course/format/file_place.h"
#include "app/course/player/value.h"
#include "core-gc/machine/hand_actions.h"

#include <atomic>
#include <deque>

namespace gclab {
class Experiment;
struct Launch;
} // namespace gclab

namespace gclab::course {

/// Thrown when nobody wants the lesson any more.
struct CalledOff {};

/// One run of a lesson's program as a row of happenings, recorded as far as it is looked at. It blocks meanwhile.
class LessonRun {
public:
    struct Entry {
        Position position;
        Happening happening;
        uint32_t collection; ///< that is under way, or 0
    };

    /// Throws UserError.
    LessonRun(const Launch& launch, const std::vector<ScriptedAction>& script, const std::atomic<bool>& calledOff);
    ~LessonRun();

    /// Null past the end of the run. Fails at `asker` if the run is too long for a lesson.
    const Entry* find(size_t index, const FilePlace& asker);
    /// One that has been found before.
    const Entry& entry(size_t index) const { return entries_[index]; }
    const Experiment& experiment() const { return *experiment_; }
    const History& history() const;
    /// Null if it was not allocated in the heap, or not yet.
    const ObjectValue* object(ObjectId id) const;

    /// Counts a piece of the lesson's own work, so that no file can keep it busy for long.
    void spend(const FilePlace& asker, uint64_t work = 1);

private:
    void add(Position position, const Happening& happening);

    std::unique_ptr<Experiment> experiment_;
    std::shared_ptr<const Catalog> catalog_;
    const std::atomic<bool>& calledOff_;
    std::deque<Entry> entries_;
    std::map<ObjectId, ObjectValue> objects_;
    StepNumber nextStep_ = 0;
    uint32_t collection_ = 0;
    uint64_t length_ = 0, work_ = 0;
};

} // namespace gclab::course
