#include "app/hands/breakpoints.h"

#include "app/hands/hand_menus.h"
#include "app/playback/playback.h"
#include "app/playback/search.h"
#include "widgets/editor/program_editor.h"
#include "widgets/text/names.h"

#include <QMenu>

namespace gclab {
namespace {

using Kind = Breakpoint::Kind;

/// The young collection's, the full one's and the cycle's.
std::vector<std::span<const Phase>> phasesUnder(CollectorId collector) {
    using enum CollectionKind;
    switch (collector) {
    case CollectorId::Serial: return {phasesOf(DefNew), phasesOf(SerialOld)};
    case CollectorId::ParNew: return {phasesOf(ParNew), phasesOf(SerialOld)};
    case CollectorId::Parallel: return {phasesOf(ParallelScavenge), phasesOf(ParallelOld)};
    case CollectorId::ParallelSerialOld: return {phasesOf(ParallelScavenge), phasesOf(SerialOld)};
    case CollectorId::Cms:
    case CollectorId::DefNewCms: return {phasesOf(ParNew), phasesOf(SerialOld), phasesOf(CycleKind::Cms)};
    case CollectorId::G1: return {phasesOf(G1Young), phasesOf(SerialOld), phasesOf(CycleKind::G1)};
    case CollectorId::MarkSweep:
    case CollectorId::Conservative: return {phasesOf(MarkSweep)};
    case CollectorId::Semispace: return {phasesOf(Semispace)};
    case CollectorId::MarkCompact: return {phasesOf(MarkCompact)};
    case CollectorId::Incremental: return {phasesOf(MarkSweep), phasesOf(CycleKind::Incremental)};
    case CollectorId::ReferenceCounting: break;
    }
    return {};
}

std::optional<Phase> phaseOpenedBy(const event::Headline& headline) {
    if (const auto* began = std::get_if<event::PhaseBegan>(&headline)) return began->phase;
    if (const auto* began = std::get_if<event::CyclePhaseBegan>(&headline)) return began->phase;
    if (std::holds_alternative<event::CollectionBegan>(headline)) return Phase::Safepoint;
    return {};
}

/// The first number above `no`, up to `yes`, for which the test holds. Once it holds, it goes on holding.
uint64_t bisect(uint64_t no, uint64_t yes, FunctionRef<bool(uint64_t)> test) {
    while (yes - no > 1) {
        const uint64_t middle = no + (yes - no) / 2;
        (test(middle) ? yes : no) = middle;
    }
    return yes;
}

} // namespace

QString Breakpoint::name() const {
    switch (kind) {
    case Kind::Line: return Breakpoints::tr("Line %1").arg(subject);
    case Kind::Phase: return Breakpoints::tr("Phase: %1").arg(phaseName(Phase(subject)));
    case Kind::Promotion: return Breakpoints::tr("A promotion");
    case Kind::Move: return Breakpoints::tr("%1 moves").arg(object);
    case Kind::Death: break;
    }
    return Breakpoints::tr("%1 is freed").arg(object);
}

Breakpoints::Breakpoints(Playback& playback, ProgramEditor& editor) : playback_(playback), editor_(editor) {
    playback.setStops(this);
    connect(&editor, &ProgramEditor::breakpointsChanged, this, &Breakpoints::readLines);
    connect(&playback, &Playback::runChanged, this, [this] { reached_.reset(); });
    connect(&playback, &Playback::momentChanged, this, [this] {
        if (!playback_.moment()->scene.detailed) forgetObjects(); // after full speed they have other numbers
    });
}

Breakpoints::~Breakpoints() {
    playback_.setStops(nullptr);
}

const History& Breakpoints::history() const {
    return playback_.experiment()->history();
}

void Breakpoints::beginRun(bool isEmptyHeap) {
    isEmptyHeap_ = isEmptyHeap;
    forgetObjects();
    readLines();
}

void Breakpoints::forgetObjects() {
    if (std::erase_if(all_, std::mem_fn(&Breakpoint::isAboutObject)) > 0) Q_EMIT changed();
}

/// The editor keeps them, since they move with the text.
void Breakpoints::readLines() {
    std::erase_if(all_, [](const Breakpoint& each) { return each.kind == Kind::Line; });
    auto next = all_.begin();
    for (const uint32_t line : editor_.breakpoints()) next = all_.insert(next, {Kind::Line, line}) + 1;
    Q_EMIT changed();
}

void Breakpoints::toggle(const Breakpoint& breakpoint) {
    if (breakpoint.kind == Kind::Line) return editor_.toggleBreakpoint(breakpoint.subject);
    if (std::erase(all_, Breakpoint(breakpoint)) == 0) all_.push_back(breakpoint);
    Q_EMIT changed();
}

QString Breakpoints::reached() const {
    return reached_ && reached_->first == playback_.moment()->position ? reached_->second.name() : QString();
}

void Breakpoints::addEntry(QMenu& menu, const QString& text, const Breakpoint& breakpoint) {
    QAction* entry = menu.addAction(HandMenus::plain(text), this, [this, breakpoint] { toggle(breakpoint); });
    entry->setCheckable(true);
    entry->setChecked(std::ranges::count(all_, breakpoint) > 0);
}

void Breakpoints::addEntriesFor(QMenu& menu, ObjectId object) {
    const Scene& scene = playback_.moment()->scene;
    if (!scene.object(object)) return HandMenus::addRemark(menu, tr("Select an object to stop when it moves or dies."));
    const QString name = gclab::objectName(scene, object);
    addEntry(menu, tr("Stop when %1 moves").arg(name), {Kind::Move, number(object), name});
    addEntry(menu, tr("Stop when %1 is freed").arg(name), {Kind::Death, number(object), name});
}

void Breakpoints::fill(QMenu& menu, ObjectId selection) {
    if (!playback_.experiment()) return HandMenus::addRemark(menu, tr("Nothing is running."));
    const CollectorId collector = playback_.experiment()->options().collector;
    QStringList titles{tr("A phase of a young collection"), tr("A phase of a full collection"),
                       tr("A phase of the concurrent cycle")};
    if (isTextbook(collector)) titles = {tr("A phase of a collection"), tr("A phase of the cycle")};
    for (const std::span<const Phase> phases : phasesUnder(collector)) {
        QMenu& submenu = *menu.addMenu(titles.takeFirst());
        for (const Phase phase : phases) addEntry(submenu, phaseName(phase), {Kind::Phase, number(phase)});
    }
    if (!isTextbook(collector)) addEntry(menu, tr("Any promotion to Old"), {Kind::Promotion});
    addEntriesFor(menu, selection);
    menu.addSeparator();
    for (const Breakpoint& each : all_)
        if (each.kind == Kind::Line || (each.isAboutObject() && each.subject != number(selection)))
            addEntry(menu, each.name(), each);
    HandMenus::addRemark(menu, tr("For a line, click its number, or press F9 in it."));
}

bool Breakpoints::matches(const Breakpoint& breakpoint, const Happening& happening) const {
    const auto* copied = std::get_if<event::ObjectCopied>(&happening.headline);
    const auto* slid = std::get_if<event::ObjectSlid>(&happening.headline);
    switch (breakpoint.kind) {
    case Kind::Line: // a collection's steps carry the line that caused it
        return happening.line == breakpoint.subject && happening.actor.kind == Actor::Kind::Thread &&
               !std::holds_alternative<event::CollectionBegan>(happening.headline);
    case Kind::Phase: return phaseOpenedBy(happening.headline) == Phase(breakpoint.subject);
    case Kind::Promotion: {
        if (copied) return copied->reason != CopyReason::Survives && copied->reason != CopyReason::AlreadyOld;
        if (!slid || playback_.moment()->scene.hasRegions()) return false;
        const Address old = playback_.moment()->scene.spaces.back().bottom;
        return Address(slid->from) < old && Address(slid->to) >= old;
    }
    case Kind::Move:
        return (copied && number(copied->object) == breakpoint.subject) ||
               (slid && number(slid->object) == breakpoint.subject && slid->from != slid->to);
    case Kind::Death: break;
    }
    return false;
}

/// No event names a dead object, since no collector looks at one. It is just gone from the scene.
std::optional<Position> Breakpoints::deathOf(ObjectId object, Position after, Position upTo) const {
    const auto isGone = [&](Position position) {
        const Scene scene = history().at(position).scene;
        return scene.detailed && !scene.object(object);
    };
    const auto isBirth = [object](const Happening& happening) {
        const auto* made = std::get_if<event::Allocated>(&happening.headline);
        return made && made->object == object;
    };
    const std::optional<Position> alive = isGone(after) ? firstMatch(history(), after, upTo, isBirth) : after;
    if (!alive || !isGone(upTo)) return {};
    const StepNumber step = bisect(alive->step - 1, upTo.step, [&](uint64_t each) { return isGone({each}); });
    const uint32_t parts = history().at({step}).parts;
    if (parts == 1) return Position{step};
    const auto goneAfter = [&](uint64_t count) { return isGone({step, uint32_t(count - 1)}); };
    return Position{step, uint32_t(bisect(0, parts, goneAfter) - 1)};
}

std::optional<Position> Breakpoints::first(Position after, Position upTo) {
    const bool barrierOff = playback_.moment()->scene.barrierOff != BarrierOff::None;
    if (upTo <= after || (all_.empty() && !isEmptyHeap_ && !barrierOff)) return {};
    std::optional<Breakpoint> cause;
    std::optional<Position> stop = firstMatch(history(), after, upTo, [&](const Happening& happening) {
        const auto hit = std::ranges::find_if(all_, [&](const Breakpoint& each) { return matches(each, happening); });
        if (hit != all_.end()) cause = *hit;
        return hit != all_.end() || std::holds_alternative<event::ObjectLost>(happening.headline);
    });
    if (!stop) cause.reset();
    for (const Breakpoint& each : all_)
        if (const auto death =
                each.kind == Kind::Death ? deathOf(ObjectId(each.subject), after, stop.value_or(upTo)) : std::nullopt) {
            stop = death;
            cause = each;
        }
    if (isEmptyHeap_) { // it waits for the user only once their script has run out
        const std::vector<ScriptedAction> script = playback_.experiment()->script();
        const Position from = script.empty() ? after : std::max(after, Position{script.back().after});
        const auto isIdle = [](const Happening& each) { return std::holds_alternative<event::Idled>(each.headline); };
        if (const std::optional<Position> idle = firstMatch(history(), from, stop.value_or(upTo), isIdle)) return idle;
    }
    if (stop && cause) reached_ = {*stop, *cause};
    return stop;
}

} // namespace gclab
