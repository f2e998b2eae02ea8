#pragma once

#include "app/playback/stops.h"

#include <QObject>

class QMenu;

namespace gclab {

class Playback;
class ProgramEditor;

struct Breakpoint {
    enum class Kind : uint8_t { Line, Phase, Promotion, Move, Death };

    Kind kind;
    uint32_t subject = 0; ///< the number of the line, the Phase or the object
    QString object;       ///< its name, which outlasts it

    /// In the language of the moment.
    QString name() const;
    bool isAboutObject() const { return kind == Kind::Move || kind == Kind::Death; }
    bool operator==(const Breakpoint& other) const { return kind == other.kind && subject == other.subject; }
};

/// The user's breakpoints. The playback also stops where an object is lost, and where an empty heap waits for the user.
class Breakpoints : public QObject, public Stops {
    Q_OBJECT
public:
    Breakpoints(Playback& playback, ProgramEditor& editor);
    ~Breakpoints() override;

    /// For a new run, in which the objects are others.
    void beginRun(bool isEmptyHeap);

    void readLines();

    const std::vector<Breakpoint>& all() const { return all_; }
    void toggle(const Breakpoint& breakpoint);
    /// The name of the one that the playback stands at; empty if there is none.
    QString reached() const;

    /// An object may be None.
    void fill(QMenu& menu, ObjectId selection);
    void addEntriesFor(QMenu& menu, ObjectId object);

    std::optional<Position> first(Position after, Position upTo) override;
    bool comeAnyTime() const override { return isEmptyHeap_; }

Q_SIGNALS:
    void changed();

private:
    void addEntry(QMenu& menu, const QString& text, const Breakpoint& breakpoint);
    void forgetObjects();
    const History& history() const;
    bool matches(const Breakpoint& breakpoint, const Happening& happening) const;

    std::optional<Position> deathOf(ObjectId object, Position after, Position upTo) const;

    Playback& playback_;
    ProgramEditor& editor_;
    std::vector<Breakpoint> all_;
    std::optional<std::pair<Position, Breakpoint>> reached_;
    bool isEmptyHeap_ = false;
};

} // namespace gclab
