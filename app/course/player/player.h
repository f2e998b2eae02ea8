#pragma once

// Plays a lesson to its end with no window: it finds each moment, tests each claim, and lets the heap answer each
// question. A recorded run repeats exactly, so the window can then go to the same places in a run of its own.

#include "app/course/format/lesson.h"
#include "app/course/player/value.h"

#include <atomic>
#include <functional>

namespace gclab::course {

/// A text with the values of its placeholders, ready for any language.
struct Passage {
    QString source;
    Facts values;

    QString html(const Lesson& lesson) const;
    QString plain(const Lesson& lesson) const;
};

/// A stage as it turned out.
struct Cue {
    std::shared_ptr<const Scenario> scenario; ///< the same pointer for all cues of one run
    std::vector<ScriptedAction> script;       ///< what the lesson has done by hand so far
    std::shared_ptr<const Moment> moment;
    bool plays = false;
    QStringList panels;
    bool tidies = false;
    Values pointsAt;
    ObjectId selection = ObjectId::None;
    QString quote, mark;
    Passage text;
};

struct Choice {
    Passage label;
    Value target; ///< the object or space that stands for it in the heap, if any
    bool isRight = false;
    Passage why; ///< for a learner who gets this one wrong
};

/// Flags that the last page suggests, and the run that they make.
struct Trial {
    QString flags;
    Scenario scenario;
    std::optional<Position> stop; ///< without one, it plays from its start
};

struct PlayedPage {
    Cue cue;
    Passage prompt; ///< the question or the task
    std::vector<Choice> choices;
    bool picksAll = false;
    std::optional<Expression> goal; ///< of a task
    Facts names;                    ///< that the goal may use
    std::optional<Cue> then;

    /// The first choice that makes this answer wrong: taken though wrong, or missed though all were to be picked.
    const Choice* mistakeIn(const std::vector<size_t>& answer) const;
    /// Whether the learner has done the task by this moment of their own run.
    bool isDoneAt(const std::shared_ptr<const Moment>& moment) const;
};

struct PlayedLesson {
    Lesson lesson;
    std::vector<PlayedPage> pages;
    std::vector<Trial> trials;
    Passage solution;
    size_t claims = 0;

    size_t questions() const;
};

/// Hears of each moment that the lesson passes, in the words that a lesson would use for it.
using StepListener = std::function<void(const QString&)>;

/// Throws UserError at the first claim that is false, moment that never comes, or question without one right answer;
/// and CalledOff soon after `calledOff` is set.
PlayedLesson play(const Lesson& lesson, const std::atomic<bool>& calledOff = false, const StepListener& listener = {});

} // namespace gclab::course
