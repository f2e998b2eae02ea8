#include "widgets/picture/card_strip.h"

#include "widgets/picture/rounded_box.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainter>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CardStrip)
};

/// One card, or many that are too narrow to tell apart.
struct Segment {
    uint32_t first, last;
    QRectF rect;
};

void extend(std::vector<Segment>& segments, const Segment& next) {
    const bool continues =
        !segments.empty() && segments.back().first == next.first && segments.back().last == next.last;
    if (continues)
        segments.back().rect.setRight(next.rect.right());
    else
        segments.push_back(next);
}

std::optional<uint32_t> scannerOf(const Scene& scene, uint32_t card) {
    for (uint32_t worker = 0; worker < scene.workers.size(); ++worker)
        if (scene.workers[worker].card == CardId(card)) return worker;
    return {};
}

void label(const Pen& pen, const QRectF& rect, QStringList wordings, const QColor& colour, bool strong) {
    if (rect.height() < 0.8 * pen.em) return;
    wordings << QString();
    pen.text(rect.adjusted(2, 0, -2, 0), wordings, pen.theme.font(0.74, strong ? QFont::DemiBold : QFont::Normal),
             colour);
}

void paintCard(const Pen& pen, const Showing& showing, uint32_t card, const QRectF& rect) {
    const Scene& scene = showing.scene();
    const Theme& theme = pen.theme;
    const std::optional<uint32_t> scanner = scannerOf(scene, card);
    const DirtyCard* dirty = scene.dirtyCards.find(card);
    const bool saved = scene.modUnion.find(card) != nullptr, precleaned = dirty && dirty->precleaned;
    const bool red = (dirty && !precleaned) || scanner;
    const QString id = countText(card), name = Text::tr("card %1").arg(id);
    QStringList wordings;
    if (scanner && hasSeveralWorkers(scene))
        wordings << Text::tr("card %1 · worker %2 is scanning").arg(id, countText(*scanner));
    if (scanner)
        wordings << Text::tr("card %1 · being scanned").arg(id) << Text::tr("scanning %1").arg(id);
    else if (precleaned)
        wordings << Text::tr("card %1 · precleaned").arg(id) << Text::tr("precleaned");
    else if (saved && !dirty)
        wordings << Text::tr("card %1 · mod-union").arg(id) << Text::tr("mod-union");
    else if (dirty)
        wordings << Text::tr("card %1 · dirty").arg(id) << Text::tr("%1 · dirty").arg(id);
    else
        wordings << Text::tr("card %1 · clean").arg(id) << name;
    pen.box(rect, red ? theme.stopped : blend(theme.panel, theme.stopped, precleaned ? 0.3 : 0),
            red || saved ? theme.stopped : theme.border, 0.2, saved);
    label(pen, rect, wordings << id, red ? QColor(Qt::white) : precleaned || saved ? theme.text : theme.muted, red);
    if (scanner || showing.focus.card == CardId(card)) pen.ring(rect, theme.text, 0.04);
}

void paintManyCards(const Pen& pen, const Showing& showing, const Segment& segment, const QRectF& rect) {
    const Scene& scene = showing.scene();
    pen.box(rect, pen.theme.panel, pen.theme.border, 0.2);
    const uint64_t count = segment.last - segment.first + 1;
    const uint64_t ticks = std::clamp<uint64_t>(uint64_t(rect.width() / (0.25 * pen.em)), 1, count);
    size_t dirty = 0;
    QRectF widestClean = rect;
    widestClean.setWidth(0);
    double cleanFrom = rect.left();
    for (uint64_t i = 0; i < ticks; ++i) {
        const uint64_t from = segment.first + count * i / ticks, to = segment.first + count * (i + 1) / ticks;
        const double width = rect.width() / double(ticks);
        const QRectF tick(rect.left() + width * double(i), rect.top(), width, rect.height());
        const size_t here = scene.dirtyCards.count(from, to);
        if (here > 0) fillPixels(pen.painter, tick.toAlignedRect(), pen.theme.stopped);
        dirty += here;
        if (here > 0) cleanFrom = tick.right();
        if (tick.right() - cleanFrom > widestClean.width())
            widestClean = {QPointF(cleanFrom, rect.top()), tick.bottomRight()};
        const std::optional<CardId> card = showing.focus.card;
        if (card && number(*card) >= from && number(*card) < to) pen.ring(tick, pen.theme.text, 0.04);
    }
    const QString cards = Text::tr("cards %1–%2").arg(countText(segment.first), countText(segment.last));
    const QString whole =
        dirty > 0 ? Text::tr("%1 · %2 dirty").arg(cards, countText(dirty)) : Text::tr("%1 · clean").arg(cards);
    if (dirty == count) return label(pen, rect, {whole, Text::tr("%1 dirty").arg(countText(dirty))}, Qt::white, true);
    label(pen, widestClean, {whole, dirty > 0 ? Text::tr("%1 dirty").arg(countText(dirty)) : cards, cardsText(count)},
          dirty > 0 ? pen.theme.text : pen.theme.muted, dirty > 0);
}

