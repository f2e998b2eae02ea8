#include "widgets/objects/cycle_strip.h"

#include "widgets/objects/work_strip.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CycleStrip)
};

/// A frame with a heading and a note on its first line, and a row of chips beneath.
class Shelf {
public:
    Shelf(const Pen& pen, const QRectF& frame, const QString& title, const QStringList& note) : pen_(pen) {
        const double em = pen.em;
        pen.box(frame, pen.theme.well, pen.theme.border, 0.5);
        const QRectF line(frame.left() + 0.7 * em, frame.top() + 0.3 * em, frame.width() - 1.4 * em, 1.15 * em);
        const QRectF heading = headingRect(pen.theme, line, title);
        paintHeading(pen, heading, pen.theme.neutral, title);
        pen.text(line.adjusted(heading.width() + 0.6 * em, 0, 0, 0), note + QStringList{QString()},
                 pen.theme.font(0.88), pen.theme.muted, Qt::AlignRight);
        rest = {line.left(), line.bottom() + 0.3 * em, line.width(), frame.bottom() - line.bottom() - 0.7 * em};
    }

    /// False, after saying how many are `left`, if there is no room for it.
    bool chip(const QString& text, const ShadeStyle& style, size_t left, bool ringed = false) {
        const QFont font = pen_.theme.font(0.8, QFont::DemiBold);
        const QRectF rect(rest.topLeft(), QSizeF(widthOf(font, text) + 0.9 * pen_.em, rest.height()));
        if (rect.width() > rest.width() - (left > 1 ? 2.4 * pen_.em : 0)) {
            note("+" + countText(left));
            return false;
        }
        pen_.box(rect, style);
        pen_.text(rect, {text}, font, style.text);
        if (ringed) pen_.ring(rect, pen_.theme.text, 0.08);
        rest.setLeft(rect.right() + 0.35 * pen_.em);
        return true;
    }
    void note(const QString& text) const {
        pen_.text(rest, {text}, pen_.theme.font(0.8), pen_.theme.muted, Qt::AlignLeft);
    }

    QRectF rest;

private:
    const Pen& pen_;
};

void paintMarkStack(const Pen& pen, const Showing& showing, const QRectF& frame) {
    const Shelf shelf(pen, frame, Text::tr("Mark stack"),
                      {Text::tr("grey objects, the next at the right"), Text::tr("grey objects")});
    paintQueue(pen, showing, showing.scene().hasGenerations() ? concurrentMarker : WorkerId(0), shelf.rest, true);
}

void paintSatb(const Pen& pen, const Showing& showing, const QRectF& frame) {
    const Scene& scene = showing.scene();
    const bool isOff = scene.barrierOff == BarrierOff::Marking;
    Shelf shelf(pen, frame, Text::tr("SATB buffers"),
                {isOff ? Text::tr("the barrier is off") : Text::tr("overwritten references")});
    const auto* store = std::get_if<event::ReferenceStored>(&showing.moment->happening.headline);
    const ObjectId saved =
        store && store->marking == event::MarkingEffect::SavedOldValue ? store->before : ObjectId::None;
    const ShadeStyle style{pen.theme.panel, pen.theme.stopped, pen.theme.text};
    size_t left = scene.satb.size();
    const auto add = [&](ObjectId object) {
        return shelf.chip(objectName(scene, object).remove('#'), style, left--, object == saved);
    };
    if (left == 0) return shelf.note(Text::tr("empty"));
    if (scene.satb.find(number(saved)) && !add(saved)) return;
    scene.satb.forEachWhile(0, UINT64_MAX,
                            [&](const SatbEntry& entry) { return entry.object == saved || add(entry.object); });
}

/// One chip for each size, the largest first.
void paintFreeLists(const Pen& pen, const Scene& scene, const QRectF& frame) {
    const QString free = sizeText(scene.spaces.back().holes), largest = sizeText(scene.largestHole());
    Shelf shelf(pen, frame, Text::tr("Free lists"),
                {Text::tr("%1 free · the largest hole has %2").arg(free, largest),
                 Text::tr("%1 free · largest %2").arg(free, largest), Text::tr("largest %1").arg(largest)});
    const ShadeStyle style{pen.theme.panel, pen.theme.muted, pen.theme.text, true};
    size_t left = scene.holes.size();
    if (left == 0) return shelf.note(Text::tr("empty"));
    for (const Hole* hole = scene.holes.lastUpTo(UINT64_MAX - 1); hole;
         hole = scene.holes.lastUpTo(pairKey(hole->words, 0) - 1)) {
        const size_t count = scene.holes.count(pairKey(hole->words, 0), pairKey(hole->words + 1, 0));
        if (!shelf.chip(Text::tr("%1 × %2").arg(countText(count), sizeText(hole->size())), style, left)) break;
        left -= count;
    }
}

