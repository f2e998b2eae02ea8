#include "widgets/objects/region_grid.h"

#include "widgets/objects/space_panel.h"
#include "widgets/picture/rounded_box.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainter>

#include <bit>
#include <cmath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RegionGrid)
};

QString letterOf(SpaceKind kind) {
    switch (kind) {
    case SpaceKind::Eden: return QStringLiteral("E");
    case SpaceKind::Survivor: return QStringLiteral("S");
    case SpaceKind::Old: return QStringLiteral("O");
    case SpaceKind::Humongous: return QStringLiteral("H");
    case SpaceKind::HumongousTail: return QStringLiteral("…");
    case SpaceKind::Whole:
    case SpaceKind::Half:
    case SpaceKind::Free: break;
    }
    return {};
}

QStringList tally(const Scene& scene) {
    std::array<size_t, number(SpaceKind::Free) + 1> counts{};
    Bytes used, committed;
    for (const SpaceState& region : scene.spaces) {
        counts[number(region.kind == SpaceKind::HumongousTail ? SpaceKind::Humongous : region.kind)] +=
            region.capacity() > 0_B ? 1 : 0;
        used += region.used();
        committed += region.capacity();
    }
    const auto count = [&](SpaceKind kind) { return countText(counts[number(kind)]); };
    const QString kinds = Text::tr("Eden %1 · Survivor %2 · Old %3 · Humongous %4 · free %5")
                              .arg(count(SpaceKind::Eden), count(SpaceKind::Survivor), count(SpaceKind::Old),
                                   count(SpaceKind::Humongous), count(SpaceKind::Free));
    return {kinds + QStringLiteral(" · ") + fillText(used, committed), kinds, fillText(used, committed)};
}

/// A humongous object's tail belongs to the region that it starts in.
SpaceId regionToOpen(const Scene& scene, Address address) {
    const Block* block = scene.blockAt(address);
    return scene.spaceOf(block ? Address(block->at) : address);
}

} // namespace

RegionGrid::RegionGrid(size_t regions, const QRectF& frame, double em) : regions_(regions), frame_(frame) {
    header_ = {frame.left() + 0.7 * em, frame.top() + 0.3 * em, frame.width() - 1.4 * em, 1.15 * em};
    body_ = frame.adjusted(0.7 * em, 1.95 * em, -0.35 * em, -0.25 * em);
    // The number of columns that gives the largest cells; a power of two, or a multiple of 16, makes them easy to
    // count.
    double best = 0;
    for (size_t columns = 4; columns < 2 * regions + 4; columns += std::min<size_t>(columns, 16)) {
        const size_t rows = (regions + columns - 1) / columns;
        const QSizeF pitch(body_.width() / double(columns), body_.height() / double(std::max<size_t>(rows, 1)));
        if (const double side = std::min(pitch.width(), pitch.height() * 1.15); side > best) {
            best = side;
            columns_ = int(columns);
            pitch_ = pitch;
        }
    }
    if (regions > 0 && size_t(columns_) > regions) {
        columns_ = int(regions);
        pitch_.setWidth(body_.width() / columns_);
    }
    labelled_ = best > 2.1 * em;
    gap_ = labelled_ ? 0.4 * em : best > 4 ? std::max(1.0, best * 0.12) : 0;
}

QRectF RegionGrid::rectOf(SpaceId region) const {
    const int row = number(region) / columns_, column = number(region) % columns_;
    return {body_.left() + column * pitch_.width(), body_.top() + row * pitch_.height(), pitch_.width() - gap_,
            pitch_.height() - gap_};
}

SpaceId RegionGrid::regionAt(QPointF point) const {
    if (isEmpty() || !body_.contains(point)) return SpaceId::None;
    const QPointF inside = point - body_.topLeft();
    const size_t index =
        size_t(inside.y() / pitch_.height()) * columns_ + std::min(int(inside.x() / pitch_.width()), columns_ - 1);
    return index < regions_ ? SpaceId(index) : SpaceId::None;
}

std::vector<QRectF> RegionGrid::obstacles() const {
    if (isEmpty()) return {};
    std::vector<QRectF> rects{
        {header_.left() - header_.width(), header_.top(), header_.width() + 5 * header_.height(), header_.height()}};
    if (!labelled_) rects.emplace_back(-2 * header_.height(), body_.top(), 1, body_.height());
    for (size_t i = 0; labelled_ && i < regions_; ++i) rects.push_back(rectOf(SpaceId(i)));
    return rects;
}

