#include "app/course/stagehand.h"

#include "app/lab/lab.h"
#include "app/playback/playback.h"
#include "widgets/heap/heap_view.h"

namespace gclab::course {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds leap{700};
constexpr milliseconds wholePlay{4000}, quickestPace{60}, slowestPace{550};

bool isSamePlace(const Moment& shown, Position wanted) {
    return shown.position.step == wanted.step && (shown.parts == 1 || shown.position.part == wanted.part);
}

} // namespace

Stagehand::Stagehand(Lab& lab) : lab_(lab) {
    connect(&lab.playback(), &Playback::runChanged, this, [this] { loaded_.reset(); });
    connect(&lab.playback(), &Playback::momentChanged, this, &Stagehand::noteMove, Qt::QueuedConnection);
    connect(&lab.playback(), &Playback::stateChanged, this, &Stagehand::noteMove, Qt::QueuedConnection);
    connect(&pace_, &QTimer::timeout, this, &Stagehand::playOn);
}

bool Stagehand::showsRun() const {
    const Playback& playback = lab_.playback();
    return staying_ || (cue_ && loaded_ == cue_->scenario && playback.hasEveryStep() &&
                        playback.experiment()->script().size() == deedsLoaded_);
}

bool Stagehand::hasWandered() const {
    if (!cue_ || staying_) return false;
    return !showsRun() || (!heading_ && !isSamePlace(*lab_.playback().moment(), cue_->moment->position));
}

bool Stagehand::load(const Cue& cue, const Message& title) {
    Playback& playback = lab_.playback();
    const bool goesOn = showsRun() && cue.script.size() >= deedsLoaded_ &&
                        (cue.script.size() == deedsLoaded_ ||
                         playback.experiment()->history().lastStep() <= cue.script[deedsLoaded_].after);
    if (!goesOn) {
        if (!lab_.showScenario(*cue.scenario, title)) return loaded_.reset(), false;
        lab_.setExercise(true);
        loaded_ = cue.scenario;
        deedsLoaded_ = 0;
    }
    playback.replay(std::span(cue.script).subspan(deedsLoaded_));
    deedsLoaded_ = cue.script.size();
    return true;
}

void Stagehand::openPanels(const QStringList& panels) {

    QStringList names = panels;
    names.removeAll("arrows");
    names.removeAll("tidy");
    if (!names.contains("map") && !names.contains("graph")) names << "objects";
    lab_.showPanels(names);
    lab_.heap().setAllArrows(panels.contains("arrows"));
}

void Stagehand::goTo(const Cue& cue, const Message& title, bool mayPlay) {
    cue_ = &cue;
    staying_ = false;
    heading_.reset();
    pace_.stop();
    openPanels(cue.panels);
    if (!load(cue, title)) return Q_EMIT moved();

    Playback& playback = lab_.playback();
    playback.halt();
    lab_.heap().pick(ObjectId::None);
    const Position from = playback.moment()->position, to = cue.moment->position;
    if (mayPlay && cue.plays && from.step + 1 < to.step && !Theme::current().reducesMotion) {
        const auto distance = int64_t(to.step - from.step);
        stride_ = StepNumber(1 + distance / (wholePlay / quickestPace));
        heading_ = from;
        pace_.start(std::clamp(wholePlay / distance, quickestPace, slowestPace));
    } else {
        heading_ = to;
        playback.travelTo(to, from.step == 0 ? milliseconds() : leap);
    }
    noteMove();
}

void Stagehand::stay(const Cue& cue) {
    cue_ = &cue;
    staying_ = true;
    Q_EMIT moved();
}

void Stagehand::playOn() {
    Playback& playback = lab_.playback();
    if (playback.isMoving() || !heading_) return;
    const Position to = cue_->moment->position;
    heading_ = heading_->step + stride_ < to.step ? Position{heading_->step + stride_} : to;
    playback.travelTo(*heading_, stride_ == 1 ? pace_.intervalAsDuration() * 3 / 4 : milliseconds());
}

void Stagehand::noteMove() {
    const Playback& playback = lab_.playback();
    if (heading_ && (!playback.isMoving() || playback.isPlaying())) {
        const bool onCourse = showsRun() && !playback.isPlaying() && isSamePlace(*playback.moment(), *heading_);
        if (!onCourse || *heading_ == cue_->moment->position) {
            heading_.reset();
            pace_.stop();
            if (onCourse) arrive();
        }
    }
    Q_EMIT moved();
}

void Stagehand::arrive() {
    if (cue_->tidies) lab_.heap().canvas().tidy();
    // An object that is folded into a pile, or lies in a closed region, comes into view when it is selected.
    ObjectId selection = cue_->selection;
    for (const Value& target : cue_->pointsAt)
        if (selection == ObjectId::None && target.as<ObjectValue>() && markOf(target).rect.isEmpty())
            selection = target.as<ObjectValue>()->id;
    if (selection == ObjectId::None) return;
    if (cue_->panels.contains("object"))
        lab_.heap().pick(selection);
    else
        lab_.heap().setSelection(selection); // picking would open the inspector
}

Spotlight::Mark Stagehand::markOf(const Value& target) const {
    if (const auto* panel = target.as<PanelValue>()) return {lab_.widget(panel->name)};
    HeapView& canvas = lab_.heap().canvas();
    if (!showsRun() || !canvas.showing().moment) return {};
    QRectF rect;
    if (const auto* object = target.as<ObjectValue>()) rect = canvas.rectOf(object->id);
    if (const auto* space = target.as<SpaceValue>()) rect = canvas.frameOf(space->id);
    if (const auto* root = target.as<RootId>()) rect = canvas.chipOf(*root);
    return rect.isEmpty() ? Spotlight::Mark() : Spotlight::Mark{&canvas, rect};
}

} // namespace gclab::course
