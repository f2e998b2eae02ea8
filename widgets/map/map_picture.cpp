#include "widgets/map/map_picture.h"

#include "widgets/objects/space_panel.h"
#include "widgets/picture/arrow_router.h"
#include "widgets/picture/object_box.h"
#include "widgets/picture/rounded_box.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapPicture)
};

// In ems.
constexpr double barHeight = 1.5, captionHeight = 1.5, cardRoom = 1.35, leastRowPitch = 5.6;
constexpr double mostEmsPerByte = 0.4;

bool overlap(Range one, Range other) {
    return one.start < other.end && other.start < one.end;
}

/// The colours of the range's first few blocks, mixed by their sizes: a single sample would draw stripes that are not
/// there.
QColor meanColour(const Showing& showing, const Theme& theme, SpaceKind space, Range range) {
    QColor mean;
    double words = 0;
    int left = 8;
    showing.scene().blocks.forEachWhile(range.start.offset(), range.end.offset(), [&](const Block& block) {
        const Shade shade = showing.shadeOf(block);
        const ShadeStyle style = styleOf(theme, space, shade);
        words += block.words;
        // There is no room for an outline, so some of its colour goes into the fill.
        mean = blend(mean, blend(style.fill, style.line, shade == Shade::Black ? 0 : 0.3), block.words / words);
        return --left > 0;
    });
    return mean;
}

Stretch cardsUnder(const Stretch& stretch, double em) {
    return {stretch.range, {stretch.rect.left(), stretch.rect.bottom() + 0.25 * em, stretch.rect.width(), em}};
}

} // namespace

double MapPicture::total() const {
    return std::max(bottoms_.back(), 1.0);
}

double MapPicture::placeOf(Address address) const {
    const SpaceId id = showing_.scene().spaceOf(address);
    if (id == SpaceId::None) return 0;
    const SpaceState& space = showing_.scene().space(id);
    return bottoms_[number(id)] + (std::min(address, space.end) - space.bottom).real();
}

double MapPicture::placeAt(QPointF point) const {
    const double row = std::clamp(std::floor((point.y() - body_.top()) / body_.height() * rows_), 0.0, rows_ - 1.0);
    return start_ + length_ / rows_ * (row + (point.x() - body_.left()) / body_.width());
}

std::optional<Address> MapPicture::subject() const {
    const Scene& scene = showing_.scene();
    for (const ObjectId id : {showing_.selection, showing_.focus.object})
        if (const SceneObject* object = scene.object(id); object && scene.spaceOf(object->at) != SpaceId::None)
            return object->at;
    return {};
}

void MapPicture::show(const Showing& showing, QSizeF size, const Theme& theme) {
    const bool sameRun = showing_.moment && showing_.scene().catalog == showing.scene().catalog;
    const bool moved = showing.moment != showing_.moment || showing.selection != showing_.selection;
    if (showing.moment != showing_.moment) before_ = sameRun ? showing_.moment : nullptr;
    whole_ = whole_ || !sameRun;
    showing_ = showing;
    bottoms_ = {0};
    for (const SpaceState& space : showing.scene().spaces)
        bottoms_.push_back(bottoms_.back() + space.capacity().real());
    theme_ = scaledTheme(theme, size, showing.scene());
    bar_ = {0, 0.2 * theme_.em, size.width(), barHeight * theme_.em};
    body_ = {QPointF(1, bar_.bottom() + 0.5 * theme_.em),
             QPointF(std::max(size.width() - 1, 2.0), std::max(size.height(), 8 * theme_.em))};
    rows_ = std::max(1, int(body_.height() / (leastRowPitch * theme_.em)));
    if (const std::optional<Address> address = subject(); address && moved) {
        const double place = placeOf(*address);
        if (place < start_ || place >= start_ + length_) start_ = place - length_ * 0.45;
    }
    layOut();
}

