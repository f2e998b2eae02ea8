// Where the Graph view's boxes and arrows go.

#include "widgets/graph/graph_picture.h"

#include "core-gc/journal/scene/reachability.h"
#include "widgets/text/names.h"
#include "widgets/text/quantities.h"
#include "widgets/text/root_labels.h"

#include <QCoreApplication>

#include <cmath>

namespace gclab {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(GraphPicture)
};

constexpr size_t mostWiresFromOne = 400;

void curveTo(QPainterPath& path, QPointF end, double leave, double arrive) {
    path.cubicTo(path.currentPosition() + QPointF(leave, 0), end - QPointF(arrive, 0), end);
}

} // namespace

void GraphPicture::measure(QSizeF size, const Theme& theme, int garbageRows) {
    theme_ = theme;
    const bool crowded = density_ == Density::Crowded;
    const double scale = std::clamp(std::min(size.width() / 62, size.height() / 27) / theme.em, 1.0, 1.45);
    theme_.em = std::round(theme.em * (density_ == Density::Sparse ? scale * 1.25
                                       : crowded                   ? std::sqrt(scale)
                                                                   : scale));
    const double em = theme_.em, margin = 0.7 * em;
    box_ = QSizeF(crowded ? 4.7 : 5.8, crowded ? 2.2 : 2.45) * em;
    pitch_ = box_ + QSizeF(crowded ? 1.7 : 3.6, crowded ? 0.5 : 0.85) * em;

    const double band = box_.height() + 0.8 * em + (garbageRows - 1) * pitch_.height();
    garbageFrame_ = {0, size.height() - band, size.width(), band};
    frame_ = {0, 0, size.width(), garbageFrame_.top() - 0.4 * em};
    const QRectF inside = frame_.adjusted(margin, 2 * em, -margin, 0);
    rootsArea_ = {inside.topLeft(), QSizeF(7.4 * em, inside.height())};
    liveArea_ = inside.adjusted(rootsArea_.width() + 2.4 * em, 0, -0.6 * em, 0);
    garbageArea_ = {liveArea_.left(), garbageFrame_.top() + 0.4 * em, liveArea_.width(), box_.height()};

    const auto fitting = [](double room, double pitch, int least) { return std::max(least, int(room / pitch)); };
    grid_.columns = fitting(liveArea_.width() + pitch_.width() - box_.width(), pitch_.width(), 1);
    grid_.rows = fitting(liveArea_.height(), pitch_.height(), 1);
    grid_.rootRows = std::max(2, grid_.rows);
    grid_.garbageColumns = grid_.columns * garbageRows;
    if (grid_.columns > 1) // spare width goes to the gaps, where the arrows and their names are
        pitch_.setWidth(std::min(pitch_.width() + 3 * em, (liveArea_.width() - box_.width()) / (grid_.columns - 1)));
}

/// The boxes grow again only when there is plenty of room, so that they do not keep changing.
Excerpt GraphPicture::fit(QSizeF size, const Theme& theme) {
    const Density before = seating_.objects().empty() ? Density::Sparse : density_;
    const auto excerptWith = [&](int garbageRows) {
        measure(size, theme, garbageRows);
        const size_t seats = size_t(grid_.columns) * grid_.rows;
        return Excerpt(showing_, {size_t(grid_.rootRows), seats, size_t(grid_.garbageColumns)}, seating_.familiar());
    };
    const auto fits = [&](const Excerpt& excerpt) {
        const size_t seats = size_t(grid_.columns) * grid_.rows;
        const bool isShallow = std::ranges::all_of(
            excerpt.live, [&](const Excerpt::Node& node) { return node.depthBelow < grid_.columns; });
        return excerpt.hasAllLive && excerpt.live.size() * (density_ < before ? 12 : 4) <= seats * 3 &&
               (density_ != Density::Sparse || (isShallow && excerpt.hasAllRoots));
    };
    density_ = Density::Sparse;
    Excerpt excerpt = excerptWith(1);
    while (!fits(excerpt) && density_ != Density::Crowded) {
        density_ = Density(int(density_) + 1);
        excerpt = excerptWith(1);
    }
    // Garbage that is left out looks as if it had been freed, so it gets the rows that the living can spare.
    constexpr int mostGarbageRows = 4;
    for (int rows = 2;
         rows <= mostGarbageRows && fits(excerpt) && excerpt.live.size() + excerpt.garbage.size() < excerpt.inHeap;
         ++rows) {
        excerpt = excerptWith(rows);
        if (!fits(excerpt) || !excerpt.hasAllRoots || liveArea_.height() < 2 * pitch_.height())
            return excerptWith(rows - 1);
    }
    return excerpt;
}

