#include "widgets/objects/folding.h"

#include "widgets/picture/fold_survey.h"

#include <algorithm>

namespace gclab {
namespace {

/// A typical small object has 24 bytes and takes two slots.
constexpr Bytes bytesPerSlot = 12_B;

int slotsFor(Bytes bytes, int most) {
    return int(std::min<uint64_t>(bytes / bytesPerSlot, most));
}

bool hasSlid(const Scene& scene, const Block& block) {
    const SceneObject* object = scene.object(block.object);
    return object && hasSlid(scene, *object);
}

} // namespace

/// One arrangement of one space.
class BoxFolding::Arranger {
public:
    using Slots = decltype(BoxFolding::slots_);

    Arranger(const Showing& showing, const SpaceState& space, Grid grid, SpanOf spanOf)
        : showing_(showing), scene_(showing.scene()), space_(space), grid_(grid), spanOf_(spanOf) {
        for (const SceneBuffer& buffer : scene_.buffers)
            if (space.committed().contains(buffer.top) && buffer.top < buffer.range.end)
                rests_.push_back({buffer.top, buffer.range.end});
        std::ranges::sort(rests_, {}, &Range::start);
    }

    /// Empty if they need more than `budget` slots.
    std::optional<std::vector<Cell>> cells(const std::vector<Fold>& folds, const Slots& known, int budget) const {
        std::vector<Cell> result;
        Address next = space_.bottom;
        for (const Fold& fold : folds) {
            const Range range = remainderOf(fold);
            if (range.empty()) continue;
            addSingles({next, range.start}, result);
            result.push_back({Cell::Kind::Fold, range, fold.span});
            next = range.end;
        }
        addSingles({next, space_.end}, result);
        if (!place(result, known, budget)) return {};
        return result;
    }

    std::vector<Fold> chooseFolds(std::optional<Address> opened) const;

    /// Whether garbage has boxes of its own while live objects lie in folds.
    bool favoursGarbage(const std::vector<Cell>& cells) const {
        const auto isGarbage = [&](const Cell& cell) { return showing_.isGarbage(cell.object); };
        const auto hidesLive = [&](const Cell& cell) {
            return cell.kind == Cell::Kind::Fold && survey(showing_, cell.range, 8).live > 0;
        };
        return std::ranges::count_if(cells, isGarbage) > 2 && std::ranges::any_of(cells, hidesLive);
    }

    /// A race makes sense only with both copies in view.
    bool hidesRace(const std::vector<Cell>& cells) const {
        return std::ranges::any_of(racingCopies(), [&](const Block& copy) {
            return std::ranges::any_of(
                cells, [&](const Cell& cell) { return cell.kind == Cell::Kind::Fold && cell.range.contains(copy.at); });
        });
    }

private:
    std::vector<Block> racingCopies() const {
        std::vector<Block> copies;
        for (const Address place : showing_.focus.places)
            if (const Block* block = scene_.blockAt(place);
                block && block->kind == Block::Kind::Contested && space_.committed().contains(place))
                copies.push_back(*block);
        return copies;
    }

    /// The part of a fold that still holds two blocks or more.
    Range remainderOf(const Fold& fold) const {
        Range range{fold.range.start, std::min(fold.range.end, space_.end)};
        int left = grid_.slotCount();
        if (fold.yields)
            scene_.blocks.forEachWhile(range.start.offset(), range.end.offset(), [&](const Block& block) {
                if (!hasSlid(scene_, block)) return false;
                range.start = block.range().end;
                return --left > 0;
            });
        const Block *first = firstBlockIn(scene_, range), *last = lastBlockIn(scene_, range);
        return first == last || !first || !last ? Range() : Range{first->at, last->range().end};
    }

    /// Stops once there are more than the grid can hold.
    void addSingles(Range range, std::vector<Cell>& cells) const {
        const size_t before = cells.size();
        scene_.blocks.forEachWhile(range.start.offset(), range.end.offset(), [&](const Block& block) {
            cells.push_back({Cell::Kind::Single, block.range(), std::min(spanOf_(block), grid_.columns), block.object});
            return int(cells.size()) <= grid_.slotCount();
        });
        for (const Range& rest : rests_)
            if (range.contains(rest.start))
                cells.push_back({Cell::Kind::Buffer, rest, std::max(1, slotsFor(rest.size(), grid_.columns / 5))});
        std::ranges::stable_sort(cells.begin() + ptrdiff_t(before), cells.end(), {},
                                 [](const Cell& cell) { return cell.range.start; });
    }

