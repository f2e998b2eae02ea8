// Where the Objects view's boxes and arrows go.

#include "widgets/objects/objects_picture.h"

#include "core-gc/heap/object_memory.h"
#include "widgets/objects/work_strip.h"
#include "widgets/picture/arrow_router.h"

#include <cmath>
#include <set>

namespace gclab {

const ObjectBox* ObjectsPicture::Layout::boxAt(Address address) const {
    const auto found =
        std::find_if(boxes.rbegin(), boxes.rend(), [&](const ObjectBox& box) { return box.range.contains(address); });
    return found == boxes.rend() ? nullptr : &*found;
}

void ObjectsPicture::show(const Showing& showing, QSizeF size, const Theme& theme) {
    const Scene& scene = showing.scene();
    const bool sameRun = now_.showing.moment && now_.showing.scene().catalog == scene.catalog;
    if (!sameRun) {
        foldings_.clear();
        openRegions_ = {};
    }
    if (showing.moment != now_.showing.moment) before_ = sameRun ? std::move(now_) : Layout();
    now_ = {showing, {}, std::vector<QRectF>(scene.spaces.size())};
    foldings_.resize(scene.spaces.size());
    plan_ = PanelPlan(scene, size, theme);
    grid_ = {};
    if (scene.hasRegions()) {
        if (!scene.detailed) { // no region can be opened, so the grid has their room
            plan_.regions.setBottom(plan_.panels.back().frame.bottom());
            plan_.panels.clear();
        }
        grid_ = RegionGrid(regionsToShow(scene), plan_.regions, plan_.theme.em);
        openRegions_.follow(showing, plan_.panels.size());
        for (size_t i = 0; i < plan_.panels.size(); ++i) plan_.panels[i].id = openRegions_.regions()[i];
    }

    QRectF roots = plan_.roots;
    work_ = {};
    if (hasWorkStrip(scene) && plan_.theme.showsInternals) {
        work_ = roots.adjusted(std::round(roots.width() * 0.56), 0, 0, 0);
        roots.setRight(work_.left() - plan_.theme.px(0.5));
    }
    roots_ = RootsStrip(showing, plan_.theme, roots, plan_.rootRows);
    if (scene.detailed)
        for (const SpacePanel& panel : plan_.panels)
            if (panel.id != SpaceId::None) layOut(panel);
    routeArrows();
    findGlides();
}

void ObjectsPicture::unfold(Address address) {
    const SpaceId space = now_.showing.scene().spaceOf(address);
    if (space == SpaceId::None) return;
    openRegions_.pin(space);
    if (plan_.panelOf(space)) foldings_[number(space)].open(address);
}

/// Wide enough for its label, and wider if it takes much of its space.
int ObjectsPicture::spanOf(const Block& block, const SpacePanel& panel) const {
    const Scene& scene = now_.showing.scene();
    const double share = block.range().size().real() / scene.space(panel.id).capacity().real();
    const int bySize = std::min(int(share * panel.grid.slotCount() * 0.5), panel.grid.columns * 2 / 5);
    if (block.kind == Block::Kind::Filler) return std::max(1, bySize);
    if (block.kind == Block::Kind::Hole) return std::max(2, scene.hasGenerations() ? std::min(bySize, 4) : bySize);
    const int byLabel = int(std::ceil((titleWidth(scene, plan_.theme, block) + panel.gap) / panel.slotPitch));
    return std::max(std::clamp(byLabel, 2, std::clamp(panel.grid.columns / 4, 3, 5)), bySize);
}

void ObjectsPicture::layOut(const SpacePanel& panel) {
    std::map<uint64_t, int> spans; // folding tries many arrangements, and measuring text is slow
    const auto span = [&](const Block& block) {
        const auto [entry, isNew] = spans.try_emplace(block.key());
        return isNew ? entry->second = spanOf(block, panel) : entry->second;
    };
    const Address top = now_.showing.scene().space(panel.id).top;
    int next = 0;
    bool topIsLast = true;
    for (const Cell& cell : foldings_[number(panel.id)].arrange(now_.showing, panel.id, panel.grid, span)) {
        now_.boxes.push_back(boxOf(now_.showing, cell, panel.rectOf(cell.slot, cell.span)));
        if (cell.kind == Cell::Kind::Fold) bringToFront(now_.boxes.size() - 1, panel);
        next = cell.slot + cell.span;
        topIsLast = cell.range.end <= top;
    }
    const SpaceState& space = now_.showing.scene().space(panel.id);
    if (next < panel.grid.slotCount() && topIsLast && !space.hasFreeList && space.kind != SpaceKind::Free)
        now_.tops[number(panel.id)] = panel.rectOf(next, 1);
}

/// The blocks in a fold that the step or the user points at lie on the fold's box, so that nothing else has to move.
void ObjectsPicture::bringToFront(size_t fold, const SpacePanel& panel) {
    const Showing& showing = now_.showing;
    const Range range = now_.boxes[fold].range;
    std::vector<Address> places = showing.focus.places;
    if (const SceneObject* selected = showing.scene().object(showing.selection))
        places.insert(places.begin() + (places.empty() ? 0 : 1), selected->at);

    QRectF free = now_.boxes[fold].rect;
    std::map<Address, double> widths;
    double total = 0;
    for (const Address place : places) {
        const Block* block = range.contains(place) ? showing.scene().blockAt(place) : nullptr;
        if (!block || widths.contains(block->at)) continue;
        const double width =
            std::min(panel.rectOf(0, std::min(spanOf(*block, panel), 3)).width(), free.width() - total);
        if (width < 1.5 * panel.slotPitch) break;
        widths[block->at] = width;
        total += width + panel.gap;
    }
    if (widths.empty()) return;
    const bool atEnd = widths.begin()->first - range.start > range.size() / 2;
    double left = atEnd ? std::max(free.left(), free.right() - total) : free.left();
    now_.boxes[fold].labelRect = atEnd ? free.adjusted(0, 0, -total, 0) : free.adjusted(total, 0, 0, 0);
    for (const auto& [at, width] : widths) {
        const double shown = std::min(width, free.right() - panel.gap - left); // the pile's edge stays visible
        now_.boxes.push_back(boxOf(showing, *showing.scene().blockAt(at), {left, free.top(), shown, free.height()}));
        now_.boxes.back().inFold = true;
        left += width + panel.gap;
    }
}

/// The address's box; or its space's top, if nothing lies there yet; its region's cell, if that is not open; or the
/// roots' title, if it is outside the heap.
QRectF ObjectsPicture::rectAt(const Layout& layout, Address address) const {
    if (const ObjectBox* box = layout.boxAt(address)) return box->rect;
    const SpaceId space = layout.showing.scene().spaceOf(address);
    if (space == SpaceId::None) return roots_.title();
    return layout.tops[number(space)].isEmpty() && !grid_.isEmpty() ? grid_.rectOf(space) : layout.tops[number(space)];
}

std::vector<Link> ObjectsPicture::links() const {
    const Showing& showing = now_.showing;
    const Scene& scene = showing.scene();
    std::vector<Link> all = showing.focus.links;
    std::ranges::copy(showing.selectionLinks(), std::back_inserter(all));
    if (!showing.allReferences && !scene.countsReferences()) return all; // a count means little without its arrows
    const auto add = [&](const Referrer& referrer, ObjectId target) {
        if (const auto link = linkOf(*showing.moment, referrer, target, Link::Style::Faint)) all.push_back(*link);
    };
    for (const RootsStrip::Chip& chip : roots_.chips())
        if (chip.root) add({.root = chip.root->id}, chip.root->target);
    for (const ObjectBox& box : now_.boxes) {
        if (!box.holdsObject() || (box.shade == Shade::Garbage && !box.leaked)) continue;
        forFirstEdgesFrom(scene, box.object, 16, [&](const Edge& edge) {
            add({edge.holder, edge.offset}, edge.target);
        });
    }
    return all;
}

/// An element of an old array has a card of its own to dirty, so its arrow starts over that card.
QRectF ObjectsPicture::startOf(const Link& link) const {
    if (link.root) return roots_.rectOf(link.root);
    const Scene& scene = now_.showing.scene();
    const QRectF whole = rectAt(now_, link.from);
    const ObjectBox* box = now_.boxAt(link.from);
    if (!box || !box->holdsObject() || box->inFold || link.slot == 0_B || !scene.hasCards(link.from) ||
        box->range.size() <= scene.cardSize || !scene.catalog->type(scene.blockAt(link.from)->type).isArray)
        return whole;
    const double x = Stretch{box->range, box->rect}.xOf(link.from + link.slot + referenceSize / 2);
    return whole.intersected({x - 1, whole.top(), 2, whole.height()});
}

void ObjectsPicture::routeArrows() {
    const Scene& scene = now_.showing.scene();
    std::vector<QRectF> obstacles{roots_.title()};
    for (const RootsStrip::Chip& chip : roots_.chips()) obstacles.push_back(chip.rect);
    std::ranges::copy(grid_.obstacles(), std::back_inserter(obstacles));
    for (const SpacePanel& panel : plan_.panels) {
        if (panel.id == SpaceId::None) continue;
        std::ranges::copy(headerLabels(plan_.theme, scene, panel), std::back_inserter(obstacles));
        if (const QRectF top = now_.tops[number(panel.id)]; !top.isEmpty()) obstacles.push_back(top);
    }
    for (const ObjectBox& box : now_.boxes) {
        const SpacePanel& panel = *plan_.panelOf(scene.spaceOf(box.range.start));
        obstacles.push_back(box.rect.adjusted(0, 0, 0, panel.cardHeight > 0 ? panel.cardHeight + panel.gap / 2 : 0));
    }

    ArrowRouter router(obstacles, plan_.theme.em);
    std::set<std::array<double, 4>> drawn;
    arrows_.clear();
    references_.clear();
    for (const Link& link : links()) {
        if (scene.spaceOf(link.to) == SpaceId::None) continue;
        const QRectF from = startOf(link), to = rectAt(now_, link.to);
        const bool withinFold = (from.intersects(to) && link.from != link.to) ||
                                (plan_.regions.contains(from) && plan_.regions.contains(to));
        if (from.isEmpty() || to.isEmpty() || withinFold || !drawn.insert({from.x(), from.y(), to.x(), to.y()}).second)
            continue;
        arrows_.emplace_back(router.route(from, to), link.style);
        if (const auto reference = referenceOf(scene, link)) references_.push_back({arrows_.back().first, *reference});
    }
    std::ranges::reverse(arrows_); // the step's own got the best lanes, and are painted last
}

/// An object glides if its address differs between the two moments, and it has a box of its own in either.
void ObjectsPicture::findGlides() {
    glides_.clear();
    if (!before_.showing.moment) return;
    std::set<ObjectId> seen;
    const auto boxIn = [&](const Layout& layout, const SceneObject& object) -> std::optional<ObjectBox> {
        const ObjectBox* box = layout.boxAt(object.at);
        const Block* block = layout.showing.scene().blockAt(object.at);
        if (!block || (!box && grid_.isEmpty())) return {};
        if (box && box->kind == Cell::Kind::Single) return *box;
        const QRectF whole = box ? box->rect : grid_.rectOf(layout.showing.scene().spaceOf(object.at));
        QRectF rect = whole;
        rect.setWidth(std::min(rect.width(), 7 * plan_.theme.em));
        rect.moveCenter(whole.center());
        return boxOf(layout.showing, *block, rect);
    };
    for (const Layout* layout : {&now_, &before_})
        for (const ObjectBox& box : layout->boxes) {
            const SceneObject *was = before_.showing.scene().object(box.object),
                              *is = now_.showing.scene().object(box.object);
            if (!was || !is || was->at == is->at || !seen.insert(box.object).second) continue;
            const std::optional<ObjectBox> from = boxIn(before_, *was), to = boxIn(now_, *is);
            if (from && to) glides_.push_back({*from, *to});
        }
}

} // namespace gclab