void GraphPicture::show(const Showing& showing, QSizeF size, const Theme& theme) {
    if (showing.moment != showing_.moment) {
        before_.clear();
        for (const auto& [object, node] : nodes_) before_[object] = node.box.rect;
    }
    showing_ = showing;
    const Excerpt excerpt = fit(size, theme);
    seating_.arrange(excerpt, grid_);
    addNodes();
    addChips(excerpt);
    addWires(excerpt);
    addStepWires();
    std::ranges::stable_sort(wires_, {}, &Wire::style); // the step's own are painted last

    const size_t leftOut = excerpt.inHeap - std::min(excerpt.inHeap, nodes_.size());
    note_ = leftOut == 0         ? QString()
            : excerpt.hasAllLive ? Text::tr("Garbage not shown: %1").arg(objectsText(leftOut))
                                 : Text::tr("%1 of %2 objects: those near the roots, the step and the selection")
                                       .arg(countText(nodes_.size()), countText(excerpt.inHeap));
}

QRectF GraphPicture::rectAt(Seating::Seat seat) const {
    if (seat.row == Seating::Seat::garbageRow) {
        const int row = seat.column / grid_.columns, column = seat.column % grid_.columns;
        return {garbageArea_.topLeft() + QPointF(column * pitch_.width(), row * pitch_.height()), box_};
    }
    return {liveArea_.topLeft() + QPointF(seat.column * pitch_.width(), seat.row * pitch_.height()), box_};
}

void GraphPicture::addNodes() {
    const Scene& scene = showing_.scene();
    nodes_.clear();
    for (const auto& [id, seat] : seating_.objects()) {
        const SceneObject& object = *scene.object(id);
        Node node{boxOf(showing_, Block{object.at, object.words, id, object.type, Block::Kind::Object}, rectAt(seat)),
                  seat.row == Seating::Seat::garbageRow};
        // No panel around it names its space.
        if (node.box.shade == Shade::Live && node.box.mark == Colour::None && scene.spaces.size() > 1) {
            const QString place = spaceNameAt(scene, object.at);
            node.box.detail = {place + QStringLiteral(" · ") + node.box.detail.back(), place,
                               spaceName(scene.space(scene.spaceOf(object.at)))};
        }
        nodes_.emplace(id, std::move(node));
    }
}

void GraphPicture::addChips(const Excerpt& excerpt) {
    const auto rectOfRoot = [&](uint64_t key) {
        const double top = rootsArea_.top() + seating_.rootRows().at(key) * pitch_.height();
        return QRectF(rootsArea_.left(), top, rootsArea_.width(), box_.height());
    };
    chips_.clear();
    for (const SceneRoot& root : excerpt.roots)
        chips_.push_back(
            {rectOfRoot(root.key()), captionOf(showing_.scene(), root), labelOf(showing_.scene(), root), root});
    if (!excerpt.heldByOthers.empty()) chips_.push_back({rectOfRoot(Seating::otherRoots), {}, Text::tr("other roots")});
}

void GraphPicture::addWires(const Excerpt& excerpt) {
    const Scene& scene = showing_.scene();
    const auto styleOf = [&](ObjectId holder, ObjectId target) {
        for (const ObjectId object : {showing_.selection, showing_.hovered})
            if (object != ObjectId::None && (object == holder || object == target)) return Link::Style::Selected;
        return Link::Style::Faint;
    };
    wires_.clear();
    for (size_t i = 0; i < excerpt.roots.size(); ++i)
        if (const SceneRoot& root = excerpt.roots[i]; nodes_.contains(root.target))
            wires_.push_back({{.root = root.id}, root.target, styleOf({}, root.target), i});
    for (const Excerpt::Node& node : excerpt.live)
        if (node.root == excerpt.roots.size()) wires_.push_back({{}, node.object, styleOf({}, node.object), node.root});

    for (auto& entry : nodes_) {
        const ObjectId holder = entry.first;
        Node& node = entry.second;
        const uint64_t from = pairKey(number(holder), 0), to = pairKey(number(holder) + 1, 0);
        const size_t first = wires_.size();
        size_t left = mostWiresFromOne, inRuntime = 0;
        scene.edges.forEachWhile(from, to, [&](const Edge& edge) {
            const auto target = nodes_.find(edge.target);
            const Link::Style style = styleOf(holder, edge.target);
            // What garbage points to among the living keeps nothing alive, and would only cross the picture.
            if (target != nodes_.end() && (!node.isGarbage || target->second.isGarbage || style != Link::Style::Faint))
                wires_.push_back(
                    {{holder, edge.offset}, edge.target, isReferent(scene, edge) ? Link::Style::Weak : style});
            const SceneObject* object = scene.object(edge.target);
            inRuntime += object && object->at < heapStart.ref();
            return --left > 0;
        });
        const size_t count = wires_.size() - first;
        for (size_t i = 0; i < count; ++i) wires_[first + i].port = double(i + 1) / double(count + 1);
        if (!node.isGarbage) node.unseen = scene.edges.count(from, to) - count - inRuntime;
    }
}