void MapPicture::zoom(double factor, std::optional<QPointF> about) {
    if (!showing_.moment) return;
    const std::optional<Address> address = subject();
    double place = about ? placeAt(*about) : address ? placeOf(*address) : start_;
    if (place < start_ || place > start_ + length_) place = start_ + length_ / 2;
    const double least = std::min(total(), rows_ * body_.width() / (mostEmsPerByte * theme_.em));
    const double length = std::clamp(length_ / factor, least, total());
    start_ = place - (place - start_) * length / length_;
    length_ = length;
    whole_ = length >= total();
    layOut();
}

void MapPicture::showAll() {
    whole_ = true;
    if (showing_.moment) layOut();
}

void MapPicture::drag(QPointF from, QPointF to) {
    if (!showing_.moment) return;
    start_ = isInBar(from) ? total() * to.x() / bar_.width() - length_ / 2 : start_ + placeAt(from) - placeAt(to);
    layOut();
}

void MapPicture::layOut() {
    length_ = whole_ ? total() : std::min(length_, total());
    start_ = std::clamp(start_, 0.0, total() - length_);
    const std::vector<SpaceState>& spaces = showing_.scene().spaces;
    const double perRow = length_ / rows_, pitch = body_.height() / rows_, em = theme_.em;
    pieces_.clear();
    for (int row = 0; row < rows_; ++row) {
        const double first = start_ + row * perRow, top = std::round(body_.top() + row * pitch + captionHeight * em);
        for (size_t i = 0; i < spaces.size(); ++i) {
            const double bottom = bottoms_[i];
            const double from = std::max(std::round(first), bottom),
                         to = std::min(std::round(first + perRow), bottoms_[i + 1]);
            if (from >= to) continue;
            const Range range{spaces[i].bottom + Bytes(uint64_t(from - bottom)),
                              spaces[i].bottom + Bytes(uint64_t(to - bottom))};
            const double scale = body_.width() / perRow;
            const QRectF rect(body_.left() + std::max(0.0, from - first) * scale, top, (to - from) * scale,
                              std::round(pitch - (captionHeight + cardRoom) * em));
            pieces_.push_back({SpaceId(i), {range, rect.intersected(body_)}});
        }
    }
}

/// The first part of the range that is in view, at least wide enough to see; or an empty rectangle.
QRectF MapPicture::rectOfRange(Range range) const {
    for (const Piece& piece : pieces_) {
        if (!overlap(piece.stretch.range, range)) continue;
        QRectF rect = piece.stretch.rectOf(range);
        rect.setWidth(std::max(rect.width(), 2.0));
        return rect;
    }
    return {};
}

void MapPicture::paint(QPainter& painter, double progress) const {
    if (!showing_.moment) return;
    const Pen pen(painter, theme_);
    paintBar(pen);
    for (const Piece& piece : pieces_) paintPiece(pen, piece);
    paintStep(pen, progress);
}

void MapPicture::paintBar(const Pen& pen) const {
    const auto barOf = [&](double from, double to) {
        return QRectF(bar_.width() * from / total(), bar_.top(), bar_.width() * (to - from) / total(), bar_.height());
    };
    for (const SpaceState& space : showing_.scene().spaces) {
        const QColor colour = theme_.colourOf(space.kind);
        const QRectF whole = barOf(placeOf(space.bottom), placeOf(space.end)), rect = whole.adjusted(0, 0, -1, 0);
        if (whole.width() < 4) {
            fillPixels(pen.painter, whole.toAlignedRect(),
                       blend(theme_.well, colour, space.used() > 0_B ? 0.55 : 0.16));
            continue;
        }
        pen.box(rect, blend(theme_.well, colour, 0.16), {}, 0.2);
        pen.box(barOf(placeOf(space.bottom), placeOf(space.top)).intersected(rect), blend(theme_.well, colour, 0.55),
                {}, 0.2);
        if (rect.width() < 1.5 * pen.em || showing_.scene().hasRegions()) continue;
        const QString name = spaceName(space);
        pen.text(rect, {name + "  " + fillText(space.used(), space.capacity()), name, {}},
                 theme_.font(0.82, QFont::Medium), theme_.text);
    }
    if (!whole_) pen.ring(barOf(start_, start_ + length_).adjusted(1, 0, 0, 0), theme_.text, 0.04);
}

