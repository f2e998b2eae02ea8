#pragma once

#include "tests/monkey/habits.h"
#include "tests/monkey/trail.h"

#include <QElapsedTimer>
#include <QObject>

#include <map>
#include <set>

namespace gclab {

/// Opens the real window, acts on it until it closes, and opens another. The actions come from the event loop, so they
/// go on inside a menu or a dialog that has a loop of its own.
class Monkey : public QObject {
public:
    Monkey(uint64_t seed, uint64_t actions);
    ~Monkey() override;

    void run();
    /// What was done, how long it took, and what was seen.
    void printSummary() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Tally {
        uint64_t count = 0;
        qint64 nanoseconds = 0;
    };

    void live();
    void act();
    void note(const char* kind, const QString& detail);
    void repaint();
    void observe();

    Dice dice_;
    Trail trail_;
    Habits habits_;
    uint64_t wanted_, done_ = 0;
    std::unique_ptr<MainWindow> window_;
    int levelOfAction_ = 0; ///< of the event loop that the innermost action under way came from
    bool paints_ = false;

    QElapsedTimer sinceAction_;
    std::map<std::string, Tally> tallies_;
    Tally* last_ = nullptr;
    std::set<QString> seen_;
    int windows_ = 0, closedInCollection_ = 0;
};

} // namespace gclab