    /// Free memory shrinks as it fills, so that its neighbours can stay where they are.
    bool givesWay(const Cell& cell) const {
        return cell.kind == Cell::Kind::Buffer ||
               (space_.hasFreeList && cell.kind == Cell::Kind::Single && cell.object == ObjectId::None);
    }

    bool place(std::vector<Cell>& cells, const Slots& known, int budget) const {
        const auto remembered = [&](const Cell& cell) {
            const auto found = known.find({cell.range.end, cell.object});
            return found == known.end() ? -1 : found->second;
        };
        int next = 0;
        for (size_t i = 0; i < cells.size(); ++i) {
            Cell& cell = cells[i];
            if (givesWay(cell)) {
                const int limit = i + 1 < cells.size() ? remembered(cells[i + 1]) : grid_.slotCount();
                if (next >= budget) return false;
                if (limit >= 0) cell.span = std::clamp(limit - next, 1, cell.span);
                cell.span = std::min(cell.span, grid_.columns - next % grid_.columns);
            } else {
                // What a compaction has left empty so far stays empty, for the objects that will slide into it.
                const Bytes hole =
                    cell.range.start - (i == 0 ? space_.bottom : std::min(cells[i - 1].range.end, cell.range.start));
                next =
                    remembered(cell) >= 0 ? std::max(next, remembered(cell)) : next + slotsFor(hole, grid_.columns / 4);
                if (next % grid_.columns + cell.span > grid_.columns) next += grid_.columns - next % grid_.columns;
                if (next + cell.span > budget) return false;
            }
            // A filler stands for the rest of a buffer, so it also takes over the slots that were kept for it.
            if (Cell* before = i == 0 ? nullptr : &cells[i - 1]; before && before->kind == Cell::Kind::Single &&
                                                                 before->object == ObjectId::None &&
                                                                 before->range.end == cell.range.start)
                before->span = std::min(next - before->slot, grid_.columns - before->slot % grid_.columns);
            cell.slot = next;
            next += cell.span;
        }

        return true;
    }

    /// Everything between the ranges that are shown.
    std::vector<Fold> foldsAround(const std::map<Address, Address>& shown) const {
        std::vector<Fold> folds;
        Address next = space_.bottom;
        const auto foldUpTo = [&](Address end) {
            const size_t count = next < end ? blocksIn(scene_, {next, end}) : 0;
            if (count < 2) return;
            const Block* first = firstBlockIn(scene_, {next, end});
            const int span = count < 10 ? 2 : count < 1000 ? 3 : 4;
            folds.push_back({{first->at, lastBlockIn(scene_, {next, end})->range().end},
                             std::min(span, grid_.columns),
                             !hasSlid(scene_, *first)});
        };
        for (const auto& [start, end] : shown) {
            foldUpTo(start);
            next = end;
        }
        foldUpTo(space_.end);
        return folds;
    }

    /// Leaves slots free for what the space can still take, so that the next folding is a while away.
    int budget() const {
        const bool fills =
            !scene_.collection ? space_.kind != SpaceKind::Survivor : space_.kind == SpaceKind::Old || space_.isToSpace;
        Bytes free = space_.capacity().less(space_.used());
        for (const Range& rest : rests_) free += rest.size();
        const int most = grid_.slotCount() / (space_.kind == SpaceKind::Old ? 4 : 3);
        return grid_.slotCount() - (fills ? slotsFor(free, most) : 0);
    }

    /// Spare slots go to the folds, by their share of the space, so that a full space looks full.
    void widen(std::vector<Fold>& folds, int budget) const {
        for (Fold& fold : folds) {
            const double share = fold.range.size().real() / space_.capacity().real();
            const int wanted = std::min(int(share * grid_.slotCount() * 0.7), grid_.columns);
            const int least = fold.span;
            fold.span = std::max(least, wanted);
            while (fold.span > least && !cells(folds, {}, budget)) --fold.span;
        }
    }