void MapPicture::paintCaption(const Pen& pen, const Piece& piece) const {
    const Scene& scene = showing_.scene();
    const Stretch& stretch = piece.stretch;
    const SpaceState& space = scene.space(piece.space);
    const QRectF caption(stretch.rect.left(), stretch.rect.top() - 1.3 * pen.em, stretch.rect.width() - 0.3 * pen.em,
                         1.2 * pen.em);
    for (const QString& name : {headingOf(scene, piece.space),
                                scene.hasRegions() ? QString::number(number(piece.space)) : spaceName(space)}) {
        const QRectF heading = headingRect(theme_, caption, name);
        if (heading.width() > caption.width() ||
            (scene.hasRegions() && heading.width() > 5 * pen.em && caption.width() < 13 * pen.em))
            continue;
        paintHeading(pen, heading, theme_.colourOf(space.kind), name);
        const QString start = addressText(stretch.range.start);
        pen.text(caption.adjusted(heading.width() + 0.6 * pen.em, 0, 0, 0),
                 {Text::tr("%1 from %2").arg(sizeText(stretch.range.size()), start), start, {}}, theme_.font(0.8),
                 theme_.muted, Qt::AlignLeft);
        return;
    }
}

void MapPicture::paintPiece(const Pen& pen, const Piece& piece) const {
    const Scene& scene = showing_.scene();
    const SpaceState& space = scene.space(piece.space);
    const Stretch& stretch = piece.stretch;
    const QColor colour = theme_.colourOf(space.kind);
    const double em = pen.em;

    const bool isNarrow = stretch.rect.width() < 2.5 * em;
    if (!isNarrow) paintCaption(pen, piece);
    if (stretch.rect.width() < 6)
        fillPixels(pen.painter, stretch.rect.toRect(), blend(theme_.well, colour, 0.08));
    else
        pen.box(stretch.rect, theme_.well, blend(theme_.well, colour, 0.4), 0.15);
    if (!scene.detailed) {
        pen.box(stretch.rectOf({space.bottom, space.bottom + space.used()}), blend(theme_.well, colour, 0.6), {}, 0.15);
        return;
    }
    for (const SceneBuffer& buffer : scene.buffers) {
        if (!overlap({buffer.top, buffer.range.end}, stretch.range) || buffer.top == buffer.range.end) continue;
        const Cell rest{Cell::Kind::Buffer, {buffer.top, buffer.range.end}, 0};
        paintBox(pen, boxOf(showing_, rest, stretch.rectOf(rest.range)));
    }
    paintBlocks(pen, piece);
    if (scene.hasRegions() && scene.regionFacts[number(piece.space)].inCollectionSet)
        paintCollectionSetMark(pen, stretch.rect);
    if (!isNarrow && space.kind != SpaceKind::Free && stretch.range.contains(space.top)) {
        const QRectF free = stretch.rectOf({space.top, space.end});
        pen.painter.fillRect(QRectF(free.topLeft(), QSizeF(1.5, free.height())), theme_.text);
        pen.text(free.adjusted(0.4 * em, 0, 0, 0),
                 {Text::tr("top · %1 free").arg(sizeText(space.end - space.top)), Text::tr("top"), {}},
                 theme_.font(0.82), theme_.muted, Qt::AlignLeft);
    }
    if (stretch.rect.width() >= 6) paintCardStrip(pen, showing_, {cardsUnder(stretch, em)});
}

