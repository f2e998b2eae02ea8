#pragma once

// A lesson as its file has it. docs/lesson-format.md describes the keys.

#include "app/course/format/expression.h"
#include "app/scenario/scenario.h"
#include "core-gc/machine/hand_actions.h"

#include <map>
#include <optional>

namespace gclab::course {

/// Prose with its placeholders parsed. Empty if the file gave none.
struct Wording {
    QString source;
    std::map<QString, Expression> placeholders;
    FilePlace place;
};

/// The next happening of a kind: `copied cart where event.age == 1`.
struct MomentName {
    QString source;
    bool justBefore = false;
    QString event;
    std::optional<Expression> subject, condition;
    FilePlace place;
};

/// Something that the lesson does by hand.
struct Deed {
    enum class Kind : uint8_t { Store, Hold, Drop, Collect };

    Kind kind = Kind::Store;
    Expression subject; ///< the field of a store, or the object to hold; for Drop, the root's name
    Expression value;   ///< of a store
    RootKind holder = RootKind::Local;
    hand::Collect collection = hand::Collect::Young;
    FilePlace place;
};

struct Claim {
    QString source;
    Expression condition;
};

/// Where the run goes, and what is said and shown there. The members take effect in this order.
struct Stage {
    std::optional<Scenario> run;
    std::vector<std::variant<Deed, MomentName>> route;
    std::vector<std::pair<QString, Expression>> names;
    std::vector<Claim> claims;
    std::optional<QStringList> panels; ///< they stay until another stage names others
    std::optional<Expression> pointsAt, selects, quote;
    Wording mark; ///< the part of the quotation to highlight
    Wording text;
    bool plays = false; ///< the steps on the way are shown
    FilePlace place;
};

/// A choice with the condition under which it is right; or, for a pick, which wrong candidates `why` is for.
struct Alternative {
    Wording label;
    std::optional<Expression> condition;
    Wording why;
};

struct Question {
    Wording text;
    std::vector<Alternative> alternatives;
    std::optional<Expression> candidates, answer; ///< only if the learner picks in the heap
    bool picksAll = false;
};

/// The learner acts by hand until the goal holds. The page's `then` has the deeds that get there.
struct Task {
    Wording text;
    Expression goal;
};

struct Page {
    Stage stage;
    std::optional<Question> question;
    std::optional<Task> task;
    std::optional<Stage> then; ///< after the answer or the task
};

struct Lesson {
    QString path;
    QString title;
    QString summary;
    std::vector<Page> pages; ///< the last is the thing to try
    Wording solution;        ///< what comes of trying it; may be empty
    std::optional<MomentName> trialsStopAt;
    QByteArray context; ///< of its translations; empty for a lesson from disk, which is shown as written

    /// One of its texts in the user's language.
    QString translate(const QString& source) const;
    /// All that is to be translated, in the order of reading.
    std::vector<Wording> texts() const;
};

/// What `show` can name.
const QStringList& panelNames();

/// Reads the lesson and the programs beside it. Throws UserError, with the place and the cause.
Lesson readLesson(const QString& path);

} // namespace gclab::course