void RegionGrid::paintCell(const Pen& pen, const Scene& scene, SpaceId id) const {
    const Theme& theme = pen.theme;
    const SpaceState& region = scene.space(id);
    const QRectF rect = rectOf(id);
    const bool isFree = region.kind == SpaceKind::Free, isCommitted = region.capacity() > 0_B;
    const RegionFacts facts =
        scene.detailed && number(id) < scene.regionFacts.size() ? scene.regionFacts[number(id)] : RegionFacts();
    const QColor colour = theme.colourOf(region.kind);
    const double used = std::min(1.0, region.used().real() / region.maximum.real());
    const double live = facts.live ? std::min(used, facts.live->real() / region.maximum.real()) : used;
    if (rect.width() < 1.1 * pen.em || rect.height() < pen.em) {
        const QColor fill = isFree ? blend(theme.well, theme.neutral, isCommitted ? 0.25 : 0.07)
                                   : blend(theme.well, colour, 0.45 + 0.55 * live);
        return fillPixels(pen.painter, rect.toRect(), facts.inCollectionSet ? blend(fill, theme.stopped, 0.6) : fill);
    }

    pen.box(rect, isFree ? (isCommitted ? theme.panel : theme.well) : colour, isFree ? theme.border : colour, 0.3,
            !isCommitted);
    if (facts.inCollectionSet) paintCollectionSetMark(pen, rect);
    const QColor ink = isFree ? theme.muted : theme.ink;
    if (!labelled_) {
        pen.text(rect, {letterOf(region.kind)}, theme.font(0.8, QFont::DemiBold), ink);
        return;
    }
    const double inset = 0.22 * pen.em, barHeight = 0.34 * pen.em;
    pen.text({rect.left() + inset, rect.top() + 1, rect.width(), 0.9 * pen.em}, {QString::number(number(id))},
             theme.font(0.68), ink, Qt::AlignLeft);
    if (isFree) return;
    const bool isLow = rect.height() < 2.3 * pen.em; // then the letter shares the number's line
    const QRectF room =
        isLow ? rect.adjusted(0.5 * pen.em, 0, 0, -barHeight - inset) : rect.translated(0, 0.05 * pen.em);
    pen.text(room, {letterOf(region.kind)},
             theme.font(std::clamp(0.3 * rect.height() / pen.em, 0.85, 1.7), QFont::DemiBold), ink);
    const QRectF bar(rect.left() + inset, rect.bottom() - inset - barHeight, rect.width() - 2 * inset, barHeight);
    pen.box(bar, blend(colour, Qt::white, 0.75), {}, 0.1);
    pen.box({bar.topLeft(), QSizeF(bar.width() * used, barHeight)}, blend(colour, theme.ink, 0.35), {}, 0.1);
    if (facts.live) pen.box({bar.topLeft(), QSizeF(bar.width() * live, barHeight)}, theme.ink, {}, 0.1);
}

void RegionGrid::paint(const Pen& pen, const Showing& showing, const std::vector<SpaceId>& open,
                       SpaceId subject) const {
    const Scene& scene = showing.scene();
    const Theme& theme = pen.theme;
    pen.box(frame_, theme.well, theme.border, 0.5);
    const QString title = Text::tr("Regions");
    const QRectF heading = headingRect(theme, header_, title);
    paintHeading(pen, heading, theme.old, title);
    pen.text(header_.adjusted(heading.width() + pen.em, 0, 0, 0), tally(scene), theme.font(0.88), theme.muted,
             Qt::AlignRight);
    for (size_t i = 0; i < regions_; ++i) paintCell(pen, scene, SpaceId(i));
    if (!scene.detailed) return;

    for (const SpaceId region : open)
        if (number(region) < regions_) pen.ring(rectOf(region), region == subject ? theme.text : theme.muted, 0.06);
    if (showing.focus.spaces.size() <= 32)
        for (const SpaceId region : showing.focus.spaces) pen.ring(rectOf(region), theme.text, 0.06);
    if (subject == SpaceId::None) return;
    for (const SpaceId source : regionsPointingInto(scene, subject, 64)) {
        const QRectF rect = rectOf(source);
        const double size = std::min(0.42 * pen.em, rect.height() / 2);
        const QPointF centre = labelled_ ? QPointF(rect.right() - 1.05 * size, rect.center().y()) : rect.center();
        pen.painter.setPen(QPen(Qt::white, 1));
        pen.painter.setBrush(theme.ink);
        pen.painter.drawPolygon(QPolygonF(
            {centre + QPointF(size, 0), centre + QPointF(-0.6, -0.9) * size, centre + QPointF(-0.6, 0.9) * size}));
    }
}