void MapPicture::paintBlocks(const Pen& pen, const Piece& piece) const {
    const Scene& scene = showing_.scene();
    const Stretch& stretch = piece.stretch;
    const SpaceKind kind = scene.space(piece.space).kind;
    constexpr double column = 3;
    for (double x = stretch.rect.left(); x < stretch.rect.right();) {
        const Range range{stretch.addressAt(x + 0.5), stretch.addressAt(x + column) + 1_B};
        const Block* block = scene.blockAt(range.start);
        if (!block) block = firstBlockIn(scene, range);
        const QRectF rect = block ? stretch.rectOf(block->range()) : QRectF();
        const bool standsAlone = rect.width() > column;
        const double right = std::min(standsAlone ? std::max(rect.right(), x + 0.5) : x + column, stretch.rect.right());
        if (rect.width() > 0.7 * pen.em) {
            paintBox(pen, boxOf(showing_, *block, rect.adjusted(0, 0, -1, 0)));
        } else if (block) {
            const int left = qRound(standsAlone ? std::max(x, rect.left()) : x),
                      gap = rect.width() > 1.5 * column ? 1 : 0;
            fillPixels(pen.painter,
                       QRect(left, int(rect.top()) + 1, qRound(right) - gap - left, int(rect.height()) - 2),
                       meanColour(showing_, theme_, kind, {block->at, standsAlone ? block->range().end : range.end}));
        }
        x = right;
    }
}

void MapPicture::paintStep(const Pen& pen, double progress) const {
    const Scene& scene = showing_.scene();
    const auto rectAt = [&](Address address) {
        const Block* block = scene.blockAt(address);
        return rectOfRange(block ? block->range() : Range{address, address + wordSize});
    };
    std::vector<Link> links = showing_.selectionLinks();
    links.insert(links.end(), showing_.focus.links.begin(), showing_.focus.links.end());
    // Arrows may cross the rows, which have no gaps, but run sideways only between them, clear of the captions.
    std::vector<QRectF> rows;
    rows.reserve(pieces_.size());
    for (const Piece& piece : pieces_)
        rows.emplace_back(QPointF(-pen.em, piece.stretch.rect.top() - captionHeight * pen.em),
                          QPointF(-pen.em / 2, piece.stretch.rect.bottom()));
    ArrowRouter router(rows, pen.em);
    for (const Link& link : links) {
        const QRectF from = rectAt(link.from), to = rectAt(link.to);
        if (link.root || from.isEmpty() || to.isEmpty()) continue;
        const QPointF start(from.center().x(), from.bottom()), end(to.center().x(), to.bottom()), dip(0, 1.4 * pen.em);
        QPainterPath loop(start);
        loop.cubicTo(start + dip, end + dip, end);
        pen.arrow(from.top() == to.top() ? loop : router.route(from, to), link.style);
    }
    for (const ObjectId id : {showing_.focus.object, showing_.selection}) {
        const SceneObject* object = scene.object(id);
        QRectF rect = object ? rectAt(object->at) : QRectF();
        if (rect.isEmpty()) continue;
        const SceneObject* was = before_ && progress < 1 ? before_->scene.object(id) : nullptr;
        const QRectF from = was && was->at != object->at ? rectOfRange({was->at, was->at + was->size()}) : QRectF();
        if (!from.isEmpty()) {
            rect.moveTopLeft(from.topLeft() + (rect.topLeft() - from.topLeft()) * progress);
            paintBox(pen, boxOf(showing_, *scene.blockAt(object->at), rect));
        }
        pen.ring(rect, id == showing_.selection ? theme_.accent : theme_.text, 0.1);
    }
}

Hit MapPicture::hitAt(QPointF point) const {
    for (const Piece& piece : pieces_) {
        const Scene& scene = showing_.scene();
        const Address address = piece.stretch.addressAt(point.x());
        if (scene.hasRegions() && piece.stretch.rect.contains(point) && !scene.blockAt(address))
            return {.tip = describe(scene, piece.space)};
        if (scene.detailed && cardsUnder(piece.stretch, theme_.em).rect.contains(point))
            return {.tip = describeCardAt(scene, address)};
        if (const Block* block = piece.stretch.rect.contains(point) ? scene.blockAt(address) : nullptr)
            return {block->object, {}, showing_.describe(*block)};
    }
    return {};
}

} // namespace gclab