void GraphPicture::addStepWires() {
    const auto objectAt = [&](Address address) {
        const Block* block = showing_.scene().blockAt(address);
        return block && nodes_.contains(block->object) ? block->object : ObjectId::None;
    };
    for (const Link& link : showing_.focus.links) {
        const ObjectId holder = link.root ? ObjectId::None : objectAt(link.from), target = objectAt(link.to);
        if (link.style == Link::Style::Forwarding || target == ObjectId::None) continue;
        const auto chip =
            std::ranges::find_if(chips_, [&](const Chip& each) { return each.root && each.root->id == link.root; });
        if (holder == ObjectId::None && chip == chips_.end()) continue;
        Wire wire{{holder}, target, link.style};
        if (holder == ObjectId::None) wire.chip = chip - chips_.begin();
        const auto same = std::ranges::find_if(wires_, [&](const Wire& each) {
            return each.referrer.holder == holder && each.target == target && each.chip == wire.chip;
        });
        if (link.style == Link::Style::Cut)
            wires_.push_back(wire);
        else if (same != wires_.end())
            same->style = link.style;
    }
}

QRectF GraphPicture::rectOf(ObjectId object, double progress) const {
    const QRectF now = rectOf(object);
    const auto before = before_.find(object);
    return before == before_.end() ? now : now.translated((before->second.topLeft() - now.topLeft()) * (1 - progress));
}

/// Curves keep to the gaps between columns, and straight stretches to those between rows, so none crosses a label.
QPainterPath GraphPicture::pathOf(const Wire& wire, double progress) const {
    const QRectF from = wire.chip ? chips_[*wire.chip].rect : rectOf(wire.referrer.holder, progress),
                 to = rectOf(wire.target, progress);
    const double em = theme_.em, gap = pitch_.width() - box_.width(), tip = 0.25 * em,
                 y = from.top() + from.height() * wire.port;
    if (!wire.chip && std::abs(to.left() - from.left()) < box_.width()) {
        QPainterPath path({from.right(), from == to ? from.top() + 0.4 * em : y});
        const double bulge = std::min(gap, 1.4 * em + std::abs(to.top() - from.top()) / 8);
        curveTo(path,
                {to.right() + tip, to.center().y() + (to.top() < from.top() ? 0.7
                                                      : from == to          ? 0.7
                                                                            : -0.7) *
                                                         em},
                bulge, -bulge);
        return path;
    }
    const double sign = to.left() > from.left() ? 1 : -1;
    const QPointF start(sign > 0 ? from.right() : from.left(), y),
        end(sign > 0 ? to.left() - tip : to.right() + tip, to.center().y() + (sign > 0 ? 0 : 0.7 * em));
    QPainterPath path(start);
    const double span = std::abs(end.x() - start.x());
    if (span > box_.width() + gap) {
        const double channel = (pitch_.height() - box_.height()) / 2, turn = sign * gap * 0.85;
        const QRectF straight =
            QRectF(QPointF(start.x() + turn, end.y() - 1), QPointF(end.x(), end.y() + 1)).normalized();
        const bool isBlocked =
            std::ranges::any_of(nodes_, [&](const auto& node) { return node.second.box.rect.intersects(straight); });
        // Each target has its own side of the channel, so arrows to two neighbours do not merge.
        const double lane = !isBlocked                    ? end.y()
                            : start.y() < to.center().y() ? to.top() - 0.55 * channel
                                                          : to.bottom() + 0.55 * channel;
        curveTo(path, {start.x() + turn, lane}, turn / 2, turn / 2);
        path.lineTo(end.x() - turn, lane);
    }
    const double rest = end.x() - path.currentPosition().x();
    curveTo(path, end, rest * 0.45, rest * 0.75);
    return path;
}

} // namespace gclab
