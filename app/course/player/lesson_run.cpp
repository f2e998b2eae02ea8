#include "app/course/player/lesson_run.h"

#include "app/scenario/scenario.h"
#include "core-gc/machine/experiment.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

namespace gclab::course {
namespace {

constexpr uint64_t longestRun = 200'000, mostWork = 3'000'000;
constexpr uint64_t lengthOfComputing = 1000; // a step that stands for a long loop takes about that many others' time
constexpr StepNumber stride = 32;            // waking the threads costs more than a step

} // namespace

LessonRun::LessonRun(const Launch& launch, const std::vector<ScriptedAction>& script,
                     const std::atomic<bool>& calledOff)
    : experiment_(std::make_unique<Experiment>(launch.optionsWithLog(), launch.workload())),
      catalog_(history().at({0}).scene.catalog), calledOff_(calledOff) {
    experiment_->replay(script);
}

LessonRun::~LessonRun() = default;

const History& LessonRun::history() const {
    return experiment_->history();
}

const LessonRun::Entry* LessonRun::find(size_t index, const FilePlace& asker) {
    while (index >= entries_.size()) {
        if (calledOff_) throw CalledOff();
        if (length_ > longestRun)
            asker.fail(QCoreApplication::translate("LessonFile",
                                                   "This does not come within %1 steps, the limit for a lesson's run.")
                           .arg(countText(longestRun)));
        if (nextStep_ > history().lastStep()) {
            // Steps that fold many happenings are slow, so those are asked for one at a time.
            experiment_->runTo(nextStep_ + (length_ > 2 * nextStep_ ? 0 : stride));
            experiment_->awaitIdle();
            if (nextStep_ > history().lastStep()) return nullptr;
        }
        uint32_t parts = 0;
        history().find({nextStep_}, [&](const Happening& happening) {
            add({nextStep_, parts++}, happening);
            return false;
        });
        if (parts == 1) entries_.back().position.part = Position::whole;
        ++nextStep_;
    }
    return &entries_[index];
}

void LessonRun::add(Position position, const Happening& happening) {
    const event::Headline& headline = happening.headline;
    if (const auto* began = std::get_if<event::CollectionBegan>(&headline)) collection_ = began->number;
    entries_.push_back({position, happening, collection_});
    if (std::holds_alternative<event::CollectionEnded>(headline)) collection_ = 0;
    length_ += std::holds_alternative<event::Computed>(headline) ? lengthOfComputing : 1;
    if (const auto* made = std::get_if<event::Allocated>(&headline))
        objects_[made->object] = {
            made->object, typeName(*catalog_, made->type, made->length) + " #" + QString::number(number(made->object)),
            made->size};
}

const ObjectValue* LessonRun::object(ObjectId id) const {
    const auto found = objects_.find(id);
    return found == objects_.end() ? nullptr : &found->second;
}

void LessonRun::spend(const FilePlace& asker, uint64_t work) {
    if (calledOff_) throw CalledOff();
    work_ += work;
    if (work_ > mostWork)
        asker.fail(QCoreApplication::translate(
            "LessonFile", "This takes too long to work out. Use a shorter run or a simpler expression."));
}

} // namespace gclab::course