bool inDensePrefix(const Scene& scene, const SceneRegion& region) {
    return scene.densePrefixEnd && region.range.end <= *scene.densePrefixEnd &&
           scene.spaceOf(region.range.start) == scene.spaceOf(*scene.densePrefixEnd - 1_B);
}

void paintRegion(const Pen& pen, const Showing& showing, uint32_t index, const QRectF& rect) {
    const Theme& theme = pen.theme;
    const SceneRegion& region = showing.scene().regions[index];
    const double live = std::min(1.0, region.live.real() / region.range.size().real());
    const bool dense = inDensePrefix(showing.scene(), region);
    const QColor colour = region.claimedBy ? theme.colourOf(Actor::of(*region.claimedBy)) : theme.neutral;
    pen.box(rect, dense ? theme.text : theme.panel, dense ? theme.text : colour, 0.2);
    if (!dense)
        pen.box(QRectF(rect.topLeft(), QSizeF(rect.width() * live, rect.height())).adjusted(1, 1, -1, -1),
                blend(theme.panel, colour, 0.4), {}, 0.15);
    const QString id = countText(index);
    const QString state = dense              ? Text::tr("dense prefix")
                          : region.claimedBy ? Text::tr("worker %1").arg(number(*region.claimedBy))
                                             : Text::tr("%1 live").arg(percentText(qRound(100 * live)));
    label(pen, rect, {Text::tr("region %1 · %2").arg(id, state), Text::tr("%1 · %2").arg(id, state), id},
          dense ? theme.well : theme.text, true);
    if (showing.focus.region == index) pen.ring(rect, theme.accent, 0.04);
}

} // namespace

double Stretch::xOf(Address address) const {
    const Bytes into = std::clamp(address, range.start, range.end) - range.start;
    return rect.left() + (range.empty() ? 0 : rect.width() * into.real() / range.size().real());
}

QRectF Stretch::rectOf(Range part) const {
    return {QPointF(xOf(part.start), rect.top()), QPointF(xOf(part.end), rect.bottom())};
}

Address Stretch::addressAt(double x) const {
    const Bytes into = range.size().scaled(std::clamp((x - rect.left()) / rect.width(), 0.0, 1.0));
    return range.start + std::min(into, range.size().less(1_B));
}

void paintCardStrip(const Pen& pen, const Showing& showing, const std::vector<Stretch>& stretches) {
    const Scene& scene = showing.scene();
    std::vector<Segment> segments;
    for (const Stretch& stretch : stretches) {
        if (stretch.range.empty()) continue;
        for (uint32_t i = 0; i < scene.regions.size(); ++i)
            if (const Range range = scene.regions[i].range;
                range.start < stretch.range.end && stretch.range.start < range.end)
                extend(segments, {i, i, stretch.rectOf(range)});
        if (!scene.regions.empty() || !scene.hasCards(stretch.range.start)) continue;
        const uint32_t first = number(scene.cardOf(stretch.range.start)),
                       last = number(scene.cardOf(stretch.range.end - 1_B));
        if (last - first > std::max(2.0, stretch.rect.width() / (1.5 * pen.em)))
            extend(segments, {first, last, stretch.rect});
        else
            for (uint32_t card = first; card <= last; ++card)
                extend(segments, {card, card, stretch.rectOf(scene.rangeOf(CardId(card)))});
    }
    for (const Segment& segment : segments) {
        const QRectF rect = segment.rect.width() > 4 ? segment.rect.adjusted(0, 0, -1, 0) : segment.rect;
        if (!scene.regions.empty())
            paintRegion(pen, showing, segment.first, rect);
        else if (segment.first == segment.last)
            paintCard(pen, showing, segment.first, rect);
        else
            paintManyCards(pen, showing, segment, rect);
    }
}

QString describeCardAt(const Scene& scene, Address address) {
    for (size_t i = 0; i < scene.regions.size(); ++i)
        if (const SceneRegion& region = scene.regions[i]; region.range.contains(address))
            return (inDensePrefix(scene, region)
                        ? Text::tr("Region %1: %2 are live.\nIt is in the dense prefix, which does not move.")
                        : Text::tr("Region %1: %2 are live."))
                .arg(countText(i), fillText(region.live, region.range.size()));
    if (!scene.hasCards(address)) return {};
    const CardId card = scene.cardOf(address);
    const DirtyCard* dirty = scene.dirtyCards.find(number(card));
    return (dirty && dirty->precleaned ? Text::tr("Card %1 stands for the %2 from %3.\nPrecleaned: CMS has scanned it "
                                                  "again, but a young collection still must.")
            : dirty && scene.hasRegions()
                ? Text::tr(
                      "Card %1 stands for the %2 from %3.\nDirty: it waits to be refined into the remembered sets.")
            : !dirty && scene.modUnion.find(number(card))
                ? Text::tr(
                      "Card %1 stands for the %2 from %3.\nClean, but the mod-union table tells CMS to scan it again.")
            : dirty ? Text::tr("Card %1 stands for the %2 from %3.\nDirty: it may hold a reference to a young object.")
                    : Text::tr("Card %1 stands for the %2 from %3.\nClean: a young collection skips it."))
        .arg(countText(number(card)), sizeText(scene.cardSize), addressText(scene.rangeOf(card).start));
}

} // namespace gclab
