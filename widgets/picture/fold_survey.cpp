#include "widgets/picture/fold_survey.h"

#include <algorithm>

namespace gclab {
namespace {

template <typename Visit>
void forEachSample(const Scene& scene, Range range, int samples, Visit visit) {
    for (int i = 0; i < samples; ++i)
        if (const Block* block = scene.blockAt(range.start + range.size().scaled((i + 0.5) / samples))) visit(*block);
}

bool isDead(Shade shade) {
    return shade == Shade::Garbage || shade == Shade::Filler || shade == Shade::Hole;
}

/// The shade that speaks for a mixture: whatever still has work to be done on it wins.
int weightOf(Shade shade) {
    constexpr Shade order[] = {Shade::Filler, Shade::Hole, Shade::Garbage, Shade::Forwarded, Shade::Contested,
                               Shade::Feeble, Shade::Live, Shade::White,   Shade::Black,     Shade::Grey};
    return int(std::ranges::find(order, shade) - order);
}

struct Candidate {
    Block block;
    int rank; ///< the lowest first
};
enum Rank { Large, Alive, Dead };

/// All blocks but the inner ones of long runs.
void addByRuns(const Showing& showing, Range space, size_t longRun, std::vector<Candidate>& candidates) {
    std::vector<Block> run;
    size_t length = 0;
    bool dead = false;
    const auto endRun = [&] {
        if (length > longRun) run = {run.front(), run.back()};
        for (const Block& block : run) candidates.push_back({block, dead ? Dead : Alive});
        run.clear();
        length = 0;
    };
    showing.scene().blocks.forEach(space.start.offset(), space.end.offset(), [&](const Block& block) {
        if (block.kind == Block::Kind::Hole) candidates.push_back({block, Alive});
        if (block.object == ObjectId::None) return;
        const bool isGarbage = showing.isGarbage(block.object);
        if (length > 0 && (block.type != run.front().type || isGarbage != dead)) endRun();
        dead = isGarbage;
        if (++length > longRun + 1) run.pop_back();
        run.push_back(block);
    });
    endRun();
}

} // namespace

FoldSurvey survey(const Showing& showing, Range fold, int samples) {
    const Scene& scene = showing.scene();
    const size_t blocks = blocksIn(scene, fold);
    FoldSurvey result;
    result.exact = blocks <= (scene.blocks.size() <= 2 * fewObjects ? fewObjects : 500);
    bool sameType = true;
    const auto count = [&](const Block& block) {
        if (block.object == ObjectId::None) return;
        const Shade shade = showing.shadeOf(block);
        ++result.objects;
        result.live += isDead(shade) ? 0 : 1;
        if (weightOf(shade) > weightOf(result.shade)) result.shade = shade;
        if (!result.like) result.like = block;
        sameType = sameType && block.type == result.like->type;
        result.sameSize = result.sameSize && block.words == result.like->words;
    };
    if (result.exact) scene.blocks.forEach(fold.start.offset(), fold.end.offset(), count);
    forEachSample(scene, fold, samples, [&](const Block& block) {
        result.shades.push_back(showing.shadeOf(block));
        if (!result.exact) count(block);
    });
    if (!result.exact) result.objects = blocks;
    if (!sameType) result.like.reset();
    return result;
}

std::vector<Block> blocksByInterest(const Showing& showing, Range space, size_t longRun) {
    const Scene& scene = showing.scene();
    const Block* last = lastBlockIn(scene, space);
    if (!last) return {};
    std::vector<Candidate> candidates;
    constexpr int largeShare = 12;
    forEachSample(scene, space, 2 * largeShare, [&](const Block& block) {
        if (block.range().size() * largeShare > space.size() && !isDead(showing.shadeOf(block)))
            candidates.push_back({block, Large});
    });
    if (const Hole* largest = scene.holes.lastUpTo(UINT64_MAX - 1); largest && space.contains(largest->at))
        candidates.push_back({*scene.blockAt(largest->at), Large});
    if (blocksIn(scene, space) <= fewObjects) {
        addByRuns(showing, space, longRun, candidates);
    } else {
        candidates.push_back({*firstBlockIn(scene, space), Alive});
        size_t left = 256;
        scene.roots.forEachWhile(0, UINT64_MAX, [&](const SceneRoot& root) {
            const SceneObject* target = scene.object(root.target);
            const Block* block = target && space.contains(target->at) ? scene.blockAt(target->at) : nullptr;
            if (block) candidates.push_back({*block, Alive});
            return --left > 0;
        });
    }

    // The step's own blocks come first, and then, within a rank, the nearest to them.
    std::vector<Block> blocks;
    for (const Address place : showing.focus.places)
        if (const Block* block = space.contains(place) && blocks.empty() ? scene.blockAt(place) : nullptr)
            blocks.push_back(*block);
    blocks.push_back(*last);
    const auto distance = [centre = int64_t(blocks.front().key())](const Candidate& candidate) {
        return std::pair(candidate.rank, std::abs(int64_t(candidate.block.key()) - centre));
    };
    std::ranges::stable_sort(candidates, {}, distance);
    const bool garbageIsDoomed = scene.marking && !showing.isMarking(); // and the survivors need the room
    for (const Candidate& candidate : candidates)
        if (candidate.rank != Dead || !garbageIsDoomed) blocks.push_back(candidate.block);
    return blocks;
}

} // namespace gclab