void paintRanking(const Pen& pen, const Showing& showing, const QRectF& frame) {
    const Scene& scene = showing.scene();
    const event::Headline& headline = showing.moment->happening.headline;
    const auto* considered = std::get_if<event::RegionConsidered>(&headline);
    QStringList note{Text::tr("region: garbage for predicted time · ✓ taken, ✗ left"),
                     Text::tr("garbage for predicted time")};
    if (considered)
        note = {Text::tr("%1 left of the pause goal").arg(durationText(std::max(considered->timeLeft, Duration())))};
    if (const auto* chosen = std::get_if<event::CollectionSetChosen>(&headline))
        note = {
            Text::tr("predicted pause %1 · goal %2").arg(durationText(chosen->predicted), durationText(chosen->goal))};
    Shelf shelf(pen, frame, Text::tr("Garbage first"), note);
    const auto subject =
        std::ranges::find(scene.ranking, considered ? considered->region : SpaceId::None, &RankedRegion::region);
    const size_t first =
        subject == scene.ranking.end() ? 0 : size_t(std::max<ptrdiff_t>(0, subject - scene.ranking.begin() - 2));
    for (size_t i = first; i < scene.ranking.size(); ++i) {
        const RankedRegion& ranked = scene.ranking[i];
        const bool taken = ranked.verdict && *ranked.verdict <= event::RegionVerdict::TakenInTime;
        const QString verdict = taken ? QStringLiteral("✓ ") : ranked.verdict ? QStringLiteral("✗ ") : QString();
        const ShadeStyle style =
            taken ? styleOf(pen.theme, SpaceKind::Old, Shade::Live)
                  : ShadeStyle{pen.theme.panel, ranked.verdict ? pen.theme.stopped : pen.theme.old, pen.theme.text};
        const QString text =
            Text::tr("Region %1: %2 for %3")
                .arg(countText(number(ranked.region)), sizeText(ranked.garbage), durationText(ranked.predicted));
        if (!shelf.chip(verdict + text, style, scene.ranking.size() - i,
                        considered && considered->region == ranked.region))
            break;
    }
}

/// How much of Old counts towards the threshold at which a cycle starts.
void paintThreshold(const Pen& pen, const Scene& scene, const QRectF& frame) {
    Bytes counted, whole;
    for (const SpaceState& space : scene.spaces) {
        if (isOld(space.kind)) counted += scene.hasRegions() ? space.capacity() : space.used();
        if (isOld(space.kind) || scene.hasRegions()) whole += space.capacity();
    }
    const QString used = sizeText(counted), limit = sizeText(scene.cycleThreshold);
    const QString brief = Text::tr("%1 · threshold %2").arg(used, limit);
    const Shelf shelf(pen, frame, scene.cycle ? Text::tr("Cycle %1").arg(scene.cycle->number) : Text::tr("Next cycle"),
                      {scene.hasRegions()
                           ? Text::tr("old and humongous regions take %1 · marking starts above %2").arg(used, limit)
                           : Text::tr("Old holds %1 · threshold %2").arg(used, limit),
                       brief});
    const QRectF bar = shelf.rest.adjusted(0, 0.3 * pen.em, 0, -0.3 * pen.em);
    const auto widthFor = [&](Bytes bytes) {
        return bar.width() * std::min(1.0, bytes.real() / std::max(1.0, whole.real()));
    };
    pen.box(bar, blend(pen.theme.well, pen.theme.old, 0.2), {}, 0.2);
    pen.box({bar.topLeft(), QSizeF(widthFor(counted), bar.height())}, pen.theme.old, {}, 0.2);
    pen.box({bar.left() + widthFor(scene.cycleThreshold) - 1, shelf.rest.top(), 0.2 * pen.em, shelf.rest.height()},
            pen.theme.stopped, {}, 0);
}

} // namespace

bool hasCycleStrip(const Scene& scene) {
    return scene.hasRegions() || (!scene.spaces.empty() && scene.spaces.back().hasFreeList);
}

void paintCycleStrip(const Pen& pen, const Showing& showing, const QRectF& frame) {
    const Scene& scene = showing.scene();
    const double half = (frame.width() + pen.theme.px(0.5)) / 2;
    const QRectF left = frame.adjusted(0, 0, -half, 0), right = frame.adjusted(half, 0, 0, 0);
    const bool isMarking = scene.detailed && scene.cycle && scene.cycle->phase <= Phase::Remark;
    if (isMarking && !pen.theme.showsInternals)
        return scene.hasRegions() ? paintThreshold(pen, scene, frame) : paintFreeLists(pen, scene, frame);
    if (!scene.hasGenerations()) {
        if (isMarking) paintMarkStack(pen, showing, left);
        if (scene.detailed) paintFreeLists(pen, scene, isMarking ? right : frame);
        return;
    }
    if (!scene.detailed || (scene.hasRegions() && !isMarking && scene.ranking.empty()))
        return paintThreshold(pen, scene, frame);
    if (scene.hasRegions() && !isMarking) return paintRanking(pen, showing, frame);
    if (isMarking)
        paintMarkStack(pen, showing, left);
    else
        paintThreshold(pen, scene, left);
    if (scene.hasRegions())
        paintSatb(pen, showing, right);
    else
        paintFreeLists(pen, scene, right);
}

} // namespace gclab
