#include "tests/monkey/monkey.h"

#include "app/scenario/examples.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QThread>

#include <cstdio>

namespace gclab {

Monkey::Monkey(uint64_t seed, uint64_t actions)
    : dice_(seed), trail_(seed),
      habits_(dice_, [this](const char* kind, const QString& detail) { note(kind, detail); }), wanted_(actions) {}

Monkey::~Monkey() = default;

void Monkey::run() {
    QTimer beat;
    // Queued, because a timer does not fire again while its last call is still inside a dialog.
    connect(&beat, &QTimer::timeout, this, &Monkey::act, Qt::QueuedConnection);
    beat.start(0);
    while (done_ < wanted_) live();
}

void Monkey::live() {
    const Example& example = dice_.oneIn(6) ? emptyHeapExample() : examples()[dice_.below(std::ssize(examples()))];
    trail_.add(done_, QString("a new window with ") + example.fileName);
    ++windows_;
    window_ = std::make_unique<MainWindow>();
    window_->installEventFilter(this);
    window_->recallLayout();
    window_->resize(1100, 640);
    window_->showExample(example);
    window_->show();
    QApplication::exec();

    const std::shared_ptr<const Moment> moment = window_->playback().moment();
    if (moment && moment->scene.collection) ++closedInCollection_;
    trail_.add(done_, "the window ends");
    window_.reset();
}

void Monkey::act() {
    const int level = thread()->loopLevel();
    if (level <= levelOfAction_) return; // an action lets events pass between its press and its release
    const QScopedValueRollback inAction(levelOfAction_, level);
    if (done_ >= wanted_ || !window_->isVisible()) return level > 1 ? habits_.leaveDialog() : QApplication::exit();
    habits_.actOn(*window_);
    if (dice_.oneIn(8)) repaint();
    observe();
}

void Monkey::note(const char* kind, const QString& detail) {
    trail_.add(++done_, QString(kind) + ' ' + detail);
    if (last_) last_->nanoseconds += sinceAction_.nsecsElapsed();
    sinceAction_.start();
    last_ = &tallies_[kind];
    ++last_->count;
}

// Painting would take most of the time, so the window is painted only after some of the actions.
bool Monkey::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::UpdateRequest && !paints_;
}

void Monkey::repaint() {
    const QScopedValueRollback allowed(paints_, true);
    QEvent request(QEvent::UpdateRequest);
    QApplication::sendEvent(window_.get(), &request);
}

void Monkey::observe() {
    if (const Experiment* experiment = window_->playback().experiment())
        if (const auto outcome = experiment->outcome(); outcome && outcome->ending == event::Ending::Fault)
            qFatal("The run has ended in a fault: %s", outcome->detail.english().c_str());
    constexpr int lookEvery = 16;
    if (done_ % lookEvery != 0) return;
    for (const QWidget* widget : QApplication::allWidgets())
        if (const QString name = widget->metaObject()->className(); widget->isVisible() && name.startsWith("gclab::"))
            seen_.insert(name.section(':', -1));
}

void Monkey::printSummary() const {
    for (const auto& [kind, tally] : tallies_)
        std::printf("%8lu  %-14s %6.1f ms each\n", tally.count, kind.c_str(),
                    double(tally.nanoseconds) / 1e6 / double(tally.count));
    std::printf("Seen: %s\n", qPrintable(QStringList(seen_.begin(), seen_.end()).join(' ')));
    std::printf("%lu actions in %d windows, of which %d were closed in a collection.\n", done_, windows_,
                closedInCollection_);
}

} // namespace gclab