void OpenRegions::follow(const Showing& showing, size_t places) {
    const Scene& scene = showing.scene();
    const StepFocus& focus = showing.focus;
    open_.resize(places, SpaceId::None);
    wantedAt_.resize(places);
    std::vector<SpaceId> wanted;
    const auto want = [&](SpaceId region) {
        if (region != SpaceId::None && wanted.size() < places && std::ranges::count(wanted, region) == 0)
            wanted.push_back(region);
    };
    if (!focus.places.empty()) want(regionToOpen(scene, focus.places.front()));
    if (focus.spaces.size() == 1) want(focus.spaces.front());
    subject_ = wanted.empty() ? SpaceId::None : wanted.front();
    if (pinned_ != SpaceId::None && scene.space(pinned_).kind == SpaceKind::Free) pinned_ = SpaceId::None;
    if (pinned_ != SpaceId::None) want(subject_ = regionToOpen(scene, scene.space(pinned_).bottom));
    if (const SceneObject* selected = scene.object(showing.selection)) want(scene.spaceOf(selected->at));
    for (const Address place : focus.places) want(regionToOpen(scene, place));
    if (focus.card) want(regionToOpen(scene, scene.rangeOf(*focus.card).start));

    ++clock_;
    for (size_t i = 0; i < places; ++i) {
        if (std::erase(wanted, open_[i]) > 0) {
            wantedAt_[i] = clock_;
        } else if (open_[i] != SpaceId::None && scene.space(open_[i]).kind == SpaceKind::Free) {
            wantedAt_[i] = 0;
            if (!scene.collection) open_[i] = SpaceId::None; // the pause that has emptied it still shows it
        }
    }
    for (const SpaceId region : wanted) {
        const auto oldest = std::ranges::min_element(wantedAt_);
        *oldest = clock_;
        open_[oldest - wantedAt_.begin()] = region;
    }
    // Places that nobody wants show the lowest regions in use, rather than nothing.
    for (size_t i = 0; i < scene.spaces.size(); ++i) {
        const auto vacant = std::ranges::find(open_, SpaceId::None);
        if (vacant == open_.end()) break;
        if (scene.spaces[i].kind < SpaceKind::HumongousTail && std::ranges::count(open_, SpaceId(i)) == 0)
            *vacant = SpaceId(i);
    }
}

size_t regionsToShow(const Scene& scene) {
    size_t count = scene.spaces.size();
    while (count > 32 && scene.spaces[count - 1].capacity() == 0_B) --count;
    return std::min(scene.spaces.size(), std::bit_ceil(count));
}

std::vector<SpaceId> regionsPointingInto(const Scene& scene, SpaceId region, size_t most) {
    std::vector<SpaceId> sources;
    const uint64_t end = pairKey(number(region) + 1, 0);
    for (uint64_t key = pairKey(number(region), 0); key < end && sources.size() < most;)
        scene.remembered.forEachWhile(std::exchange(key, end), end, [&](const RememberedCard& entry) {
            sources.push_back(scene.spaceOf(scene.rangeOf(entry.card).start));
            const SpaceState& source = scene.space(sources.back());
            key = pairKey(number(region), number(scene.cardOf(source.bottom + source.maximum)));
            return false;
        });
    return sources;
}

QStringList rememberedSetText(const Scene& scene, SpaceId region) {
    const size_t cards = scene.remembered.count(pairKey(number(region), 0), pairKey(number(region) + 1, 0));
    if (cards == 0) return {Text::tr("remembered set: empty"), Text::tr("none point in"), {}};
    constexpr size_t most = 5;
    QStringList names;
    for (const SpaceId source : regionsPointingInto(scene, region, most + 1))
        names << (size_t(names.size()) == most ? QStringLiteral("…") : QString::number(number(source)));
    const QString list = names.join(QStringLiteral(", "));
    return {
        (names.size() == 1 ? Text::tr("remembered set: %1 in region %2") : Text::tr("remembered set: %1 in regions %2"))
            .arg(cardsText(cards), list),
        Text::tr("pointed into from %1").arg(list),
        Text::tr("from %1").arg(list),
        cardsText(cards),
        {}};
}

QString describeRegion(const Scene& scene, SpaceId id) {
    const SpaceState& region = scene.space(id);
    if (region.capacity() == 0_B)
        return Text::tr("Region %1 is reserved, but not part of the heap yet.").arg(number(id));
    QStringList lines{headingOf(scene, id), Text::tr("In use: %1").arg(fillText(region.used(), region.maximum))};
    if (!scene.detailed || region.kind == SpaceKind::Free) return lines.join('\n');
    const RegionFacts& facts = scene.regionFacts[number(id)];
    if (facts.live) lines << Text::tr("Live, as last counted: %1").arg(sizeText(*facts.live));
    if (facts.inCollectionSet) lines << Text::tr("It is in the collection set.");
    lines << rememberedSetText(scene, id).front() << Text::tr("Click to keep it open.");
    return lines.join('\n');
}

} // namespace gclab