    const Showing& showing_;
    const Scene& scene_;
    const SpaceState& space_;
    Grid grid_;
    SpanOf spanOf_;
    std::vector<Range> rests_;
};

std::vector<BoxFolding::Fold> BoxFolding::Arranger::chooseFolds(std::optional<Address> opened) const {
    const std::vector<Block> racing = racingCopies();
    const int room = opened || !racing.empty() ? grid_.slotCount() : budget();
    std::map<Address, Address> shown;
    const auto tryToShow = [&](Range range) {
        if (!shown.emplace(range.start, range.end).second || cells(foldsAround(shown), {}, room)) return true;
        shown.erase(range.start);
        return false;
    };
    if (opened)
        scene_.blocks.forEachWhile(opened->offset(), space_.end.offset(),
                                   [&](const Block& block) { return tryToShow(block.range()); });
    for (const Block& copy : racing) tryToShow(copy.range());
    const std::vector<Block> blocks = blocksByInterest(showing_, space_.committed(), size_t(grid_.slotCount() / 2));
    if (!blocks.empty()) tryToShow(blocks.front().range());
    for (size_t i = 0; i < rests_.size() && int(i) < grid_.slotCount() / 8; ++i) tryToShow(rests_[i]);
    int misses = 0;
    for (const Block& block : blocks)
        if (!tryToShow(block.range()) && ++misses == 12) break;
    std::vector<Fold> folds = foldsAround(shown);
    widen(folds, room);
    return folds;
}

void BoxFolding::forgetIfStale(const Showing& showing, Range space, Grid grid) {
    const Scene& scene = showing.scene();
    const Block *first = firstBlockIn(scene, space), *last = lastBlockIn(scene, space);
    const ObjectId firstObject = first ? first->object : ObjectId::None;
    const uint32_t collection = scene.collection ? scene.collection->number : 0;
    const bool sameCollection = collection != 0 && collection == collection_;
    const bool replaced = firstObject != firstObject_ || scene.counters.full != fullCollections_;
    const bool rewoundIntoFold = showing.moment->position < position_ && last && !folds_.empty() && !scene.marking &&
                                 last->range().end < folds_.back().range.end;
    if (grid != grid_ || !first || (replaced && !(sameCollection && scene.marking)) || rewoundIntoFold) {
        folds_.clear();
        slots_.clear();
        firstObject_ = firstObject;
        fullCollections_ = scene.counters.full;
    }
    grid_ = grid;
    collection_ = collection;
    position_ = showing.moment->position;
}

std::vector<Cell> BoxFolding::arrange(const Showing& showing, SpaceId space, Grid grid, SpanOf spanOf) {
    const SpaceState& state = showing.scene().space(space);
    const uint32_t collectionBefore = collection_;
    const bool isNewStep = showing.moment->position != position_;
    const bool wasMarking = std::exchange(marking_, showing.scene().marking);
    forgetIfStale(showing, state.committed(), grid);
    const Arranger arranger(showing, state, grid, spanOf);

    // A collection is about the live objects, so as it begins, they come out of the folds as far as they can.
    const bool begins = state.kind == SpaceKind::Old ? showing.scene().marking && !wasMarking
                                                     : collection_ != 0 && collection_ != collectionBefore;
    std::optional<std::vector<Cell>> cells = arranger.cells(folds_, slots_, grid.slotCount());
    // A sweep goes up through Old, and the view turns the page with it.
    if (const auto* swept = std::get_if<event::RunSwept>(&showing.moment->happening.headline);
        swept && cells && isNewStep)
        for (const Cell& cell : *cells)
            if (const Block* before = lastBlockIn(showing.scene(), {state.bottom, swept->start});
                cell.kind == Cell::Kind::Fold && cell.range.contains(swept->start))
                toOpen_ = before ? before->at : swept->start;
    if (!cells || toOpen_ || arranger.hidesRace(*cells) || (begins && arranger.favoursGarbage(*cells))) {
        slots_.clear();
        folds_ = arranger.chooseFolds(std::exchange(toOpen_, {}));
        cells = arranger.cells(folds_, slots_, grid.slotCount());
    }
    if (!cells) return {{Cell::Kind::Fold, {state.bottom, state.top}, grid.columns}};
    for (const Cell& cell : *cells)
        if (cell.kind != Cell::Kind::Buffer) slots_.emplace(std::pair(cell.range.end, cell.object), cell.slot);
    return *cells;
}

} // namespace gclab
